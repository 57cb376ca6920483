#include "cli/host.h"

#ifndef _WIN32

#include <fcntl.h>
#include <glib.h>
#include <locale.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static SheetdokuJob *_Atomic guarded_job;

static void on_signal(int number) {
    SheetdokuJob *job = guarded_job;
    if (job)
        sheetdoku_job_abandon(job); // NOLINT(bugprone-signal-handler): it only calls unlink() and rmdir()
    signal(number, SIG_DFL);
    raise(number);
}

/* A new file takes the lowest free descriptor, and would then get what is printed. Using these still fails. */
static void occupy_closed_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void host_prepare(void) {
    occupy_closed_descriptors();
    /* The user's own language would get into GLib's messages and help. */
    setlocale(LC_CTYPE, "C.UTF-8");
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (signal(endings[i], on_signal) == SIG_IGN)
            signal(endings[i], SIG_IGN);
    /* A limit on file size then fails the write, like a full disk, instead of ending the program. */
    signal(SIGXFSZ, SIG_IGN);
}

void host_guard(SheetdokuJob *job) {
    guarded_job = job;
}

bool host_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool host_shows_colours(void) {
    return true;
}

ptrdiff_t host_read(void *buffer, size_t size) {
    size_t count = fread(buffer, 1, size, stdin);
    return ferror(stdin) ? -1 : (ptrdiff_t)count;
}

bool host_print(const char *text) {
    return fputs(text, stdout) >= 0;
}

void host_say(const char *text) {
    dprintf(STDERR_FILENO, "%s", text);
}

/* SIGPIPE would have ended the program. */
bool host_reader_has_left(void) {
    return false;
}

char **host_expand(const char *word) {
    return g_strdupv((char *[]){(char *)word, NULL});
}

void host_hold_window(void) {
}

#endif
