/* What is known about a puzzle. Each part costs time, so a caller asks only for what its output needs. */
#pragma once

#include "engine/core/verdict.h"

typedef enum {
    STUDY_SOLUTION = 1,
    STUDY_LEVEL = 2, /* implies the solution */
    STUDY_ALL = 3,
} StudyPart;

typedef struct {
    Grid givens;
    unsigned known; /* StudyPart */
    Solutions solutions;
    Grid solution; /* one of them, if there is any */
    Level level;   /* of a puzzle with one solution */
} Study;

/* Works out those of the wanted parts that are not yet known. */
void study_complete(Study *study, unsigned wanted);
