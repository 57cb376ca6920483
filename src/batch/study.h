/* What is known about a puzzle. Each part costs time, so a caller asks only for what its output needs. */
#pragma once

#include "engine/core/verdict.h"

typedef enum {
    STUDY_SOLUTION = 1,
    STUDY_LEVEL = 2,  /* implies the solution */
    STUDY_EFFORT = 4, /* with the rating and techniques; implies the level */
    STUDY_ID = 8,
    STUDY_ALL = 15,
} StudyPart;

typedef struct {
    Grid givens;
    unsigned known; /* StudyPart */
    Solutions solutions;
    Grid solution; /* one of them, if there is any */
    Grade grade;   /* this and the effort are only for a puzzle with one solution */
    double effort;
    uint64_t id;
} Study;

/* A puzzle that is known to have this one solution. */
Study study_of(const Puzzle *puzzle);

/* Works out those of the wanted parts that are not yet known. */
void study_complete(Study *study, unsigned wanted);
