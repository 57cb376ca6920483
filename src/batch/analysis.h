/* What is known about a puzzle. Each part costs time, so a caller asks only for what its output needs. */
#pragma once

#include "engine/core/verdict.h"

typedef enum {
    ANALYSIS_SOLUTION = 1,
    ANALYSIS_LEVEL = 2,  /* implies the solution */
    ANALYSIS_EFFORT = 4, /* with the rating and techniques; implies the level */
    ANALYSIS_ID = 8,
    ANALYSIS_ALL = 15,
} AnalysisPart;

typedef struct {
    Grid givens;
    unsigned known; /* AnalysisPart */
    Solutions solutions;
    Grid solution; /* one of them, if there is any */
    Grade grade;   /* this and the effort are only for a puzzle with one solution */
    double effort;
    uint64_t id;
} Analysis;

/* A puzzle that is known to have this one solution. */
Analysis analysis_of(const Puzzle *puzzle);

/* Works out those of the wanted parts that are not yet known. */
void analysis_complete(Analysis *analysis, unsigned wanted);
