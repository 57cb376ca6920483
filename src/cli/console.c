#include "cli/console.h"

#include "cli/host.h"
#include "cli/progress.h"
#include "cli/terminal.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HELD_BYTES = 1 << 16 };

static bool prints_to_terminal;
static bool a_write_has_failed;

/*
 * libxlsxwriter prints its own account of a full disk, which would stand beside the one message that a user needs.
 * So the C library holds back what goes to `stderr`, while the program's own messages go straight to the descriptor.
 */
void console_prepare(void) {
    static char held[HELD_BYTES];
    host_prepare();
    setvbuf(stderr, held, _IOFBF, sizeof held);
    prints_to_terminal = host_is_terminal(stdout);
}

void console_say(SheetdokuStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *harmless = terminal_harmless(g_strdelimit(message, "\n", ' '));
    g_autofree char *line = g_strconcat(status == SHEETDOKU_DONE ? "" : "sheetdoku: ", harmless, "\n", NULL);
    progress_hide();
    fflush(stdout);
    host_say(line);
}

static bool flush_output(void) {
    return fflush(stdout) == 0 && !ferror(stdout);
}

static ptrdiff_t read_input(void *data, void *buffer, size_t size) {
    (void)data;
    if (!host_is_terminal(stdin))
        return host_read(buffer, size);
    progress_hold(true);
    ptrdiff_t count = host_read(buffer, size);
    progress_hold(false);
    return count;
}

static bool print_text(const char *text) {
    if (prints_to_terminal)
        progress_hide();
    return host_print(text);
}

static bool print_result(const SheetdokuResult *result, void *data) {
    (void)data;
    g_autofree char *text = terminal_harmless(result->text);
    return print_text(text);
}

static bool print_grid(const SheetdokuGrid *grid, void *data) {
    (void)data;
    g_autofree char *text = terminal_grid(grid);
    return print_text(text);
}

static bool print_message(const SheetdokuMessage *message, void *data) {
    (void)data;
    a_write_has_failed |= message->code == SHEETDOKU_ERROR_CANNOT_WRITE;
    if (message->code != SHEETDOKU_NOTE_CHART || host_is_terminal(stderr))
        console_say(message->status, "%s", message->text);
    return true;
}

/* No file is saved unless the results have reached standard output. */
static bool show_progress(const SheetdokuProgress *progress, void *data) {
    (void)data;
    progress_set(progress->share);
    return progress->stage != SHEETDOKU_SAVING || flush_output();
}

void console_attach(SheetdokuJob *job) {
    struct stat input;
    uint64_t length = fstat(STDIN_FILENO, &input) == 0 && S_ISREG(input.st_mode) ? (uint64_t)input.st_size : 0;
    sheetdoku_job_provide_reader(job, "-", read_input, NULL, length);
    sheetdoku_job_on_result(job, print_result, NULL);
    sheetdoku_job_on_message(job, print_message, NULL);
    sheetdoku_job_on_progress(job, show_progress, NULL);
    if (prints_to_terminal)
        sheetdoku_job_on_grid(job, print_grid, NULL);
}

int console_finish(SheetdokuStatus status) {
    /* Only a failure of standard output makes the program cancel a job. */
    if (status == SHEETDOKU_CANCELLED || (!flush_output() && status != SHEETDOKU_FAILED)) {
        if (!host_reader_has_left())
            console_say(SHEETDOKU_FAILED, "standard output cannot be written. Check that the disk has room.");
        status = SHEETDOKU_FAILED;
    }
    /* What was held back is printed on exit, unless it is the account of a failure that the user has been told. */
    if (a_write_has_failed)
        close(STDERR_FILENO);
    return (int)status;
}
