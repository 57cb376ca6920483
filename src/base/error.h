/* Failures are GErrors whose message a user can act on: the cause, then what to do. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SHEETDOKU_ERROR (g_quark_from_static_string("sheetdoku"))

void error_set(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets `error` unless an earlier failure already has, and is false: `return fail(error, ...)`. */
#define fail(error, ...) (error_set(error, __VA_ARGS__), false)
