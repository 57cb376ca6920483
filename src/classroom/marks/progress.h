/* One pupil's weeks together: their average, their levels, and whether they are ready for the next. */
#pragma once

#include "classroom/marks/term.h"

/* A pupil is ready with so much right in so many weeks running. */
enum { READY_PERCENT = 90, READY_WEEKS = 2 };

/* Its texts belong to the pool. */
typedef struct {
    int weeks_marked;
    double average;        /* of those weeks' shares */
    const char *levels;    /* "easy, then medium" */
    const char *ready_for; /* the next level, or "a larger grid"; NULL unless the pupil is ready */
    const char *notes;     /* or empty */
} Progress;

Progress progress_of(const Term *term, guint pupil, StringPool *pool);

/* False for a week that was not set for the pupil. */
bool progress_week(const Term *term, guint pupil, guint week, PupilSummary *summary);

/* What stands for such a week. */
const char *progress_not_set(const Words *words);

/* The rule for being ready, as a sentence. */
const char *progress_rule(const Words *words, StringPool *pool);

/* All of it in one line. */
const char *progress_sentence(const Term *term, guint pupil, StringPool *pool);
