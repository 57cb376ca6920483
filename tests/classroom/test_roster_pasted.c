/* Class lists that were pasted as plain text. */
#include "roster_fixtures.h"

static void fences_bullets_and_numbers_are_no_part_of_a_name(void **state) {
    assert_pupils_in("roster.txt", "```\nAda Sample\nBen Tester\n```\n", TWO);
    assert_pupils_in("roster.txt",
                     "Here is the list:\n"
                     "\n"
                     "```text\n"
                     "Ada Sample\n"
                     "Ben Tester\n"
                     "```\n"
                     "\n"
                     "Let me know if you need more.\n",
                     TWO);
    assert_pupils_in("roster.txt", "```csv\nName,Seat\nAda Sample,1\nBen Tester,2\n```\n", TWO);
    assert_pupils_in("roster.txt", "- Ada Sample\n* Ben Tester\n", TWO);
    assert_pupils_in("roster.txt", "•\tAda Sample\n•\tBen Tester\n", TWO);
    assert_pupils_in("roster.txt", "1. Ada Sample\n2) **Ben Tester**\n", TWO);
    assert_pupils_in("roster.txt", "1 Ada Sample\n2 Ben Tester\n", TWO);
    assert_pupils_in("roster.txt", "1.\tAda Sample\n2.\tBen Tester\n", TWO);
    assert_pupils_in("roster.txt", "## Owls\n- [ ] Ada Sample\n- [x] Ben Tester\n---\n", TWO);
    assert_pupils_in("roster.txt", "\tAda Sample\t\rBen Tester\r", TWO);
    assert_pupils("\"Sample, Ada\"\n\"Tester, Ben\"\n", "Sample, Ada; Tester, Ben");
    assert_pupils("Ada Sample,\nBen Tester,\n", TWO);
}

static void markdown_tables_are_read(void **state) {
    assert_pupils_in("roster.txt", "| Uczeń | Wiek |\n|---|---|\n| Ada Sample | 9 |\n| Ben Tester | 9 |\n", TWO);
    assert_pupils_in("roster.txt", "| Name |\n|---|\n| Ada Sample |\n| Ben Tester |\n", TWO);
    assert_pupils_in("roster.txt",
                     "| # | **First name** | **Last name** |\n"
                     "|--:|:--|:-:|\n"
                     "| 1 | Ada | Sample |\n"
                     "| 2 | Ben | Tester |\n",
                     TWO);
    assert_pupils_in("roster.txt", "Name | Seat\n--- | ---\nAda Sample | 1\nBen Tester | 2\n", TWO);
    assert_pupils_in("roster.txt", "| Name | Level |\n|---|---|\n| Ada | easy |\n| Ben | |\n", "Ada/easy; Ben");
}

static void a_table_needs_no_header(void **state) {
    assert_pupils_in("roster.txt", "Ada\tSample\nBen\tTester\n", TWO);
    assert_pupils_in("roster.txt", "17\tAda Sample\t4b\n18\tBen Tester\t4b\n", TWO);
    assert_pupils_in("roster.txt", "Ada Sample\tOwls\nBen Tester\tOwls\n", TWO);
    assert_pupils_in("roster.txt", "Ada Sample, 4b\nBen Tester, 4b\n", TWO);
    assert_pupils_in("roster.txt", "Ada\tMay\tSample\nBen\tJo\tTester\n", "Ada May Sample; Ben Jo Tester");
    assert_pupils("Ada Sample, Group A\nBen Tester, Group B\n", TWO);
}

static void levels_and_addresses_may_follow_a_name(void **state) {
    assert_pupils_in("roster.txt", "Ada (easy)\nBen - hard\nCy: Medium\nDi (Dee)\n",
                     "Ada/easy; Ben/hard; Cy/medium; Di (Dee)");
    assert_pupils_in("roster.txt", "Ada Sample <a@example.org>\nBen Tester <b@example.org>,\n",
                     "Ada Sample <a@example.org>; Ben Tester <b@example.org>");
    assert_pupils("Ada Sample\nBen Tester - group 2\n", "Ada Sample; Ben Tester - group 2");
}

static void a_list_is_cut_at_commas_only_for_levels(void **state) {
    assert_pupils_in("roster.txt", "King, Ada\n\nOde, Ben\n", "King, Ada; Ode, Ben");
    assert_pupils_in("roster.txt", "King, Ada, hard\nOde, Ben,\n", "King, Ada/hard; Ode, Ben");
    assert_pupils_in("roster.txt", "Name, Level\nKing, Ada, expert\n", "King, Ada/expert");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fences_bullets_and_numbers_are_no_part_of_a_name),
        cmocka_unit_test(markdown_tables_are_read),
        cmocka_unit_test(a_table_needs_no_header),
        cmocka_unit_test(levels_and_addresses_may_follow_a_name),
        cmocka_unit_test(a_list_is_cut_at_commas_only_for_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
