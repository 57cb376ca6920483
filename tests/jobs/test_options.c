/* The tables of jobs and options, and what setting an option accepts. */
#include "jobs/jobs.h"

static const SheetdokuOptionInfo *option_called(const char *name) {
    const SheetdokuOptionInfo *option;
    for (size_t i = 0; (option = sheetdoku_option_info(i)); i++)
        if (g_str_equal(option->name, name))
            break;
    return option;
}

static void every_command_is_a_job(void **state) {
    g_autoptr(GString) names = g_string_new("");
    const SheetdokuJobInfo *info;
    for (size_t i = 0; (info = sheetdoku_job_info(i)); i++) {
        SheetdokuJob *job = sheetdoku_job_new(info->name);
        assert_non_null(job);
        sheetdoku_job_free(job);
        g_string_append_printf(names, "%s ", info->name);
    }
    assert_string_equal(names->str, "generate book convert mask shuffle locate check solve hint grade template lesson "
                                    "class mark roster cells kinds words ");
    assert_null(sheetdoku_job_new("bake"));
    assert_null(sheetdoku_job_new(NULL));
}

static void assert_takes_its_values(SheetdokuJob *job, const SheetdokuOptionInfo *option) {
    for (const char *const *choice = option->choices; choice && *choice; choice++) {
        g_autofree char *shouted = g_ascii_strup(*choice, -1);
        assert_int_equal(sheetdoku_job_set(job, option->name, shouted), SHEETDOKU_OK);
    }
    if (option->type == SHEETDOKU_NUMBER) {
        g_autofree char *most = g_strdup_printf("%d", option->most);
        g_autofree char *beyond = g_strdup_printf("%lld", option->most + 1LL);
        assert_int_equal(sheetdoku_job_set(job, option->name, most), SHEETDOKU_OK);
        assert_int_equal(sheetdoku_job_set(job, option->name, beyond), SHEETDOKU_ERROR_USAGE);
    }
    if (option->type == SHEETDOKU_CHOICE || option->type == SHEETDOKU_NUMBER || option->type == SHEETDOKU_SWITCH) {
        assert_int_equal(sheetdoku_job_set(job, option->name, "perhaps"), SHEETDOKU_ERROR_USAGE);
        assert_string_equal(sheetdoku_job_error(job)->option, option->name);
    }
}

static void the_table_says_what_each_job_takes(void **state) {
    const SheetdokuOptionInfo *option;
    for (size_t i = 0; (option = sheetdoku_option_info(i)); i++) {
        int takers = 0;
        const SheetdokuJobInfo *info;
        for (size_t j = 0; (info = sheetdoku_job_info(j)); j++) {
            SheetdokuJob *job = sheetdoku_job_new(info->name);
            bool has = sheetdoku_job_has_option(info->name, option->name);
            assert_int_equal(sheetdoku_job_set(job, option->name, NULL), has ? SHEETDOKU_OK : SHEETDOKU_ERROR_USAGE);
            if (has)
                assert_takes_its_values(job, option);
            takers += has;
            sheetdoku_job_free(job);
        }
        assert_int_not_equal(takers, 0);
    }
    assert_true(option_called("output")->repeats);
    assert_false(sheetdoku_job_has_option("solve", "colour"));
}

static void every_listed_template_can_be_made(void **state) {
    const SheetdokuJobInfo *info = sheetdoku_job_info(0);
    for (size_t i = 1; !g_str_equal(info->name, "template"); i++)
        info = sheetdoku_job_info(i);
    int count = 0;
    for (const char *const *name = info->input_choices; *name; name++, count++) {
        g_autofree char *words = g_strdup_printf("%s %s output=made.xlsx", info->name, *name);
        g_autoptr(Transcript) made = job_done(words, NULL, SHEETDOKU_DONE);
        assert_non_null(transcript_file(made, "made.xlsx"));
    }
    assert_int_equal(count, 8);
}

static void a_refused_value_changes_nothing_and_null_unsets(void **state) {
    g_autoptr(Transcript) run = transcript_new("generate size=4 seed=1 count=2 json=yes json=no");
    assert_int_equal(sheetdoku_job_set(run->job, "count", "many"), SHEETDOKU_ERROR_USAGE);
    assert_int_equal(sheetdoku_job_set(run->job, "colour", "red"), SHEETDOKU_ERROR_USAGE);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_DONE);
    assert_null(sheetdoku_job_error(run->job));
    assert_int_equal(run->results->len, 2 * sizeof MINI_PUZZLE);

    sheetdoku_job_set(run->job, "count", NULL);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_DONE);
    assert_int_equal(run->results->len, 3 * sizeof MINI_PUZZLE);
    assert_memory_equal(run->results->str, run->results->str + 2 * sizeof MINI_PUZZLE, sizeof MINI_PUZZLE);
}

static void the_number_of_inputs_is_checked(void **state) {
    assert_null(transcript_new("generate in.txt"));
    assert_null(transcript_new("class one.txt two.txt"));
    g_autoptr(Transcript) run = job_done("solve", NULL, SHEETDOKU_FAILED);
    assert_int_equal(sheetdoku_job_error(run->job)->code, SHEETDOKU_ERROR_USAGE);
}

static void a_sentence_spells_an_option_as_the_caller_does(void **state) {
    g_autoptr(Transcript) run = job_done("class in.txt", "Ada\n", SHEETDOKU_FAILED);
    assert_non_null(strstr(sheetdoku_job_error(run->job)->text, "‹output›"));
    sheetdoku_job_spell_option(run->job, "output", "Save as");
    sheetdoku_job_run(run->job);
    assert_non_null(strstr(sheetdoku_job_error(run->job)->text, "add Save as week12"));
}

static void a_mistyped_name_finds_its_nearest(void **state) {
    const char *const names[] = {"generate", "grade", NULL};
    assert_string_equal(sheetdoku_nearest_name("grdae", names), "grade");
    assert_null(sheetdoku_nearest_name("xylophone", names));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_is_a_job),
        cmocka_unit_test(the_table_says_what_each_job_takes),
        cmocka_unit_test(every_listed_template_can_be_made),
        cmocka_unit_test(a_refused_value_changes_nothing_and_null_unsets),
        cmocka_unit_test(the_number_of_inputs_is_checked),
        cmocka_unit_test(a_sentence_spells_an_option_as_the_caller_does),
        cmocka_unit_test(a_mistyped_name_finds_its_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
