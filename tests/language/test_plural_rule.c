/* A catalogue's Plural-Forms chooses the form that the same expression does in C. */
#include "support/assertions.h"

#include "language/plural_rule.h"

#define ARABIC (n == 0 ? 0 : n == 1 ? 1 : n == 2 ? 2 : n % 100 >= 3 && n % 100 <= 10 ? 3 : n % 100 >= 11 ? 4 : 5)
#define POLISH (n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2)
#define ARITHMETIC (!(n % 10 - n % 10 / 2 * 2) + (n != 7))

#define ASSERT_AS_IN_C(count, expression)                                                                  \
    do {                                                                                                   \
        PluralRule rule;                                                                                   \
        assert_true(plural_rule_parse(&rule, "nplurals=" #count "; plural=" G_STRINGIFY(expression) ";")); \
        assert_int_equal(rule.form_count, count);                                                          \
        for (long n = 0; n < 2500; n++)                                                                    \
            assert_int_equal(plural_rule_form(&rule, n), expression);                                      \
    } while (0)

static void every_count_has_the_form_that_c_gives_it(void **state) {
    ASSERT_AS_IN_C(1, 0);
    ASSERT_AS_IN_C(2, n > 1);
    ASSERT_AS_IN_C(3, POLISH);
    ASSERT_AS_IN_C(6, ARABIC);
    ASSERT_AS_IN_C(3, ARITHMETIC);
}

static void a_rule_that_could_choose_no_form_is_refused(void **state) {
    static const char *const texts[] = {"",
                                        "nplurals=2;",
                                        "nplurals=0; plural=0;",
                                        "nplurals=7; plural=0;",
                                        "nplurals=2; plural=n;",
                                        "nplurals=2; plural=0-1;",
                                        "nplurals=2; plural=(n != 1;",
                                        "nplurals=2; plural=n ? 1;",
                                        "nplurals=2; plural=n != 1; and more",
                                        "nplurals=INTEGER; plural=EXPRESSION;"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (plural_rule_parse(&(PluralRule){0}, texts[i]))
            fail_msg("\"%s\" was taken", texts[i]);
}

static void division_by_zero_and_great_depth_do_no_harm(void **state) {
    PluralRule rule;
    assert_true(plural_rule_parse(&rule, "nplurals=2; plural=1/n + n%0;"));
    assert_int_equal(plural_rule_form(&rule, 0), 0);
    g_autofree char *brackets = g_strnfill(1000000, '(');
    g_autofree char *deep = g_strconcat("nplurals=2; plural=", brackets, NULL);
    assert_false(plural_rule_parse(&rule, deep));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_count_has_the_form_that_c_gives_it),
        cmocka_unit_test(a_rule_that_could_choose_no_form_is_refused),
        cmocka_unit_test(division_by_zero_and_great_depth_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
