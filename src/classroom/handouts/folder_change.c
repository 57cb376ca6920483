#include "classroom/handouts/folder_change.h"

#include "base/platform.h"
#include "classroom/pupil_file_names.h"
#include "formats/zip/package.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define ASIDE "earlier"

/* The same in every workbook of this program's. Any other stamps it with a time, or a name, on saving. */
#define DOCUMENT_PROPERTIES "docProps/core.xml"

void folder_change_init(FolderChange *change, Storage *storage, const char *folder) {
    *change = (FolderChange){.storage = storage,
                             .folder = folder,
                             .files = atomic_files_new(),
                             .names = g_ptr_array_new_with_free_func(g_free),
                             .kept = g_ptr_array_new_with_free_func(g_free)};
    new_paths_init(&change->added, storage);
}

/* The temporary files go first, so that the folders that were made for them are empty. */
void folder_change_clear(FolderChange *change) {
    g_ptr_array_unref(change->files);
    new_paths_clear(&change->added);
    g_ptr_array_unref(change->names);
    g_ptr_array_unref(change->kept);
    g_free(change->aside);
}

AtomicFile *folder_change_begin_file(FolderChange *change, const char *name, GError **error) {
    g_autofree char *path = platform_join_path(change->folder, name);
    g_autofree char *parent = g_path_get_dirname(path);
    AtomicFile *file =
        new_paths_make_folder(&change->added, parent, error) ? atomic_file_begin(change->storage, path, error) : NULL;
    if (file) {
        g_ptr_array_add(change->files, file);
        g_ptr_array_add(change->names, g_strdup(name));
    }
    return file;
}

static bool is_there(const char *path) {
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

bool folder_change_finds(const FolderChange *change, const char *name) {
    g_autofree char *path = platform_join_path(change->folder, name);
    return !change->storage->take_file && is_there(path);
}

GPtrArray *folder_change_list(const FolderChange *change, const char *subfolder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = platform_join_path(change->folder, subfolder);
    g_autoptr(GDir) folder = storage_has_folder(change->storage, path) ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (name[0] != '.' && name[0] != '~')
            g_ptr_array_add(names, g_strdup(name));
    file_names_sort(names);
    return names;
}

/* 0 for what is no workbook. */
static uint32_t stamp_of(const Storage *storage, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Input) input = storage_open(storage, path, &error);
    g_autoptr(Package) package = input ? package_open(input, &error) : NULL;
    const PackageEntry *entry = package ? package_find(package, DOCUMENT_PROPERTIES) : NULL;
    return entry ? entry->checksum : 0;
}

bool folder_change_finds_saved(const FolderChange *change, const char *name, const AtomicFile *model) {
    g_autofree char *path = platform_join_path(change->folder, name);
    return (folder_change_finds(change, name) || storage_is_provided(change->storage, path)) &&
           stamp_of(change->storage, path) != stamp_of(change->storage, model->temporary);
}

static bool is_kept(const FolderChange *change, const char *name) {
    return g_ptr_array_find_with_equal_func(change->kept, name, g_str_equal, NULL);
}

void folder_change_keep(FolderChange *change, const char *name) {
    if (change->storage->replaces && folder_change_finds(change, name) && !is_kept(change, name))
        g_ptr_array_add(change->kept, g_strdup(name));
}

static char *unused_subfolder(const FolderChange *change) {
    char *name = g_strdup(ASIDE);
    for (int number = 2; folder_change_finds(change, name); number++) {
        g_free(name);
        name = g_strdup_printf(ASIDE "-%d", number);
    }
    return name;
}

/* The names of all that makes way. A link is written through, and so stays. */
static GPtrArray *list_leaving(const FolderChange *change) {
    GPtrArray *leaving = g_ptr_array_new();
    g_ptr_array_extend(leaving, change->kept, NULL, NULL);
    for (guint i = 0; change->storage->replaces && i < change->names->len; i++) {
        char *name = change->names->pdata[i];
        const AtomicFile *file = change->files->pdata[i];
        if (folder_change_finds(change, name) && !is_kept(change, name) &&
            !g_file_test(file->path, G_FILE_TEST_IS_SYMLINK))
            g_ptr_array_add(leaving, name);
    }
    return leaving;
}

static bool move(const char *from_folder, const char *to_folder, const char *name, GError **error) {
    g_autofree char *from = platform_join_path(from_folder, name);
    g_autofree char *to = platform_join_path(to_folder, name);
    g_autofree char *parent = g_path_get_dirname(to);
    return (g_mkdir_with_parents(parent, 0777) == 0 && platform_rename(from, to, false)) ||
           fail_option(error, FAIL_CANNOT_WRITE, "output",
                       /* TRANSLATORS: a file, and the system's reason. */
                       "%s: cannot be moved out of the way: %s. Close it if it is open in another program, and check "
                       "that you may write there.",
                       from, g_strerror(errno));
}

/* Only those that the moves have left empty go. */
static void remove_empty_folders(const char *folder, const GPtrArray *names) {
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = platform_join_path(folder, names->pdata[i]);
        g_autofree char *parent = g_path_get_dirname(path);
        if (strchr(names->pdata[i], '/'))
            g_rmdir(parent);
    }
}

static bool commit_files(FolderChange *change, GError **error) {
    for (guint i = 0; i < change->files->len; i++) {
        if (new_paths_commit(&change->added, change->files->pdata[i], error))
            continue;
        /* Those that have their names must go before the earlier ones can come back. */
        g_ptr_array_set_size(change->files, 0);
        new_paths_clear(&change->added);
        new_paths_init(&change->added, change->storage);
        return false;
    }
    new_paths_keep(&change->added);
    return true;
}

/* What is replaced is first put aside too, so that it can come back if a later file fails. */
bool folder_change_commit(FolderChange *change, GError **error) {
    if (!storage_check_cancelled(change->storage, error))
        return false;
    g_autoptr(GPtrArray) leaving = list_leaving(change);
    g_autofree char *subfolder = unused_subfolder(change);
    g_autofree char *aside = platform_join_path(change->folder, subfolder);
    guint moved = 0;
    while (moved < leaving->len && move(change->folder, aside, leaving->pdata[moved], error))
        moved++;
    bool is_done = moved == leaving->len && commit_files(change, error);
    for (guint i = 0; i < moved; i++) {
        g_autofree char *path = platform_join_path(aside, leaving->pdata[i]);
        if (!is_done)
            move(aside, change->folder, leaving->pdata[i], error);
        else if (i >= change->kept->len)
            g_unlink(path);
    }
    remove_empty_folders(aside, leaving);
    if (leaving->len)
        g_rmdir(aside);
    if (is_done && change->kept->len) {
        remove_empty_folders(change->folder, change->kept);
        change->aside = g_steal_pointer(&subfolder);
    }
    return is_done;
}
