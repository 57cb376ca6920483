/* Marking: whose each returned file is, by what is in it, and how it compares with the key. */
#pragma once

#include "classroom/class_key.h"
#include "classroom/pupil_summary.h"
#include "classroom/task_result.h"

typedef struct {
    const ClassKey *key; /* borrowed */
    const Words *words;  /* borrowed */
    TaskResult *results; /* one for each task */
    StringPool *texts;   /* those of the results */
} Marks;

/* Every task begins as missing. */
void marks_init(Marks *marks, const ClassKey *key, const Words *words);
void marks_clear(Marks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, marks_clear)

typedef enum {
    FILE_MARKED,
    FILE_OF_NO_PUPIL,       /* it has no code or puzzle of the key */
    FILE_OF_SEVERAL_PUPILS, /* it has codes of more than one */
} FileOutcome;

/* Marks one workbook. Of two from one pupil, the one with more squares right counts. */
FileOutcome marks_add(Marks *marks, const char *file, const Table *table);

/* The rest are about one pupil, whose first task is `first`. A summary lasts until more is marked. */
PupilSummary marks_summary(const Marks *marks, guint first);

/* One line, to be freed: "Ada: wrong, 3 of 9 right; faults in puzzle 1: C5". */
char *marks_sentence(const Marks *marks, guint first);

/* Whether anything is wrong, unreadable or missing. */
bool marks_have_fault(const Marks *marks, guint first);
