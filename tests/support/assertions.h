/* Assertions about texts and failures that the caller would otherwise have to free. */
#pragma once

#include "support/unit.h"

#include "base/error.h"

/* Frees the text. */
static inline void assert_new_text(char *text, const char *wanted) {
    assert_non_null(text);
    assert_string_equal(text, wanted);
    g_free(text);
}

/* Clears the error. `option` is NULL if none would mend it; `message` is NULL for any. */
static inline void assert_failure(GError **error, FailureCode code, const char *option, const char *message) {
    if (!*error) {
        fail_msg("Nothing failed.");
        return;
    }
    if (message)
        assert_string_equal((*error)->message, message);
    assert_int_equal((*error)->code, code);
    assert_string_equal(error_option(*error) ? error_option(*error) : "(none)", option ? option : "(none)");
    g_clear_error(error);
}
