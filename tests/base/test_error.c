/* Failures: a code, a sentence, and the option that would mend it. */
#include "support/assertions.h"

#include "sheetdoku.h"

static void a_failure_has_a_code_a_sentence_and_perhaps_an_option(void **state) {
    GError *error = NULL;
    assert_false(fail(&error, FAIL_LIMIT, "%d is over %s.", 12, "100%"));
    assert_failure(&error, FAIL_LIMIT, NULL, "12 is over 100%.");
    assert_false(fail_option(&error, FAIL_EXISTS, "force", "add ‹force›."));
    assert_failure(&error, FAIL_EXISTS, "force", "add ‹force›.");
}

static void the_first_failure_stays(void **state) {
    GError *error = NULL;
    error_set(&error, FAIL_DAMAGED, "the cause.");
    error_set_option(&error, FAIL_CANNOT_WRITE, "output", "a consequence.");
    assert_failure(&error, FAIL_DAMAGED, NULL, "the cause.");
}

static void a_caller_need_not_ask_why(void **state) {
    assert_false(fail_option(NULL, FAIL_USAGE, "size", "no."));
}

static void code_and_option_survive_a_copy_and_a_prefix(void **state) {
    GError *error = NULL;
    error_set_option(&error, FAIL_ENCODING, "encoding", "it is not text.");
    GError *copy = g_error_copy(error);
    g_error_free(error);
    g_prefix_error(&copy, "a.txt: ");
    assert_failure(&copy, FAIL_ENCODING, "encoding", "a.txt: it is not text.");
}

static void the_public_codes_are_the_same_numbers(void **state) {
    static const int codes[][2] = {
        {FAIL_USAGE, SHEETDOKU_ERROR_USAGE},
        {FAIL_CANNOT_READ, SHEETDOKU_ERROR_CANNOT_READ},
        {FAIL_ENCODING, SHEETDOKU_ERROR_ENCODING},
        {FAIL_FILE_TYPE, SHEETDOKU_ERROR_FILE_TYPE},
        {FAIL_DAMAGED, SHEETDOKU_ERROR_DAMAGED},
        {FAIL_NEWER_FORMAT, SHEETDOKU_ERROR_NEWER_FORMAT},
        {FAIL_CONTENT, SHEETDOKU_ERROR_CONTENT},
        {FAIL_LIMIT, SHEETDOKU_ERROR_LIMIT},
        {FAIL_IMPOSSIBLE, SHEETDOKU_ERROR_IMPOSSIBLE},
        {FAIL_GAVE_UP, SHEETDOKU_ERROR_GAVE_UP},
        {FAIL_DOES_NOT_FIT, SHEETDOKU_ERROR_DOES_NOT_FIT},
        {FAIL_MISSING_FONT, SHEETDOKU_ERROR_MISSING_FONT},
        {FAIL_EXISTS, SHEETDOKU_ERROR_EXISTS},
        {FAIL_CANNOT_WRITE, SHEETDOKU_ERROR_CANNOT_WRITE},
        {FAIL_CANCELLED, SHEETDOKU_ERROR_CANCELLED},
        {FAIL_INTERNAL, SHEETDOKU_ERROR_INTERNAL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(codes); i++) {
        assert_int_equal(codes[i][0], i + 1);
        assert_int_equal(codes[i][1], i + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_has_a_code_a_sentence_and_perhaps_an_option),
        cmocka_unit_test(the_first_failure_stays),
        cmocka_unit_test(a_caller_need_not_ask_why),
        cmocka_unit_test(code_and_option_survive_a_copy_and_a_prefix),
        cmocka_unit_test(the_public_codes_are_the_same_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
