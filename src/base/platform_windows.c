/* Paths are UTF-8 here too: the program's manifest makes that the code page of every call that takes a `char *`. */
#include "base/platform.h"
#include "base/words.h"

#ifdef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <io.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#define FORBIDDEN_IN_NAMES ":*?\"<>|"
#define DEVICE_PATTERN "^(con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\\.|$)"
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* A virus scanner or an indexer holds a new file for a moment. */
enum { RENAME_ATTEMPTS = 10, RENAME_PAUSE_MILLISECONDS = 100 };

struct SavedLocale {
    int scope;
    char *numeric;
};

SavedLocale *platform_use_decimal_points(void) {
    SavedLocale *saved = g_new(SavedLocale, 1);
    saved->scope = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    saved->numeric = g_strdup(setlocale(LC_NUMERIC, NULL));
    setlocale(LC_NUMERIC, "C");
    return saved;
}

void platform_restore_locale(SavedLocale *saved) {
    setlocale(LC_NUMERIC, saved->numeric);
    _configthreadlocale(saved->scope);
    g_free(saved->numeric);
    g_free(saved);
}

static int errno_for(DWORD failure) {
    switch (failure) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

FILE *platform_open_for_reading(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return fdopen(_open_osfhandle((intptr_t)file, O_RDONLY | O_BINARY), "rb");
    int number = errno_for(GetLastError());
    errno = g_file_test(path, G_FILE_TEST_IS_DIR) ? EISDIR : number;
    return NULL;
}

int platform_make_unique_file(char *pattern, int permissions) {
    return g_mkstemp_full(pattern, O_RDWR | O_BINARY, permissions);
}

/* tmpfile() would use the root of the drive, where only an administrator may write. */
FILE *platform_make_nameless_file(void) {
    g_autofree char *pattern = g_build_filename(g_get_tmp_dir(), "sheetdoku-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(pattern, O_RDWR | O_BINARY | O_TEMPORARY | _O_SHORT_LIVED, S_IREAD | S_IWRITE);
    return descriptor < 0 ? NULL : fdopen(descriptor, "w+b");
}

bool platform_sync(FILE *file) {
    return _commit(fileno(file)) == 0;
}

void platform_copy_permissions(const char *original, const char *copy, int descriptor) {
    (void)descriptor;
    DWORD length = 0;
    GetFileSecurityA(original, DACL_SECURITY_INFORMATION, NULL, 0, &length);
    g_autofree void *permissions = g_malloc(length);
    if (length && GetFileSecurityA(original, DACL_SECURITY_INFORMATION, permissions, length, &length))
        SetFileSecurityA(copy, DACL_SECURITY_INFORMATION, permissions);
}

/* A file that is open, as the job's own input may be, cannot be replaced in one step. But it can be moved aside. */
static DWORD replace_in_two_steps(const char *from, const char *to) {
    g_autofree char *aside = g_strconcat(from, "-old", NULL);
    if (GetFileAttributesA(to) & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY))
        return ERROR_ACCESS_DENIED;
    if (!MoveFileExA(to, aside, 0))
        return GetLastError();
    if (MoveFileExA(from, to, MOVEFILE_WRITE_THROUGH)) {
        DeleteFileA(aside);
        return ERROR_SUCCESS;
    }
    DWORD failure = GetLastError();
    MoveFileExA(aside, to, 0);
    return failure;
}

static DWORD try_to_rename(const char *from, const char *to, bool replaces) {
    if (MoveFileExA(from, to, MOVEFILE_WRITE_THROUGH | (replaces ? MOVEFILE_REPLACE_EXISTING : 0)))
        return ERROR_SUCCESS;
    DWORD failure = GetLastError();
    return replaces && errno_for(failure) == EACCES ? replace_in_two_steps(from, to) : failure;
}

bool platform_rename(const char *from, const char *to, bool replaces) {
    DWORD failure = try_to_rename(from, to, replaces);
    for (int attempt = 1; attempt < RENAME_ATTEMPTS && errno_for(failure) == EACCES; attempt++) {
        Sleep(RENAME_PAUSE_MILLISECONDS);
        failure = try_to_rename(from, to, replaces);
    }
    if (failure != ERROR_SUCCESS)
        errno = errno_for(failure);
    return failure == ERROR_SUCCESS;
}

Obstacle platform_obstacle(int number) {
    if (number == EACCES)
        return OBSTACLE_IN_USE;
    return number == ENOSPC || number == EFBIG ? OBSTACLE_NO_ROOM : OBSTACLE_OTHER;
}

char *platform_follow_links(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return g_strdup(path);
    HANDLE file = CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return g_strdup(path);
    wchar_t target[MAX_PATH];
    DWORD length = GetFinalPathNameByHandleW(file, target, MAX_PATH, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    char *resolved = length && length < MAX_PATH ? g_utf16_to_utf8(target, -1, NULL, NULL, NULL) : NULL;
    return resolved ? resolved : g_strdup(path);
}

const char *platform_objection_to_name(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    if (strpbrk(name, FORBIDDEN_IN_NAMES))
        return MSG("Windows allows none of :*?\"<>| in a name");
    if (g_regex_match_simple(DEVICE_PATTERN, name, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return MSG("Windows keeps that name for a device");
    return NULL;
}

static char *with_backslashes(const char *path) {
    return g_strdelimit(g_strdup(path), "/", '\\');
}

char **platform_names_in_path(const char *path) {
    g_autofree char *home_folder = with_backslashes(g_get_home_dir());
    g_autofree char *home = g_strconcat(home_folder, "\\", NULL);
    g_autofree char *whole = with_backslashes(path);
    return g_strsplit(whole + (g_ascii_strncasecmp(whole, home, strlen(home)) == 0 ? strlen(home) : 0), "\\", 0);
}

#endif
