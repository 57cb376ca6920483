#include "cli/console.h"

#include "cli/progress.h"

#include <stdio.h>

static ExitStatus earned = EXIT_FINE;

void console_raise(ExitStatus status) {
    earned = MAX(earned, status);
}

ExitStatus console_status(void) {
    return earned;
}

void console_say(ExitStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GString *spelt = g_string_new(message);
    g_string_replace(spelt, "‹output›", "-o", 0);
    g_string_replace(spelt, "‹", "--", 0);
    g_string_replace(spelt, "›", "", 0);
    g_free(message);
    message = g_string_free(spelt, FALSE);
    progress_hide();
    fflush(stdout);
    fprintf(stderr, "%s%s\n", status == EXIT_FINE ? "" : "sheetdoku: ", message);
    console_raise(status);
}

const char *plural(long count) {
    return count == 1 ? "" : "s";
}
