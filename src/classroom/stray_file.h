/* A returned file that did not count, or did not count for a pupil whom its name suggests; and why. */
#pragma once

#include "base/words.h"
#include "classroom/returned_file.h"

/* Borrows its texts. */
typedef struct {
    const char *path;
    FileOutcome outcome; /* FILE_MARKED if it counted for another pupil */
    const char *pupil;   /* to whom the key gives its codes or puzzles; or NULL */
    const char *name;    /* that its sheets bear; or NULL */
    const char *error;   /* why it is FILE_UNREADABLE */
    const char *senders; /* the pupils whose it probably is; or NULL */
} StrayFile;

/* A clause without a full stop, such as "it holds several pupils' puzzles". It lasts as long as the pool. */
const char *stray_file_reason(const StrayFile *file, const Words *words, StringPool *pool);

/* The same with the file's name. */
const char *stray_file_clause(const StrayFile *file, const Words *words, StringPool *pool);
