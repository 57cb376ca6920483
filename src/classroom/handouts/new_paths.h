/* The folders and files that a job adds to the disk. Unless they are kept, they go again, also if it is abandoned. */
#pragma once

#include "base/atomic_file.h"

typedef struct {
    Storage *storage; /* borrowed */
    GPtrArray *paths; /* each folder before what it holds */
} NewPaths;

void new_paths_init(NewPaths *added, Storage *storage);

/* Removes all that was not kept. A folder that holds anything else stays. */
void new_paths_clear(NewPaths *added);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NewPaths, new_paths_clear)

/* As storage_make_folder() and atomic_file_commit(). What was there before is never removed. */
bool new_paths_make_folder(NewPaths *added, const char *path, GError **error);
bool new_paths_commit(NewPaths *added, AtomicFile *file, GError **error);

void new_paths_keep(NewPaths *added);
