/* A class that was made before, as the key in its folder tells of it. */
#pragma once

#include "classroom/class_key.h"
#include "jobs/common/job.h"

typedef struct {
    char *path; /* of the key */
    ClassKey *key;
    char *seed; /* or NULL */
} EarlierClass;

/* The key may have been provided as bytes, under its path. */
bool earlier_class_open(EarlierClass *earlier, const Job *job, const char *folder, GError **error);

/* Sets the options that the caller has not. A key that stores none is judged by its puzzles, which is said. */
bool earlier_class_apply(const EarlierClass *earlier, Job *job, GError **error);

void earlier_class_clear(EarlierClass *earlier);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EarlierClass, earlier_class_clear)
