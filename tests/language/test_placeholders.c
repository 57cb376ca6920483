/* A translation becomes a format, so it passes only if printf would take the same arguments for it. */
#include "support/assertions.h"

#include "language/placeholders.h"

static const SentenceUse format = {.is_format = true};
static const SentenceUse plural = {.is_format = true, .is_counted = true};
static const SentenceUse fields = {.has_fields = true};
static const SentenceUse plural_fields = {.has_fields = true, .is_counted = true};

static void assert_passes(const char *english, const char *translation, SentenceUse use) {
    g_autoptr(GError) error = NULL;
    if (!placeholders_check(english, translation, use, &error))
        fail_msg("\"%s\": %s", translation, error->message);
}

static void assert_refused(const char *english, const char *translation, SentenceUse use, const char *cause) {
    g_autoptr(GError) error = NULL;
    if (placeholders_check(english, translation, use, &error) || !g_strrstr(error->message, cause))
        fail_msg("\"%s\": %s", translation, error ? error->message : "it passes");
}

static void numbered_placeholders_may_move_and_repeat(void **state) {
    assert_passes("%s has %ld", "%2$ld: %1$s, %1$s, 100%%", format);
    assert_passes("%2$.1f of %1$s", "%s %.1f", format);
}

static void other_arguments_are_refused(void **state) {
    assert_refused("%s has %d", "%d: %s", format, "placeholder 1 is %d, but %s");
    assert_refused("%ld", "%d", format, "placeholder 1 is %d, but %ld");
    assert_refused("%s has %d", "%s", format, "lacks placeholder 2");
    assert_refused("Easy", "%s", format, "more placeholders");
    assert_refused("%s", "%s%s%s%s%s%s%s%s%s%s%s", format, "more placeholders");
    assert_refused("%s %s", "%2$s %s", format, "all of them must be");
    assert_refused("%s", "%1$s %1$d", format, "in two ways");
    assert_refused("%d", "%99999d", format, "placeholder 1 is");
    static const char *const no_placeholders[] = {"%n", "%*d", "50%", "50 % of", "%0$d", "%1$"};
    for (size_t i = 0; i < G_N_ELEMENTS(no_placeholders); i++)
        assert_refused("%d", no_placeholders[i], format, "begins no placeholder");
}

static void a_plural_form_may_leave_out_only_a_number_at_the_end(void **state) {
    assert_passes("%s has %d squares", "%s has a square", plural);
    assert_refused("%d squares of %s", "a square of %2$s", plural, "lacks placeholder 1");
    assert_refused("%s are wrong", "it is wrong", plural, "lacks placeholder 1");
}

static void fields_keep_their_names(void **state) {
    assert_passes("{name} has {count}", "{count}: 100% {name}", fields);
    assert_passes("{count} squares", "a square", plural_fields);
    assert_refused("{count} squares", "a square", fields, "lacks the placeholder {count}");
    assert_refused("{name}", "{Name}", fields, "the placeholder {Name}, which the English lacks");
    assert_refused("{name}", "{name} {name", fields, "the placeholder {name,");
}

static void options_keep_their_names(void **state) {
    assert_passes("‹%s› takes %d", "%2$d: ‹%1$s›", format);
    assert_passes("Easy", "‹Leicht›", format);
    assert_refused("Add ‹force›.", "‹erzwingen›", format, "the placeholder ‹erzwingen›");
    assert_refused("Add ‹force›.", "--force", format, "lacks the placeholder ‹force›");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbered_placeholders_may_move_and_repeat),
        cmocka_unit_test(other_arguments_are_refused),
        cmocka_unit_test(a_plural_form_may_leave_out_only_a_number_at_the_end),
        cmocka_unit_test(fields_keep_their_names),
        cmocka_unit_test(options_keep_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
