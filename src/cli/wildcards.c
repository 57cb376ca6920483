#include "cli/wildcards.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define WILDCARDS "*?"
#define SEPARATORS "/" G_DIR_SEPARATOR_S

static bool matches(const char *pattern, const char *name) {
    bool is_hidden = name[0] == '.' || g_str_has_prefix(name, "~$");
    if ((is_hidden && pattern[0] != name[0]) || !g_utf8_validate(pattern, -1, NULL) || !g_utf8_validate(name, -1, NULL))
        return false;
    g_autofree char *small_pattern = g_utf8_strdown(pattern, -1);
    g_autofree char *small_name = g_utf8_strdown(name, -1);
    return g_pattern_match_simple(small_pattern, small_name);
}

/* The first `settled` bytes of `path` are taken as they stand. */
static void add_matches(const char *path, size_t settled, GPtrArray *paths) {
    const char *wildcard = strpbrk(path + settled, WILDCARDS);
    if (!wildcard) {
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            g_ptr_array_add(paths, g_strdup(path));
        return;
    }
    const char *start = wildcard;
    while (start > path + settled && !G_IS_DIR_SEPARATOR(start[-1]))
        start--;
    const char *rest = start + strcspn(start, SEPARATORS);
    g_autofree char *before = g_strndup(path, (gsize)(start - path));
    g_autofree char *pattern = g_strndup(start, (gsize)(rest - start));
    g_autoptr(GDir) folder = g_dir_open(*before ? before : ".", 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (!matches(pattern, name))
            continue;
        g_autofree char *nearer = g_strconcat(before, name, rest, NULL);
        add_matches(nearer, strlen(before) + strlen(name), paths);
    }
}

static int in_name_order(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char **wildcards_expand(const char *word) {
    GPtrArray *paths = g_ptr_array_new();
    /* The root of a long path, \\?\C:\, has a question mark of its own. */
    const char *after_root = g_path_skip_root(word);
    add_matches(word, after_root ? (size_t)(after_root - word) : 0, paths);
    g_ptr_array_sort(paths, in_name_order);
    if (!paths->len)
        g_ptr_array_add(paths, g_strdup(word));
    g_ptr_array_add(paths, NULL);
    return (char **)g_ptr_array_free(paths, FALSE);
}
