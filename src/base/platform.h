/* What a job needs of the system and of its thread. platform_posix.c and platform_windows.c each do it their way. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/*
 * Call this before the thread parses a number. GLib sets up its parser on first use, and a thread that has to wait for
 * another to do so takes the errno of that wait for a bad number.
 */
void platform_prepare_number_parsing(void);

typedef struct SavedLocale SavedLocale;

/*
 * Makes this thread write numbers with a decimal point, until its locale is restored. libxlsxwriter follows the
 * locale, and a decimal comma would break every workbook.
 */
SavedLocale *platform_use_decimal_points(void);
void platform_restore_locale(SavedLocale *saved);

/* ---- Files. All are binary, and each failure sets errno. ---- */

/* The file may be replaced while it is open. */
FILE *platform_open_for_reading(const char *path);

/* Makes a file to write and read, under `pattern` with its XXXXXX filled in. Returns its descriptor, or -1. */
int platform_make_unique_file(char *pattern, int permissions);

/* A file to write and read in the temporary folder, which is gone once it is closed. */
FILE *platform_make_nameless_file(void);

/* Waits until the disk has what was flushed. */
bool platform_sync(FILE *file);

/* Gives a new file, open as `descriptor`, the permissions of the one that it will replace, if its disk allows. */
void platform_copy_permissions(const char *original, const char *copy, int descriptor);

/* Gives a closed file another name in its folder. Unless it `replaces`, a name that is taken fails with EEXIST. */
bool platform_rename(const char *from, const char *to, bool replaces);

typedef enum { OBSTACLE_NO_ROOM, OBSTACLE_IN_USE, OBSTACLE_OTHER } Obstacle;

/* What is likely to have stopped a write that failed with this errno. */
Obstacle platform_obstacle(int number);

/* ---- Paths ---- */

/*
 * A name's path in a folder. It has a slash unless the folder is written with backslashes, so that one command names
 * its files alike on every system. The caller frees it.
 */
char *platform_join_path(const char *folder, const char *name);

/* What a path leads to, past any links; or the path itself if nothing is there. The caller frees it. */
char *platform_follow_links(const char *path);

/* Why the system would refuse a file of this path's last name, as a clause; or NULL. */
const char *platform_objection_to_name(const char *path);

/* The names in a path, without the home folder's if it starts there. The caller frees them with g_strfreev(). */
char **platform_names_in_path(const char *path);
