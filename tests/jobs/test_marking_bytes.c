/* Marking gives the same from bytes as from the disk. */
#include "jobs.h"

#define MARK "mark key=key.xlsx json=yes output=marks.csv"

static const char *const paths[] = {"back/Ben Tester/work.xlsx", "back/Ada Sample/work.xlsx",
                                    "back/Cy Muster/week 1/work.xlsx", "back/again/work.xlsx", "key.xlsx"};

static GBytes *solved_copy(GBytes *workbook) {
    g_autoptr(Transcript) solved = transcript_new("solve in.xlsx output=done.xlsx");
    transcript_provide(solved, "in.xlsx", workbook);
    assert_int_equal(sheetdoku_job_run(solved->job), SHEETDOKU_DONE);
    return g_bytes_ref(transcript_file(solved, "done.xlsx"));
}

static void write_file(const char *path, GBytes *bytes) {
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
}

/* With the folders that it leaves empty. */
static void remove_file(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_remove(path) == 0 && !g_str_equal(folder, "."))
        remove_file(folder);
}

static void files_of_one_name_in_several_folders_are_marked_alike(void **state) {
    g_autoptr(Transcript) set =
        job_done("class in.txt output=week size=6 seed=1", "Ada Sample\nBen Tester\nCy Muster\n", SHEETDOKU_DONE);
    g_autoptr(GBytes) solved = solved_copy(transcript_file(set, "week/pupils/Ben Tester.xlsx"));
    g_autoptr(GBytes) damaged = g_bytes_new_from_bytes(solved, 0, g_bytes_get_size(solved) / 2);
    GBytes *contents[] = {solved, transcript_file(set, "week/pupils/Ada Sample.xlsx"), damaged, solved,
                          transcript_file(set, "week/key.xlsx")};

    g_autoptr(Transcript) from_bytes = transcript_new(MARK);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        transcript_provide(from_bytes, paths[i], contents[i]);
        if (g_str_has_prefix(paths[i], "back/"))
            sheetdoku_job_add_input(from_bytes->job, paths[i]);
    }
    assert_int_equal(sheetdoku_job_run(from_bytes->job), SHEETDOKU_FAILED);
    assert_no_files();
    assert_non_null(strstr(from_bytes->results->str, "\"other_files\": \"back/again/work.xlsx\""));
    assert_non_null(strstr(from_bytes->results->str, "[{\"file\": \"back/Cy Muster/week 1/work.xlsx\""));

    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        write_file(paths[i], contents[i]);
    g_autoptr(Transcript) from_disk = transcript_new(MARK " back");
    assert_int_equal(sheetdoku_job_run(from_disk->job), SHEETDOKU_FAILED);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        remove_file(paths[i]);
    assert_string_equal(from_bytes->results->str, from_disk->results->str);
    assert_true(g_bytes_equal(transcript_file(from_bytes, "marks.csv"), transcript_file(from_disk, "marks.csv")));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(files_of_one_name_in_several_folders_are_marked_alike)};
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
