/* Class lists as teachers keep them. */
#include "fixtures.h"

#include "classroom/roster.h"

/* What came of reading a roster. */
typedef struct {
    char *pupils; /* "Ada/easy; Ben", or NULL after a failure */
    char *notes;  /* on lines of their own */
    GError *error;
} RosterOutcome;

static void roster_outcome_clear(RosterOutcome *outcome) {
    g_free(outcome->pupils);
    g_free(outcome->notes);
    g_clear_error(&outcome->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RosterOutcome, roster_outcome_clear)

static char *list_pupils(const GArray *pupils) {
    GString *list = g_string_new("");
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        g_string_append_printf(list, "%s%s", i ? "; " : "", pupil->name);
        if (pupil->level != LEVEL_ANY)
            g_string_append_printf(list, "/%s", level_names[pupil->level]);
    }
    return g_string_free(list, FALSE);
}

static RosterOutcome read_source(Source *source, const char *sheet_name) {
    RosterOutcome outcome = {0};
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) pupils = roster_read(source, sheet_name, notes, &outcome.error);
    assert_int_equal(pupils == NULL, outcome.error != NULL);
    g_ptr_array_add(notes, NULL);
    outcome.notes = g_strjoinv("\n", (char **)notes->pdata);
    outcome.pupils = pupils ? list_pupils(pupils) : NULL;
    return outcome;
}

static RosterOutcome read_text(const char *file_name, const char *text) {
    g_autoptr(Source) source = source_of(file_name, text, strlen(text));
    return read_source(source, NULL);
}

static RosterOutcome read_table(Table *table, const char *sheet_name) {
    return read_source(&(Source){.csv = table}, sheet_name);
}

static void assert_outcome(const RosterOutcome *outcome, const char *pupils, const char *notes) {
    assert_string_equal(outcome->pupils ? outcome->pupils : outcome->error->message, pupils);
    assert_string_equal(outcome->notes, notes);
}

static void assert_read(const char *file_name, const char *text, const char *pupils, const char *notes) {
    g_auto(RosterOutcome) outcome = read_text(file_name, text);
    assert_outcome(&outcome, pupils, notes);
}

static void assert_refused(const char *file_name, const char *text, FailureCode code, const char *message_start) {
    g_auto(RosterOutcome) outcome = read_text(file_name, text);
    assert_non_null(outcome.error);
    assert_int_equal(outcome.error->code, code);
    g_autofree char *start = g_strndup(outcome.error->message, strlen(message_start));
    assert_string_equal(start, message_start);
}

static void headers_name_the_columns(void **state) {
    static const char *const rosters[] = {
        "Name,Level\nAda King,MEDIUM\nBen Ode,\n",
        "No;Pupil's name;Difficulty\n1;Ada King;Medium\n\n2;Ben Ode;\n",
        "Surname,First name,Level\nKing,Ada,medium\nOde,Ben,\n",
        "Name,Surname,Level\nAda,King,medium\nBen,Ode,\n",
        "Name,First name,Level\nKing,Ada,medium\nOde,Ben,\n",
        "Student,Name,Level\n17,Ada King,medium\n18,Ben Ode,\n",
        "Name,Name,Level\nAda King,Mrs King,medium\nBen Ode,Mr Ode,\n",
        "First\tLast\tThis week\r\nAda\tKing\tmedium\r\nBen\tOde\t\r\n",
        "Class 5\n\nPupils\nName,Seat,Level\n  Ada   King ,3,medium\nBen Ode,4,\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rosters); i++) {
        assert_read("roster.csv", rosters[i], "Ada King/medium; Ben Ode", "");
        assert_read("roster.txt", rosters[i], "Ada King/medium; Ben Ode", "");
    }
}

static void a_list_is_cut_at_commas_only_for_levels(void **state) {
    assert_read("roster.txt", "King, Ada\n\nOde, Ben\n", "King, Ada; Ode, Ben", "");
    assert_read("roster.txt", "King, Ada, hard\nOde, Ben,\n", "King, Ada/hard; Ode, Ben", "");
    assert_read("roster.txt", "Name, Level\nKing, Ada, expert\n", "King, Ada/expert", "");
}

static void columns_are_guessed_without_a_header(void **state) {
    assert_read("roster.csv", "1,Ada,ada@example.org,A,beginner\n2,Ben,ben@example.org,B,\n", "Ada/beginner; Ben", "");
    assert_read("roster.csv", "Ada,Child\nBen,Last\nCy,Ode\n", "Ada Child; Ben Last; Cy Ode",
                "it has no header, so two columns were joined as first and last names. If that is wrong, put \"Name\" "
                "above the names.");
}

static void titles_are_left_out_with_a_note(void **state) {
    static const char *const rosters[] = {"Year five\nAda\nBen\n", "# mine\nAda\nBen\n", "Owls:\nAda\nBen\n",
                                          "5b\n\nAda\nBen\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(rosters); i++)
        assert_read("roster.txt", rosters[i], "Ada; Ben",
                    "row 1 was taken for a title. If it is a pupil, put \"Name\" above it.");
    assert_read("roster.txt", "Cy\n\nAda\nBen\n", "Cy; Ada; Ben", "");
}

static void rows_without_a_name_are_left_out_with_a_note(void **state) {
    assert_read("roster.csv", "Name,Level\nAda,easy\n,hard\nName,Level\nBen,\n", "Ada/easy; Ben",
                "row 3 has no pupil's name, and was left out.\nrow 4 has no pupil's name, and was left out.");
}

static void faulty_rosters_are_refused(void **state) {
    assert_refused("roster.csv", "Name,Level\nAda,easy\nBen,extreme\n", FAIL_CONTENT,
                   "row 3 has the level \"extreme\"");
    assert_refused("roster.txt", "\n \n", FAIL_CONTENT, "it holds no names.");
    assert_refused("roster.txt", "Name\n", FAIL_CONTENT, "it holds no names under its header.");
    assert_refused("roster.txt", "1\n2\n", FAIL_CONTENT, "it holds no names. Put \"Name\"");
    assert_refused("roster.csv", "Ada,King,Owls\nBen,Ode,Larks\n", FAIL_CONTENT, "it has several columns of words");
}

static char *repeated(const char *text, int times) {
    GString *whole = g_string_new("");
    for (int i = 0; i < times; i++)
        g_string_append(whole, text);
    return g_string_free(whole, FALSE);
}

static void limits_are_kept_exactly(void **state) {
    g_autofree char *longest_name = repeated("é", 200);
    g_autofree char *too_long_name = repeated("é", 201);
    assert_read("roster.txt", longest_name, longest_name, "");
    assert_refused("roster.txt", too_long_name, FAIL_LIMIT, "row 1 has a name of more than 200 characters.");

    g_autofree char *largest_class = repeated("Ada\n", 2000);
    g_autofree char *too_large_class = repeated("Ada\n", 2001);
    g_autofree char *too_many_lines = repeated("Ada\n", 8000);
    g_autofree char *all_but_last = repeated("Ada; ", 1999);
    g_autofree char *all_pupils = g_strconcat(all_but_last, "Ada", NULL);
    assert_read("roster.txt", largest_class, all_pupils, "");
    assert_refused("roster.txt", too_large_class, FAIL_LIMIT, "it has more than the limit of 2,000 pupils.");
    assert_refused("roster.txt", too_many_lines, FAIL_LIMIT, "it is too long for a class list");
}

static Sheet *add_list(Table *table, const char *sheet_name, const char *const *texts) {
    Sheet *sheet = table_add_sheet(table, sheet_name);
    for (int row = 0; texts[row]; row++)
        put_text(sheet, (Address){row, 0}, texts[row]);
    return sheet;
}

static void the_first_visible_sheet_with_a_header_is_read_unless_one_is_named(void **state) {
    g_autoptr(Table) table = table_new();
    add_list(table, "Old", NAMES("Name", "Zed"))->hidden = true;
    add_list(table, "Helpers", NAMES("Cy"));
    add_list(table, "Owls", NAMES("Name", "Ada", "Ben"));
    g_auto(RosterOutcome) unnamed = read_table(table, NULL);
    assert_outcome(&unnamed, "Ada; Ben", "read the sheet \"Owls\", not \"Helpers\"; ‹sheet› picks another.");
    g_auto(RosterOutcome) named = read_table(table, "helpers");
    assert_outcome(&named, "Cy", "");
    g_auto(RosterOutcome) misnamed = read_table(table, "Larks");
    assert_outcome(&misnamed, "there is no sheet \"Larks\".", "");
    assert_string_equal(error_option(misnamed.error), "sheet");
}

static void a_number_may_be_a_name_but_an_uncalculated_formula_may_not(void **state) {
    g_autoptr(Table) table = table_new();
    Sheet *sheet = add_list(table, "Owls", NAMES("Name"));
    put_number(sheet, (Address){1, 0}, 1042);
    g_auto(RosterOutcome) numbered = read_table(table, NULL);
    assert_outcome(&numbered, "1042", "");
    sheet_add(sheet, (Address){2, 0})->type = CELL_UNCALCULATED;
    sheet_finish(sheet);
    g_auto(RosterOutcome) uncalculated = read_table(table, NULL);
    assert_int_equal(uncalculated.error->code, FAIL_CONTENT);
    assert_true(g_str_has_prefix(uncalculated.error->message, "A3 is a formula with no stored result."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_name_the_columns),
        cmocka_unit_test(a_list_is_cut_at_commas_only_for_levels),
        cmocka_unit_test(columns_are_guessed_without_a_header),
        cmocka_unit_test(titles_are_left_out_with_a_note),
        cmocka_unit_test(rows_without_a_name_are_left_out_with_a_note),
        cmocka_unit_test(faulty_rosters_are_refused),
        cmocka_unit_test(limits_are_kept_exactly),
        cmocka_unit_test(the_first_visible_sheet_with_a_header_is_read_unless_one_is_named),
        cmocka_unit_test(a_number_may_be_a_name_but_an_uncalculated_formula_may_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
