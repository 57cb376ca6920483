#include "base/storage.h"

#include "base/system_error.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const void *bytes;
    InputReader *read; /* or NULL, for the bytes */
    void *data;
    uint64_t length;
} ProvidedInput;

/* Links are only ever added or emptied, so that a signal handler can walk the list at any moment. */
struct TemporaryLink {
    const char *_Atomic path;
    TemporaryLink *next;
};

void storage_clear(Storage *storage) {
    if (storage->provided)
        g_hash_table_unref(storage->provided);
    for (TemporaryLink *link = atomic_exchange(&storage->temporaries, NULL), *next; link; link = next) {
        next = link->next;
        g_free(link);
    }
}

static void provide(Storage *storage, const char *name, ProvidedInput input) {
    if (!storage->provided)
        storage->provided = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_hash_table_insert(storage->provided, g_strdup(name), g_memdup2(&input, sizeof input));
}

void storage_provide_bytes(Storage *storage, const char *name, const void *bytes, size_t length) {
    provide(storage, name, (ProvidedInput){.bytes = bytes, .length = length});
}

void storage_provide_reader(Storage *storage, const char *name, InputReader *read, void *data, uint64_t length) {
    provide(storage, name, (ProvidedInput){.read = read, .data = data, .length = length});
}

void storage_withdraw(Storage *storage, const char *name) {
    if (storage->provided)
        g_hash_table_remove(storage->provided, name);
}

bool storage_is_provided(const Storage *storage, const char *name) {
    return storage->provided && g_hash_table_contains(storage->provided, name);
}

bool storage_is_folder(const Storage *storage, const char *name) {
    return !storage_is_provided(storage, name) && g_file_test(name, G_FILE_TEST_IS_DIR);
}

static Input *open_provided(const ProvidedInput *provided) {
    return provided->read ? input_from_reader(provided->read, provided->data, provided->length)
                          : input_from_bytes(provided->bytes, (size_t)provided->length);
}

Input *storage_open(const Storage *storage, const char *name, GError **error) {
    Input *input = storage_is_provided(storage, name) ? open_provided(g_hash_table_lookup(storage->provided, name))
                                                      : input_from_path(name, error);
    if (input)
        input_stop_on(input, &storage->is_cancelled);
    return input;
}

bool storage_make_folder(const Storage *storage, const char *path, GError **error) {
    return storage->take_file || g_mkdir_with_parents(path, 0777) == 0 ||
           fail_option(error, FAIL_CANNOT_WRITE, "output", "%s: the folder cannot be made: %s.", path,
                       system_error_text(errno));
}

bool storage_has_folder(const Storage *storage, const char *path) {
    return !storage->take_file && g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool storage_remove_folder(const Storage *storage, const char *path) {
    return !storage->take_file && g_rmdir(path) == 0;
}

bool storage_check_cancelled(const Storage *storage, GError **error) {
    return !storage->is_cancelled || fail(error, FAIL_CANCELLED, "the job was cancelled.");
}

static TemporaryLink *link_with(Storage *storage, const char *path) {
    TemporaryLink *link = storage->temporaries;
    while (link && link->path != path)
        link = link->next;
    return link;
}

void storage_add_temporary(Storage *storage, const char *path) {
    TemporaryLink *link = link_with(storage, NULL);
    if (!link) {
        link = g_new0(TemporaryLink, 1);
        link->next = storage->temporaries;
        storage->temporaries = link;
    }
    link->path = path;
}

void storage_forget_temporary(Storage *storage, const char *path) {
    link_with(storage, path)->path = NULL;
}

/* Whether any could be removed. */
static bool remove_each(const Storage *storage, int (*remove_path)(const char *path)) {
    bool has_removed = false;
    for (TemporaryLink *link = storage->temporaries; link; link = link->next) {
        const char *path = link->path;
        has_removed |= path && remove_path(path) == 0;
    }
    return has_removed;
}

void storage_remove_temporaries(Storage *storage) {
    int interrupted_errno = errno;
    remove_each(storage, unlink);
    /* Removing one folder may leave another empty. */
    while (remove_each(storage, rmdir))
        continue;
    errno = interrupted_errno;
}

char *path_ending(const char *path) {
    const char *dot = strrchr(path, '.');
    return g_ascii_strdown(dot && !strpbrk(dot, "/" G_DIR_SEPARATOR_S) ? dot + 1 : "", -1);
}

bool path_ends_in_separator(const char *path) {
    return *path && G_IS_DIR_SEPARATOR(path[strlen(path) - 1]);
}

bool path_ends_in(const char *path, const char *const *endings) {
    g_autofree char *ending = path_ending(path);
    return g_strv_contains(endings, ending);
}
