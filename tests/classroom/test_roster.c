/* Class lists as teachers keep them: what is said of them, what the user can choose, and their limits. */
#include "roster_fixtures.h"

#define OTHER_NAMES "; ‹name-column› picks other names."

static void assert_outcome(const RosterOutcome *outcome, const char *pupils, const char *remarks) {
    assert_pupils_of(outcome, pupils);
    assert_string_equal(outcome->remarks, remarks);
}

static void assert_read(const char *file_name, const char *text, const char *pupils, const char *remarks) {
    g_auto(RosterOutcome) outcome = read_text(file_name, text, NULL);
    assert_outcome(&outcome, pupils, remarks);
}

static void assert_chosen(const char *text, const char *const *name_columns, const char *pupils) {
    for (const char *const *file_name = NAMES("roster.csv", "roster.txt"); *file_name; file_name++) {
        g_auto(RosterOutcome) outcome = read_text(*file_name, text, name_columns);
        assert_pupils_of(&outcome, pupils);
    }
}

static RosterOutcome read_table(Table *table, const char *sheet_name) {
    return read_source(&(Source){.csv = table}, (RosterChoices){.sheet = sheet_name});
}

static void headers_name_the_columns(void **state) {
    assert_pupils_with_each("%s",
                            NAMES("Name,Level\nAda King,MEDIUM\nBen Ode,\n",
                                  "No;Pupil's name;Difficulty\n1;Ada King;Medium\n\n2;Ben Ode;\n",
                                  "Surname,First name,Level\nKing,Ada,medium\nOde,Ben,\n",
                                  "Name,Surname,Level\nAda,King,medium\nBen,Ode,\n",
                                  "Name,First name,Level\nKing,Ada,medium\nOde,Ben,\n",
                                  "First\tLast\tThis week\r\nAda\tKing\tmedium\r\nBen\tOde\t\r\n",
                                  "Class 5\n\nPupils\nName,Seat,Level\n  Ada   King ,3,medium\nBen Ode,4,\n"),
                            "Ada King/medium; Ben Ode");
}

static void a_plain_list_needs_no_remark(void **state) {
    assert_read("roster.txt", "Max\nAda Sample\n\nBen\nMark Page\n", "Max; Ada Sample; Ben; Mark Page", "");
}

static void the_columns_that_were_used_are_named(void **state) {
    assert_read("roster.csv", "ID,Name,Vorname,Stufe,E-Mail\n7,Sample,Ada,leicht,a@example.org\n",
                "Ada Sample/easy <a@example.org> #7",
                "under the header in row 1, read names from columns C (\"Vorname\") and B (\"Name\"), levels from D "
                "(\"Stufe\"), emails from E (\"E-Mail\"), identifiers from A (\"ID\")" OTHER_NAMES);
    assert_read("roster.csv", "1,Ada,a@example.org,A,beginner\n2,Ben,,B,\n", "Ada/beginner <a@example.org>; Ben",
                "it has no header: read names from column B, levels from E, emails from C" OTHER_NAMES);
    assert_says("Ada,Child\nBen,Last\n", "joined as first and last names: read names from columns A and B");
}

static void columns_that_were_passed_over_are_named(void **state) {
    assert_says("Name,Name,Level\nAda Sample,Anne Sample,\n", "column B (\"Name\") may hold names too");
    assert_says("Name,,\nAda Sample,,Cy Muster\nBen Tester,,Di Muster\n", "column C may hold names too");
    assert_says("Name,Email\nSample, Ada,a@example.org\n", "column B (\"Email\") may hold names too");
    assert_says("Name,Niveau\nAda,B1\n", "column B (\"Niveau\") was not read as levels");
    assert_says("Name,Notes\nAda,easy\nBen,absent\nCy,new\n", "column B (\"Notes\") was not read as levels");
}

static void each_row_that_is_left_out_is_named_with_its_reason(void **state) {
    assert_read("roster.csv",
                "Owls\nName,Level\nAda,easy\n,hard\nName,Level\n#N/A,\nGroup 2,\nMr Muster,\n\"Student, Test\",\n"
                "Cy (left),\nBen,\nTotal: 2,\n",
                "Ada/easy; Ben",
                "under the header in row 2, read names from column A (\"Name\"), levels from B (\"Level\")" OTHER_NAMES
                "\n"
                "row 1 (\"Owls\") was left out, since it stands above the header. If it is a pupil, move it below.\n"
                "row 4 (\"hard\") was left out, since it has no pupil's name.\n"
                "row 5 (\"Name\") was left out as a heading.\n"
                "row 6 (\"#N/A\") was left out, since it has an error value in place of a name.\n"
                "row 7 (\"Group 2\") was left out as a title. If it is a pupil, give it a level.\n"
                "row 8 (\"Mr Muster\") was left out as staff or a parent.\n"
                "row 9 (\"Student, Test\") was left out as a test account.\n"
                "row 10 (\"Cy (left)\") was left out as a pupil who has left or is not active.\n"
                "row 12 (\"Total: 2\") was left out as a row of totals, points or dates.");
    assert_says("Name,ID\nAda,1\nAda,1\n", "row 3 (\"Ada\") was left out, since an earlier row has the same");
    assert_says("No,Name\n1,Ada\n2,\n3,\n4,\n5,\n", "each row from 3 to 6 was left out, since it has no pupil's name.");
}

static void titles_are_left_out_without_a_header(void **state) {
    assert_pupils_with_each(
        "%s\nAda\nBen\n",
        NAMES("Year five", "# mine", "Owls:", "5b\n", "Spelling List", "Oak Hill School", "St Mary's"), "Ada; Ben");
    assert_pupils("Cy\n\nAda\nBen\n", "Cy; Ada; Ben");
    assert_pupils("Blue Room\nMax\nMark\n", "Max; Mark");
}

static void a_pupil_who_may_be_none_is_named(void **state) {
    assert_says("Owls\nAda Sample\nBen Tester\n", "row 1 (\"Owls\") was read as a pupil.");
    assert_says("Name,Score\nAda Sample,5\nMax,7\n", "row 3 (\"Max\") was read as a pupil.");
    assert_says("Name,Role\nAda,Student\nBen,Guest\n", "row 3 (\"Ben\") was read as a pupil.");
    assert_says("Ada\nBen\nName\nCy\n", "row 2 (\"Ben\") stands above the header, and was read as a pupil.");
    assert_says("Ada\nAda\n", "row 2 (\"Ada\") has the name of an earlier row");
    assert_says("First,Last\nAda,#REF!\n", "row 2 (\"Ada\") has an error value for part of its name");
    assert_pupils("Name,ID\nAda,1\nAda,2\nAda,-\nAda,-\n", "Ada #1; Ada #2; Ada; Ada");
}

static void the_columns_of_names_may_be_chosen(void **state) {
    const char *unknown = "Klasa 4b\nImię,Nazwisko,Level\nAda,Sample,easy\nBen,Tester,\nTotal,2,\n";
    assert_chosen(unknown, NAMES("IMIĘ", "nazwisko"), "Ada Sample/easy; Ben Tester");
    assert_chosen(unknown, NAMES("b", "A"), "Sample Ada/easy; Tester Ben");
    assert_chosen("Ada,A,Sample,Owls\nBen,B,Tester,Larks\n", NAMES("A", "C"), TWO);
    assert_chosen("Name,Parent\nAnne,Ada Sample\nAl,Ben Tester\n", NAMES("Parent"), TWO);
    assert_chosen("Name,ID\nAda,17\n", NAMES("ID"), "17 #17");
    assert_chosen("Email,Class\na@example.org,4b\n", NAMES("email"), "a@example.org <a@example.org>");
}

static void chosen_columns_pick_among_lists_side_by_side(void **state) {
    const char *lists = "Name,Level,,Name,Level\nAda,easy,,Cy,hard\n";
    assert_chosen(lists, NAMES("Name"), "Ada/easy; Cy/hard");
    assert_chosen(lists, NAMES("D"), "Cy/hard");
    assert_chosen(lists, NAMES("A", "D"), "Ada Cy/easy");
}

static void a_chosen_column_must_be_there(void **state) {
    const char *roster = "Name,Level\nAda,easy\n";
    assert_chosen(roster, NAMES("Pupil"),
                  "it has no column headed \"Pupil\". Give ‹name-column› a heading or a letter.");
    assert_chosen(roster, NAMES("F"), "column F holds no names for ‹name-column›.");
    assert_chosen(roster, NAMES("A", "A", "A", "A", "A"), "‹name-column› joins at most 4 columns.");
}

static void faulty_rosters_are_refused(void **state) {
    assert_refused("roster.csv", "Name,Level\nAda,esay\nBen,extreme\n", FAIL_CONTENT,
                   "row 2 has the level \"esay\", perhaps for easy; row 3 has the level \"extreme\". Use beginner");
    assert_refused("roster.txt", "\n \n", FAIL_CONTENT, "it holds no names.");
    assert_refused("roster.txt", "Name\n", FAIL_CONTENT, "it holds no names under its header.");
    assert_refused("roster.txt", "1\n2\n", FAIL_CONTENT, "it holds no names. Put \"Name\"");
}

static char *repeated(const char *start, const char *text, int times, const char *end) {
    GString *whole = g_string_new(start);
    for (int i = 0; i < times; i++)
        g_string_append(whole, text);
    return g_string_free(g_string_append(whole, end), FALSE);
}

static void limits_are_kept_exactly(void **state) {
    g_autofree char *longest_name = repeated("", "é", 200, "");
    g_autofree char *too_long_name = repeated("", "é", 201, "");
    assert_read("roster.txt", longest_name, longest_name, "");
    assert_refused("roster.txt", too_long_name, FAIL_LIMIT, "row 1 has a name of more than 200 characters.");

    g_autofree char *largest_class = repeated("", "Ada\n", 2000, "");
    g_autofree char *too_large_class = repeated("", "Ada\n", 2001, "");
    g_autofree char *all_pupils = repeated("", "Ada; ", 1999, "Ada");
    assert_pupils_in("roster.txt", largest_class, all_pupils);
    assert_refused("roster.txt", too_large_class, FAIL_LIMIT, "it has more than the limit of 2,000 pupils.");
}

static void a_long_or_wide_list_loses_nothing_unsaid(void **state) {
    g_autofree char *most_rows = repeated("Name,Role\n", "Anne,parent\n", 9998, "Ada,student\n");
    g_autofree char *too_many_rows = repeated("Name,Role\n", "Anne,parent\n", 9999, "Ada,student\n");
    assert_pupils_in("roster.csv", most_rows, "Ada");
    assert_refused("roster.csv", too_many_rows, FAIL_LIMIT, "it is too long for a class list");
    assert_refused("roster.txt", too_many_rows, FAIL_LIMIT, "it is too long for a class list");

    g_autofree char *far_apart = repeated("Ada\n", "\n", 20000, "Ben\n");
    g_autofree char *too_wide = repeated("Name\nAda", ",", 256, "Ben\n");
    assert_pupils(far_apart, "Ada; Ben");
    assert_says(too_wide, "the columns past IV were not read.");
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
    add_list(table, "Parents", NAMES("Name", "Anne"));
    add_list(table, "Owls", NAMES("Name", "Ada", "Ben"));
    g_auto(RosterOutcome) unnamed = read_table(table, NULL);
    assert_outcome(&unnamed, "Ada; Ben",
                   "read the sheet \"Owls\", not \"Helpers\"; ‹sheet› picks another.\n"
                   "read the sheet \"Owls\", not \"Parents\"; ‹sheet› picks another.\n"
                   "under the header in row 1, read names from column A (\"Name\")" OTHER_NAMES);
    g_auto(RosterOutcome) named = read_table(table, "helpers");
    assert_outcome(&named, "Cy", "");
    g_auto(RosterOutcome) misnamed = read_table(table, "Larks");
    assert_failure(&misnamed, FAIL_CONTENT, "there is no sheet \"Larks\".");
    assert_string_equal(error_option(misnamed.error), "sheet");
}

static void put_uncalculated(Sheet *sheet, Address address) {
    sheet_add(sheet, address)->type = CELL_UNCALCULATED;
    sheet_finish(sheet);
}

static void a_number_may_be_a_name_but_an_uncalculated_formula_may_not(void **state) {
    g_autoptr(Table) table = table_new();
    Sheet *sheet = add_list(table, "Owls", NAMES("Name"));
    put_number(sheet, (Address){1, 0}, 1042);
    put_uncalculated(sheet, (Address){1, 1});
    g_auto(RosterOutcome) numbered = read_table(table, NULL);
    assert_pupils_of(&numbered, "1042");
    put_uncalculated(sheet, (Address){2, 0});
    g_auto(RosterOutcome) uncalculated = read_table(table, NULL);
    assert_failure(&uncalculated, FAIL_CONTENT, "A3 is a formula with no stored result.");
}

static void names_along_a_row_are_refused_or_named(void **state) {
    for (const char *const *text =
             NAMES("Name,Ada Sample,Ben Tester\nReading,4,5\nMaths,3,4\n", "Pupil,Ada,Ben\nLevel,easy,hard\n",
                   ",Ada,Ben\nReading,4,5\n", "First name,Ada,Ben\nLast name,Sample,Tester\n");
         *text; text++)
        assert_refused("roster.csv", *text, FAIL_CONTENT, "its names seem to run along row 1.");
    assert_says("Name,Ada Sample,Ben Tester\nFractions,4,5\nWeek 2,3,4\n", "row 1 was read as headings.");
    assert_pupils("Name,Quiz,Essay\nDate,1,2\nPoints,9,9\nAda Sample,4,5\n", "Ada Sample");
    assert_chosen("Name,Quiz,Essay\nReading,4,5\n", NAMES("A"), "Reading");
    assert_pupils("Name,Quiz,Essay\nTable 1,4,5\nTable 2,3,4\n", "Table 1; Table 2");
    assert_refused("roster.txt", "Group 1: Ada, Ben, Cy\nGroup 2: Di, Ed, Flo\n", FAIL_CONTENT,
                   "row 1 seems to list several pupils.");
    assert_says("Name,Seat\n\"Ada Sample\nBen Tester\",1\n",
                "row 2 (\"Ada Sample Ben Tester\") has several lines in one cell");
    assert_says("Name\n\"Ada\nSample\"\n", "row 3 (\"Sample\"\") was read as a pupil.");
    assert_says("Cy\nAda & Ben\n", "row 2 (\"Ada & Ben\") was read as a pupil.");
}

static void a_lone_level_and_a_possible_monsieur_are_named(void **state) {
    assert_says("Easy:\nAda\n\nHard\nBen\nCy\nDi\n",
                "row 4 (\"Hard\") was left out as a heading, and gave nobody that level.");
    assert_says("Ada Sample\nM. Muster\n", "row 2 (\"M. Muster\") was read as a pupil.");
    assert_read("roster.txt", "A. Sample\nM. Muster\n", "A. Sample; M. Muster", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_name_the_columns),
        cmocka_unit_test(a_plain_list_needs_no_remark),
        cmocka_unit_test(the_columns_that_were_used_are_named),
        cmocka_unit_test(columns_that_were_passed_over_are_named),
        cmocka_unit_test(each_row_that_is_left_out_is_named_with_its_reason),
        cmocka_unit_test(titles_are_left_out_without_a_header),
        cmocka_unit_test(a_pupil_who_may_be_none_is_named),
        cmocka_unit_test(the_columns_of_names_may_be_chosen),
        cmocka_unit_test(chosen_columns_pick_among_lists_side_by_side),
        cmocka_unit_test(a_chosen_column_must_be_there),
        cmocka_unit_test(faulty_rosters_are_refused),
        cmocka_unit_test(limits_are_kept_exactly),
        cmocka_unit_test(a_long_or_wide_list_loses_nothing_unsaid),
        cmocka_unit_test(the_first_visible_sheet_with_a_header_is_read_unless_one_is_named),
        cmocka_unit_test(a_number_may_be_a_name_but_an_uncalculated_formula_may_not),
        cmocka_unit_test(names_along_a_row_are_refused_or_named),
        cmocka_unit_test(a_lone_level_and_a_possible_monsieur_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
