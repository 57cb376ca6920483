/* Who gets feedback, for which work, and under which file name. */
#pragma once

#include "classroom/feedback/feedback.h"

/* One pupil's puzzles of one key. */
typedef struct {
    const Marks *marks; /* borrowed */
    guint first;
} Homework;

typedef struct {
    const Task *task; /* borrowed: their first in the last key that has them */
    GArray *homework; /* of Homework: that for which a file was marked, in the keys' order. It may be empty */
    char *file_name;
    GPtrArray *work_stamps; /* for each key that has them, a word that stands for their puzzles in it */
} Recipient;

/* A new array of Recipient, with every pupil, so that a file's name does not depend on who handed in. */
GArray *recipients_of(MarkedWeeks marked);
