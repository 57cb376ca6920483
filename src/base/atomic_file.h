/*
 * Bytes out, whole or not at all. They go to a hidden sibling, which takes the real name once it is complete. Where
 * the caller takes files as bytes, they wait in the temporary folder instead: libxlsxwriter writes only to a path.
 */
#pragma once

#include "base/storage.h"

typedef struct {
    Storage *storage; /* borrowed */
    char *path;       /* the name that the user gave */
    char *target;     /* where the file belongs: `path`, or what that links to; NULL if the caller takes it */
    char *temporary;  /* write here; NULL once committed */
    FILE *stream;     /* open on `temporary`, for writers that do not open it by name */
} AtomicFile;

/* Fails if `path` cannot be written, or exists and may not be replaced. */
AtomicFile *atomic_file_begin(Storage *storage, const char *path, GError **error);

/* A file in the temporary folder, for a library that reads only from a path. It is never committed. */
AtomicFile *atomic_file_begin_scratch(Storage *storage, GError **error);

/* Checks the stream, and syncs. After this only the rename is left, so several files can stand or fall together. */
bool atomic_file_finish(AtomicFile *file, GError **error);

/* Finishes the file if need be, and gives it its name or hands it to the caller. */
bool atomic_file_commit(AtomicFile *file, GError **error);

/* Removes the temporary file unless it was committed. */
void atomic_file_free(AtomicFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtomicFile, atomic_file_free)

/* An empty array that owns its AtomicFiles. */
GPtrArray *atomic_files_new(void);

/* The one message for a write that failed with this errno; 0 if the library in between lost it. */
bool atomic_file_fail(const AtomicFile *file, int number, GError **error);
