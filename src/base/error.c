#include "base/error.h"

#include "base/words.h"

typedef struct {
    const char *option;
} SheetdokuErrorPrivate;

static void failure_private_init(SheetdokuErrorPrivate *extra) {
    extra->option = NULL;
}

static void failure_private_copy(const SheetdokuErrorPrivate *from, SheetdokuErrorPrivate *to) {
    *to = *from;
}

static void failure_private_clear(SheetdokuErrorPrivate *extra) {
    (void)extra;
}

GQuark failure_quark(void);
G_DEFINE_EXTENDED_ERROR(SheetdokuError, failure)

void error_set_option(GError **error, FailureCode code, const char *option, const char *format, ...) {
    if (!error || *error)
        return;
    va_list arguments;
    va_start(arguments, format);
    *error = g_error_new_valist(failure_quark(), (int)code, MSG(format), arguments);
    va_end(arguments);
    failure_get_private(*error)->option = option;
}

void error_name_option(GError **error, const char *option) {
    if (error && *error)
        failure_get_private(*error)->option = option;
}

const char *error_option(const GError *error) {
    return failure_get_private(error)->option;
}
