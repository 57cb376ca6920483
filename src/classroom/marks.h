/* Marking: whose each returned file is, by what is in it, and how it compares with the key. */
#pragma once

#include "classroom/key.h"
#include "classroom/pupil_summary.h"
#include "classroom/task_result.h"

typedef struct {
    const Key *key;     /* borrowed */
    const Words *words; /* borrowed */
    Result *results;    /* one for each task */
    StringPool *texts;  /* those of the results */
} Marks;

/* Every task begins as missing. */
void marks_init(Marks *marks, const Key *key, const Words *words);
void marks_clear(Marks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, marks_clear)

/* What became of a file: it was marked; it has no code or puzzle of the key; or it has several pupils' codes. */
typedef enum { RETURN_MARKED, RETURN_UNKNOWN, RETURN_OF_MANY } Return;

/* Marks one workbook. Of two from one pupil, the one with more squares right counts. */
Return marks_add(Marks *marks, const char *file, const Table *table);

/* The rest are about one pupil, whose first task is `first`. A summary lasts until more is marked. */
PupilSummary marks_summary(const Marks *marks, guint first);

/* One line, to be freed: "Ada: wrong, 3 of 9 right; faults in puzzle 1: C5". */
char *marks_sentence(const Marks *marks, guint first);

/* Whether anything is wrong, unreadable or missing. */
bool marks_have_fault(const Marks *marks, guint first);
