/* A class can be changed with nothing but its key's bytes. */
#include "jobs.h"

static Transcript *with_key_of(const Transcript *earlier, const char *words) {
    Transcript *transcript = transcript_new(words);
    transcript_provide(transcript, "week/key.xlsx", transcript_file(earlier, "week/key.xlsx"));
    transcript_provide_text(transcript, "late.txt", "Cy\n");
    assert_int_equal(sheetdoku_job_run(transcript->job), SHEETDOKU_DONE);
    assert_no_files();
    return transcript;
}

static void a_newcomer_is_added_once_and_printed_again(void **state) {
    g_autoptr(Transcript) set = job_done("class in.txt output=week size=4 seed=1", "Ada\nBen\n", SHEETDOKU_DONE);
    g_autoptr(Transcript) added = with_key_of(set, "class late.txt output=week add=yes");
    assert_int_equal(g_hash_table_size(added->files), 6);
    assert_non_null(transcript_file(added, "week/newcomers.pdf"));
    assert_null(transcript_message(added, SHEETDOKU_NOTE_CHOICE));

    g_autoptr(Transcript) again = with_key_of(added, "class late.txt output=week add=yes");
    assert_int_equal(g_hash_table_size(again->files), 0);

    g_autoptr(Transcript) printed = with_key_of(added, "class output=week pupil=cy");
    assert_non_null(transcript_file(printed, "week/reprints/Cy.pdf"));
    assert_true(
        g_bytes_equal(transcript_file(printed, "week/pupils/Cy.xlsx"), transcript_file(added, "week/pupils/Cy.xlsx")));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_newcomer_is_added_once_and_printed_again)};
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
