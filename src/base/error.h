/*
 * A failure is a GError with a code, a sentence that gives the cause and then what to do, and perhaps the option that
 * would mend it. Code decides by the code, never by the sentence. A sentence names an option as ‹force›, which each
 * face of the library spells in its own way.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* sheetdoku.h publishes these under the same numbers, and says what each means. */
typedef enum {
    FAIL_USAGE = 1,
    FAIL_CANNOT_READ,
    FAIL_ENCODING,
    FAIL_FILE_TYPE,
    FAIL_DAMAGED,
    FAIL_NEWER_FORMAT,
    FAIL_CONTENT,
    FAIL_LIMIT,
    FAIL_IMPOSSIBLE,
    FAIL_GAVE_UP,
    FAIL_DOES_NOT_FIT,
    FAIL_MISSING_FONT,
    FAIL_EXISTS,
    FAIL_CANNOT_WRITE,
    FAIL_CANCELLED,
    FAIL_INTERNAL,
} FailureCode;

/*
 * Sets `error` unless an earlier failure already has. `option` is a name that lasts for ever, or NULL. The format is
 * looked up as by MSG().
 */
void error_set_option(GError **error, FailureCode code, const char *option, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define error_set(error, code, ...) error_set_option(error, code, NULL, __VA_ARGS__)

/* The same, and false: `return fail(error, ...)`. */
#define fail(error, code, ...) (error_set(error, code, __VA_ARGS__), false)
#define fail_option(error, code, option, ...) (error_set_option(error, code, option, __VA_ARGS__), false)

/* Says which option would mend a failure that has been set. */
void error_name_option(GError **error, const char *option);

/* The option that would mend a failure, or NULL. */
const char *error_option(const GError *error);
