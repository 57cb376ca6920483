/* Feedback needs no disk. */
#include "jobs.h"

static void pages_are_given_as_bytes(void **state) {
    g_autoptr(Transcript) set = job_done("class in.txt output=week size=4 seed=1", "Ada\nBen\n", SHEETDOKU_DONE);
    g_autoptr(Transcript) marked = transcript_new("mark back.xlsx key=key.xlsx feedback=pages");
    transcript_provide(marked, "back.xlsx", transcript_file(set, "week/pupils/Ben.xlsx"));
    transcript_provide(marked, "key.xlsx", transcript_file(set, "week/key.xlsx"));
    assert_int_equal(sheetdoku_job_run(marked->job), SHEETDOKU_FOUND_FAULTS);
    assert_no_files();
    assert_int_equal(g_hash_table_size(marked->files), 2);
    assert_memory_equal(g_bytes_get_data(transcript_file(marked, "pages/Ben.pdf"), NULL), "%PDF", 4);
    assert_memory_equal(g_bytes_get_data(transcript_file(marked, "pages/all-print-one-sided.pdf"), NULL), "%PDF", 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(pages_are_given_as_bytes)};
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
