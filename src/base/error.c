#include "base/error.h"

void error_set(GError **error, const char *format, ...) {
    if (!error || *error)
        return;
    va_list arguments;
    va_start(arguments, format);
    *error = g_error_new_valist(SHEETDOKU_ERROR, 0, format, arguments);
    va_end(arguments);
}
