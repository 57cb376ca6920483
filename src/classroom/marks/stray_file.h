/* A returned file that did not count, or did not count for a pupil whom its name suggests; and why. */
#pragma once

#include "base/words.h"
#include "classroom/returned/returned_file.h"

/* What only other files or other keys can show. */
typedef enum {
    STRAY_BY_OUTCOME,
    STRAY_OF_NO_WEEK,
    STRAY_OF_SEVERAL_WEEKS,  /* `detail` lists them */
    STRAY_PICKED_BY_ANOTHER, /* its path names another pupil than the one who is picked in it */
    STRAY_PICKED_AGAIN,      /* that pupil is picked in the copy that counts too, whose path is `detail` */
    STRAY_PICKED_BY_EITHER,  /* and in another copy, and nothing tells which is theirs. `detail` is its score */
} StrayCause;

/* Borrows its texts. */
typedef struct {
    const char *path;
    FileOutcome outcome; /* FILE_MARKED if it counted for another pupil */
    StrayCause cause;
    const char *detail;
    const char *week;    /* whose marks list it; or NULL */
    const char *pupil;   /* to whom the key gives its codes or puzzles; or NULL */
    const char *name;    /* that its sheets bear; or NULL */
    const char *error;   /* why it is FILE_UNREADABLE */
    const char *senders; /* the pupils whose it probably is; or NULL */
} StrayFile;

/* `error` is a message. The texts are kept in the pool. */
StrayFile stray_file_unreadable(const char *path, const char *error, StringPool *pool);

/* A clause without a full stop, such as "it holds several pupils' puzzles". It lasts as long as the pool. */
const char *stray_file_reason(const StrayFile *file, const Words *words, StringPool *pool);

/* The same with the file's name. */
const char *stray_file_clause(const StrayFile *file, const Words *words, StringPool *pool);
