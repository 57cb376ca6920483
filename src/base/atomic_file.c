#include "base/atomic_file.h"

#include "base/platform.h"
#include "base/system_error.h"
#include "base/words.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

enum { FOR_ANYONE = 0666, FOR_OWNER = 0600 };

bool atomic_file_fail(const AtomicFile *file, int number, GError **error) {
    static const char *const remedies[] = {
        [OBSTACLE_NO_ROOM] =
            TR_LATER("Free some disk space, there and in the temporary folder, or write somewhere else."),
        [OBSTACLE_IN_USE] = TR_LATER("Close it if it is open in another program, and check that you may write there."),
        [OBSTACLE_OTHER] = TR_LATER("Check that its folder exists and that you may write there."),
    };
    const char *advice = MSG(remedies[number ? platform_obstacle(number) : OBSTACLE_NO_ROOM]);
    /* TRANSLATORS: a file; the cause; a sentence of advice. */
    return fail_option(error, FAIL_CANNOT_WRITE, "output", "%s: cannot be written: %s. %s", file->path,
                       number ? system_error_text(number) : MSG("it came out incomplete"), advice);
}

static bool open_temporary(AtomicFile *file, const char *folder, int permissions, GError **error) {
    g_autofree char *temporary = g_build_filename(folder, ".sheetdoku-XXXXXX", NULL);
    /* The name is noted first and filled in where it stands, so that no signal can come between. */
    storage_add_temporary(file->storage, temporary);
    int descriptor = platform_make_unique_file(temporary, permissions);
    if (descriptor < 0) {
        storage_forget_temporary(file->storage, temporary);
        return atomic_file_fail(file, errno, error);
    }
    file->temporary = g_steal_pointer(&temporary);
    file->stream = fdopen(descriptor, "w+b");
    return file->stream || atomic_file_fail(file, errno, error);
}

static bool fail_for_existing(const AtomicFile *file, GError **error) {
    return fail_option(error, FAIL_EXISTS, "force",
                       "%s: already exists. Choose another name, or add ‹force› to replace it.", file->path);
}

static bool open_sibling(AtomicFile *file, GError **error) {
    const char *objection = platform_objection_to_name(file->path);
    if (objection)
        return fail_option(error, FAIL_CANNOT_WRITE, "output", "%s: %s. Choose another name.", file->path, objection);
    GStatBuf old;
    bool exists = g_stat(file->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fail_option(error, FAIL_CANNOT_WRITE, "output",
                           "%s: is a folder or a device, not a file. Choose another name.", file->path);
    if (!file->storage->replaces && (exists || g_file_test(file->path, G_FILE_TEST_IS_SYMLINK)))
        return fail_for_existing(file, error);
    file->target = platform_follow_links(file->path);
    g_autofree char *folder = g_path_get_dirname(file->target);
    if (!open_temporary(file, folder, FOR_ANYONE, error))
        return false;
    if (exists)
        platform_copy_permissions(file->target, file->temporary, fileno(file->stream));
    return true;
}

AtomicFile *atomic_file_begin(Storage *storage, const char *path, GError **error) {
    if (!storage_check_cancelled(storage, error))
        return NULL;
    g_autoptr(AtomicFile) file = g_new0(AtomicFile, 1);
    file->storage = storage;
    file->path = g_strdup(path);
    bool is_open =
        storage->take_file ? open_temporary(file, g_get_tmp_dir(), FOR_OWNER, error) : open_sibling(file, error);
    return is_open ? g_steal_pointer(&file) : NULL;
}

AtomicFile *atomic_file_begin_scratch(Storage *storage, GError **error) {
    g_autoptr(AtomicFile) file = g_new0(AtomicFile, 1);
    file->storage = storage;
    file->path = g_strdup(g_get_tmp_dir());
    return open_temporary(file, file->path, FOR_OWNER, error) ? g_steal_pointer(&file) : NULL;
}

bool atomic_file_finish(AtomicFile *file, GError **error) {
    FILE *stream = g_steal_pointer(&file->stream);
    if (!stream)
        return true;
    errno = 0;
    bool is_whole = fflush(stream) == 0 && !ferror(stream) && (!file->target || platform_sync(stream));
    int number = errno;
    if (fclose(stream) != 0 && is_whole)
        return atomic_file_fail(file, errno, error);
    return is_whole || atomic_file_fail(file, number, error);
}

static bool hand_over(const AtomicFile *file, GError **error) {
    Storage *storage = file->storage;
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(file->temporary, &bytes, &length, NULL))
        return atomic_file_fail(file, 0, error);
    g_unlink(file->temporary);
    if (!storage->take_file(file->path, bytes, length, storage->data))
        storage->is_cancelled = true;
    return storage_check_cancelled(storage, error);
}

/* Another run may have taken the name since. */
static bool take_name(const AtomicFile *file, GError **error) {
    if (platform_rename(file->temporary, file->target, file->storage->replaces))
        return true;
    return errno == EEXIST ? fail_for_existing(file, error) : atomic_file_fail(file, errno, error);
}

bool atomic_file_commit(AtomicFile *file, GError **error) {
    if (!atomic_file_finish(file, error))
        return false;
    if (!(file->target ? take_name(file, error) : hand_over(file, error)))
        return false;
    storage_forget_temporary(file->storage, file->temporary);
    g_clear_pointer(&file->temporary, g_free);
    return true;
}

void atomic_file_free(AtomicFile *file) {
    if (!file)
        return;
    if (file->stream)
        fclose(file->stream);
    if (file->temporary) {
        g_unlink(file->temporary);
        storage_forget_temporary(file->storage, file->temporary);
    }
    g_free(file->temporary);
    g_free(file->target);
    g_free(file->path);
    g_free(file);
}

static void free_file(void *file) {
    atomic_file_free(file);
}

GPtrArray *atomic_files_new(void) {
    return g_ptr_array_new_with_free_func(free_file);
}
