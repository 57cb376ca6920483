/* Writes a file whole or not at all: the bytes go to a hidden sibling, which takes the real name once complete. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    char *path;      /* the name that the user gave */
    char *target;    /* where the file belongs: `path`, or what that links to */
    char *temporary; /* write here; NULL once committed */
    FILE *stream;    /* open on `temporary`, for writers that do not open it by name */
} Draft;

/* Fails if `path` cannot be written, or exists and `replace` is false. */
Draft *draft_begin(const char *path, bool replace, GError **error);

/* Checks the stream, and syncs. After this only the rename is left, so several drafts can stand or fall together. */
bool draft_finish(Draft *draft, GError **error);

/* Finishes the draft if need be, and gives it its name. */
bool draft_commit(Draft *draft, GError **error);

/* Removes the temporary file unless the draft was committed. */
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* The one message for a write that failed with this errno; 0 if the library in between lost it. */
bool draft_fail(const Draft *draft, int number, GError **error);

/* Removes every unfinished draft. Safe in a signal handler. */
void draft_abandon_all(void);
