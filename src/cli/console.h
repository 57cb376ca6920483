/* Messages on standard error, and the exit status that the run has earned so far. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    EXIT_FINE,
    EXIT_FAULT,  /* the files were read, and something in them is wrong or absent */
    EXIT_UNDONE, /* the job could not be done */
} ExitStatus;

#define OUTPUT_FAILURE "standard output cannot be written. Check that the disk has room."

/* Prints a message, and raises the exit status to at least `status`. */
void console_say(ExitStatus status, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Raises the exit status for something that the results already tell. */
void console_raise(ExitStatus status);

ExitStatus console_status(void);

/* "s", or "" for one. */
const char *plural(long count);
