#include "classroom/handouts/new_paths.h"

#include <glib/gstdio.h>

void new_paths_init(NewPaths *added, Storage *storage) {
    *added = (NewPaths){storage, g_ptr_array_new_with_free_func(g_free)};
}

static const char *last_path(const NewPaths *added) {
    return added->paths->pdata[added->paths->len - 1];
}

static void forget_last(NewPaths *added) {
    storage_forget_temporary(added->storage, last_path(added));
    g_ptr_array_remove_index(added->paths, added->paths->len - 1);
}

void new_paths_clear(NewPaths *added) {
    while (added->paths->len) {
        if (!storage_remove_folder(added->storage, last_path(added)))
            g_unlink(last_path(added));
        forget_last(added);
    }
    g_ptr_array_unref(added->paths);
}

static bool is_new(const NewPaths *added, const char *path) {
    GStatBuf status;
    return !added->storage->take_file && g_lstat(path, &status) != 0;
}

/* A path is noted before it is made, so that no signal can come between. */
static void note(NewPaths *added, const char *path) {
    g_ptr_array_add(added->paths, g_strdup(path));
    storage_add_temporary(added->storage, last_path(added));
}

/* One at a time, since a path such as new/../old is known to be old only once its start exists. */
bool new_paths_make_folder(NewPaths *added, const char *path, GError **error) {
    g_autofree char *parent = g_path_get_dirname(path);
    if (is_new(added, parent) && !g_str_equal(parent, path) && !new_paths_make_folder(added, parent, error))
        return false;
    if (is_new(added, path))
        note(added, path);
    return storage_make_folder(added->storage, path, error);
}

bool new_paths_commit(NewPaths *added, AtomicFile *file, GError **error) {
    if (!is_new(added, file->path))
        return atomic_file_commit(file, error);
    note(added, file->path);
    if (atomic_file_commit(file, error))
        return true;
    /* Whatever has that name now is another's. */
    forget_last(added);
    return false;
}

void new_paths_keep(NewPaths *added) {
    while (added->paths->len)
        forget_last(added);
}
