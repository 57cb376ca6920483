#include "base/platform.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSIONS = 0777 };

struct SavedLocale {
    locale_t before, own;
};

SavedLocale *platform_use_decimal_points(void) {
    SavedLocale *saved = g_new(SavedLocale, 1);
    saved->before = uselocale((locale_t)0);
    saved->own = newlocale(LC_NUMERIC_MASK, "C", duplocale(saved->before));
    uselocale(saved->own);
    return saved;
}

void platform_restore_locale(SavedLocale *saved) {
    uselocale(saved->before);
    if (saved->own)
        freelocale(saved->own);
    g_free(saved);
}

FILE *platform_open_for_reading(const char *path) {
    return fopen(path, "rb");
}

int platform_make_unique_file(char *pattern, int permissions) {
    return g_mkstemp_full(pattern, O_RDWR, permissions);
}

FILE *platform_make_nameless_file(void) {
    return tmpfile();
}

bool platform_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

void platform_copy_permissions(const char *original, const char *copy, int descriptor) {
    (void)copy;
    struct stat status;
    if (stat(original, &status) == 0)
        fchmod(descriptor, status.st_mode & PERMISSIONS);
}

/* Unlike a rename, a link fails if the name is taken; but a memory stick has no links. */
bool platform_rename(const char *from, const char *to, bool replaces) {
    if (!replaces && link(from, to) == 0) {
        unlink(from);
        return true;
    }
    if (!replaces && g_file_test(to, G_FILE_TEST_IS_REGULAR)) {
        errno = EEXIST;
        return false;
    }
    return rename(from, to) == 0;
}

Obstacle platform_obstacle(int number) {
    return number == ENOSPC || number == EFBIG || number == EDQUOT ? OBSTACLE_NO_ROOM : OBSTACLE_OTHER;
}

char *platform_follow_links(const char *path) {
    char *resolved = realpath(path, NULL);
    char *target = g_strdup(resolved ? resolved : path);
    free(resolved);
    return target;
}

const char *platform_objection_to_name(const char *path) {
    (void)path;
    return NULL;
}

char **platform_names_in_path(const char *path) {
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    return g_strsplit(path + (g_str_has_prefix(path, home) ? strlen(home) : 0), "/", 0);
}

#endif
