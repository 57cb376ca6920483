/* The process's standard streams, and its exit status. */
#pragma once

#include "sheetdoku.h"

#include <glib.h>

/* Call it before anything is printed. */
void console_prepare(void);

/* Prints a message. Unless `status` is SHEETDOKU_DONE, it begins with the program's name. */
void console_say(SheetdokuStatus status, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Prints a message, and is false: `return console_fail(...)`. */
#define console_fail(...) (console_say(SHEETDOKU_FAILED, __VA_ARGS__), false)

/* Makes a job read "-" from standard input, and print all that it gives. */
void console_attach(SheetdokuJob *job);

/* The exit status for work that ended so, once it is sure that standard output was written. */
int console_finish(SheetdokuStatus status);
