/* Marking: how each returned file compares with the key, and which files did not count. */
#pragma once

#include "classroom/pupil_summary.h"

typedef struct {
    const ClassKey *key; /* borrowed */
    const Words *words;  /* borrowed */
    PupilNames *names;
    TaskResult *results;  /* one for each task */
    GSList **pupil_files; /* for each pupil's first task, the StrayFiles that are probably theirs */
    GPtrArray *unmarked;  /* of StrayFile: those that counted for nobody */
    GPtrArray *misnamed;  /* of StrayFile: those that counted for another pupil than their names suggest */
    StringPool *texts;    /* those of the results and the files */
} Marks;

/* Every task begins as missing. */
void marks_init(Marks *marks, const ClassKey *key, const Words *words);
void marks_clear(Marks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, marks_clear)

/* Marks one workbook, or adds it to the unmarked. Of two from one pupil, the one with more squares right counts. */
FileOutcome marks_add(Marks *marks, const char *path, const Table *table);

/* Adds a file to the unmarked. `error` is a message. */
void marks_add_unreadable(Marks *marks, const char *path, const char *error);

/* The rest are about one pupil, whose first task is `first`. A summary lasts until more is marked. */
PupilSummary marks_summary(const Marks *marks, guint first);

/* One line, to be freed: "Ada: wrong, 3 of 9 right; faults in puzzle 1: C5". */
char *marks_sentence(const Marks *marks, guint first);

/* Whether anything is wrong, unreadable or missing. */
bool marks_have_fault(const Marks *marks, guint first);
