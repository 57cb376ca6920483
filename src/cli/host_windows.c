/* A console is read and written in UTF-16, so its code page makes no difference. Files and pipes carry plain bytes. */
#include "cli/host.h"

#ifdef _WIN32

#include "cli/wildcards.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <io.h>
#include <string.h>
#include <windows.h>

enum { CONTROL_Z = 0x1a, TYPED_UNITS = 4096 };

static struct {
    GMutex lock;
    SheetdokuJob *job;
    bool is_interrupted;
} guard;

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(fileno(stream));
}

/*
 * Windows calls this on a thread of its own, and removes no file that is open. So the job is left to wind itself up,
 * and host_guard() then ends the program. A second Ctrl-C ends it at once.
 */
static BOOL WINAPI on_interruption(DWORD event) {
    g_mutex_lock(&guard.lock);
    bool winds_up = guard.job && !guard.is_interrupted;
    if (winds_up)
        sheetdoku_job_cancel(guard.job);
    guard.is_interrupted = true;
    g_mutex_unlock(&guard.lock);
    /* When its window is closed, a program ends as soon as this returns, or after a few seconds. */
    if (winds_up && event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return winds_up;
}

void host_guard(SheetdokuJob *job) {
    g_mutex_lock(&guard.lock);
    if (guard.is_interrupted)
        ExitProcess(STATUS_CONTROL_C_EXIT);
    guard.job = job;
    g_mutex_unlock(&guard.lock);
}

static void print_for_glib(const char *text) {
    host_print(text);
}

void host_prepare(void) {
    _setmode(fileno(stdin), O_BINARY);
    _setmode(fileno(stdout), O_BINARY);
    _setmode(fileno(stderr), O_BINARY);
    g_set_print_handler(print_for_glib);
    /* GLib would otherwise change letter case by the user's language, in which I may not be the capital of i. */
    g_setenv("LC_ALL", "C", TRUE);
    SetConsoleCtrlHandler(on_interruption, TRUE);
}

/* isatty() is true of NUL too. */
bool host_is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* The shell sets the mode back when the program ends. */
bool host_shows_colours(void) {
    DWORD mode;
    return GetConsoleMode(handle_of(stdout), &mode) &&
           SetConsoleMode(handle_of(stdout), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Appends the next line, or nothing if it starts with Ctrl-Z. */
static bool read_typed_line(GString *typed) {
    wchar_t line[TYPED_UNITS];
    DWORD count = 0;
    if (!ReadConsoleW(handle_of(stdin), line, TYPED_UNITS, &count, NULL) || !count)
        return false;
    g_autofree char *text = g_utf16_to_utf8(line, line[0] == CONTROL_Z ? 0 : (glong)count, NULL, NULL, NULL);
    if (text)
        g_string_append(typed, text);
    return text != NULL;
}

static ptrdiff_t read_console(void *buffer, size_t size) {
    static GString *typed;
    if (!typed)
        typed = g_string_new("");
    if (!typed->len && !read_typed_line(typed)) {
        errno = EINTR;
        return -1;
    }
    size_t count = MIN(size, typed->len);
    memcpy(buffer, typed->str, count);
    g_string_erase(typed, 0, (gssize)count);
    return (ptrdiff_t)count;
}

ptrdiff_t host_read(void *buffer, size_t size) {
    if (host_is_terminal(stdin))
        return read_console(buffer, size);
    size_t count = fread(buffer, 1, size, stdin);
    return ferror(stdin) ? -1 : (ptrdiff_t)count;
}

static bool write_console(FILE *stream, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    glong count = 0;
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, &count, NULL);
    DWORD written;
    return WriteConsoleW(handle_of(stream), units, (DWORD)count, &written, NULL);
}

bool host_print(const char *text) {
    /* Asking is slow, and there may be a million results. */
    static int is_console = -1;
    if (is_console < 0)
        is_console = host_is_terminal(stdout);
    return is_console ? fflush(stdout) == 0 && write_console(stdout, text) : fputs(text, stdout) >= 0;
}

void host_say(const char *text) {
    DWORD written;
    if (host_is_terminal(stderr))
        write_console(stderr, text);
    else
        WriteFile(handle_of(stderr), text, (DWORD)strlen(text), &written, NULL);
}

bool host_reader_has_left(void) {
    return GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE;
}

char **host_expand(const char *word) {
    return wildcards_expand(word);
}

void host_hold_window(void) {
    DWORD process;
    if (!host_is_terminal(stdin) || !host_is_terminal(stderr) || GetConsoleProcessList(&process, 1) != 1)
        return;
    fflush(stderr);
    host_say("\nThis program takes typed commands. To type one, open its folder, click the address bar at the top,\n"
             "type cmd and press Enter. README.txt in that folder has commands to begin with.\n\n"
             "Press Enter to close this window.\n");
    char key;
    read_console(&key, sizeof key);
}

#endif
