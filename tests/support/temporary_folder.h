/* A new, empty folder for one test, which gets its path as `*state`. */
#pragma once

#include "support/unit.h"

#include <glib.h>
#include <glib/gstdio.h>

static inline void remove_tree(const char *path) {
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    g_remove(path);
}

static inline int test_folder_make(void **state) {
    *state = g_dir_make_tmp("sheetdoku-test-XXXXXX", NULL);
    return *state ? 0 : -1;
}

static inline int test_folder_remove(void **state) {
    remove_tree(*state);
    g_free(*state);
    return 0;
}

#define test_in_folder(test) cmocka_unit_test_setup_teardown(test, test_folder_make, test_folder_remove)

/* The path lasts as long as the process. */
static inline const char *path_in(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}
