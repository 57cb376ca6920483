/*
 * Files that come into a class's folder, and files that leave it, all together or not at all. What leaves and may hold
 * somebody's work goes into a new subfolder: "earlier", then "earlier-2".
 */
#pragma once

#include "base/atomic_file.h"
#include "classroom/handouts/new_paths.h"

/* Files are named from the folder on, with slashes: "pupils/Ada.xlsx". */
typedef struct {
    Storage *storage;
    const char *folder;
    NewPaths added;
    GPtrArray *files, *names; /* each AtomicFile that comes, and its name */
    GPtrArray *kept;          /* the names of those that are to be put aside */
    char *aside;              /* once committed, the subfolder that has them; or NULL */
} FolderChange;

void folder_change_init(FolderChange *change, Storage *storage, const char *folder);
void folder_change_clear(FolderChange *change);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FolderChange, folder_change_clear)

/* A file to write, which the change owns. Fails once the job is cancelled. */
AtomicFile *folder_change_begin_file(FolderChange *change, const char *name, GError **error);

/* Whether the folder has such a file. It has none where the caller takes files as bytes. */
bool folder_change_finds(const FolderChange *change, const char *name);

/* A new array of the names within a subfolder, in order, but for hidden ones and locks. */
GPtrArray *folder_change_list(const FolderChange *change, const char *subfolder);

/* Whether a workbook in the folder is none that this program left as it is. `model` is one that it has just written. */
bool folder_change_finds_saved(const FolderChange *change, const char *name, const AtomicFile *model);

/* Puts a file aside, if there is one and files may be replaced, whether or not another comes in its place. */
void folder_change_keep(FolderChange *change, const char *name);

bool folder_change_commit(FolderChange *change, GError **error);
