/*
 * Where a class has one file, anyone can pick anyone's name. So a copy is believed only as far as its path agrees, and
 * that is settled once all the copies are in.
 */
#pragma once

#include "classroom/marks/path_names.h"
#include "classroom/marks/stray_file.h"
#include "classroom/marks/task_result.h"

typedef struct {
    const char *path;
    guint pupil;         /* whose name is picked in it */
    TaskResult *results; /* for each of that pupil's tasks */

    /* What is settled. */
    StrayCause cause; /* STRAY_BY_OUTCOME if the copy may count */
    GArray *senders;  /* of guint: the pupils whom its path names */
} PickedCopy;

/* An array of PickedCopy, which owns their results and senders. */
GArray *picked_copies_new(void);

void picked_copies_settle(GArray *copies, const ClassKey *key, const PathNames *paths);

static inline PickedCopy *picked_copy_at(const GArray *copies, guint index) {
    return &g_array_index(copies, PickedCopy, index);
}
