/* Jobs read from memory and write to it, say what is wrong by a code, and leave the disk alone. */
#include "jobs/jobs.h"

#include <errno.h>

static Transcript *job_on_workbook(const char *words, GBytes *workbook, SheetdokuStatus status) {
    Transcript *transcript = transcript_new(words);
    transcript_provide(transcript, "in.xlsx", workbook);
    assert_int_equal(sheetdoku_job_run(transcript->job), status);
    return transcript;
}

static void text_is_solved(void **state) {
    g_autoptr(Transcript) run = job_done("solve in.txt", MINI_PUZZLE "\n", SHEETDOKU_DONE);
    assert_string_equal(run->results->str, MINI_SOLUTION "\n");
    assert_int_equal(run->messages->len, 0);
}

static void a_book_is_written_and_read_back(void **state) {
    g_autoptr(Transcript) made =
        job_done("generate count=5 seed=3 output=book.xlsx output=book.pdf output=list.txt", NULL, SHEETDOKU_DONE);
    assert_int_equal(g_hash_table_size(made->files), 3);
    assert_memory_equal(g_bytes_get_data(transcript_file(made, "book.pdf"), NULL), "%PDF-", 5);

    g_autoptr(Transcript) read = job_on_workbook("convert in.xlsx", transcript_file(made, "book.xlsx"), SHEETDOKU_DONE);
    assert_int_equal(count_of(read->results->str, "\n"), 5);
    assert_memory_equal(read->results->str, g_bytes_get_data(transcript_file(made, "list.txt"), NULL),
                        read->results->len);
    assert_no_files();
}

static void a_workbook_is_patched(void **state) {
    g_autoptr(Transcript) made = job_done("convert in.txt output=book.xlsx", MINI_PUZZLE, SHEETDOKU_DONE);
    g_autoptr(Transcript) solved =
        job_on_workbook("solve in.xlsx output=copy.xlsx", transcript_file(made, "book.xlsx"), SHEETDOKU_DONE);
    g_autoptr(Transcript) checked =
        job_on_workbook("check in.xlsx json=yes", transcript_file(solved, "copy.xlsx"), SHEETDOKU_DONE);
    assert_non_null(strstr(checked->results->str, "\"status\": \"solved\""));
    assert_no_files();
}

static void a_class_is_set_and_marked(void **state) {
    g_autoptr(Transcript) set = job_done("class in.csv output=week size=6 seed=1", "Name\nAda\nBen\n", SHEETDOKU_DONE);
    assert_non_null(transcript_file(set, "week/sheets.pdf"));
    g_autoptr(Transcript) done =
        job_on_workbook("solve in.xlsx output=done.xlsx", transcript_file(set, "week/pupils/Ben.xlsx"), SHEETDOKU_DONE);

    g_autoptr(Transcript) marked = transcript_new("mark done.xlsx key=key.xlsx output=marks.xlsx");
    transcript_provide(marked, "done.xlsx", transcript_file(done, "done.xlsx"));
    transcript_provide(marked, "key.xlsx", transcript_file(set, "week/key.xlsx"));
    assert_int_equal(sheetdoku_job_run(marked->job), SHEETDOKU_FOUND_FAULTS);
    assert_string_equal(marked->results->str, "Ada: missing\nBen: solved, 20 of 20 right\n");
    assert_non_null(transcript_file(marked, "marks.xlsx"));
    assert_no_files();
}

static ptrdiff_t read_one_byte(void *data, void *buffer, size_t size) {
    const char **rest = data;
    if (**rest == '!') {
        errno = EIO;
        return -1;
    }
    *(char *)buffer = **rest;
    return **rest && (*rest)++;
}

static void a_reader_gives_pieces_and_may_fail(void **state) {
    const char *rest = MINI_PUZZLE "\n" MINI_PUZZLE "\n";
    g_autoptr(Transcript) run = transcript_new("solve -");
    sheetdoku_job_provide_reader(run->job, "-", read_one_byte, &rest, 0);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_DONE);
    assert_string_equal(run->results->str, MINI_SOLUTION "\n" MINI_SOLUTION "\n");

    rest = MINI_PUZZLE "\n!";
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_FAILED);
    assert_int_equal(sheetdoku_job_error(run->job)->code, SHEETDOKU_ERROR_CANNOT_READ);
}

static void each_trouble_has_its_code_and_option(void **state) {
    static const struct {
        const char *words, *text;
        SheetdokuCode code;
        const char *option;
    } cases[] = {
        {"solve absent.txt", NULL, SHEETDOKU_ERROR_CANNOT_READ, ""},
        {"solve in.txt", "caf\xe9\n", SHEETDOKU_ERROR_ENCODING, "encoding"},
        {"solve in.txt", "PK\3\4 and no more", SHEETDOKU_ERROR_DAMAGED, ""},
        {"solve in.txt", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1 as an .xls begins", SHEETDOKU_ERROR_FILE_TYPE, ""},
        {"solve in.txt puzzle=2", MINI_PUZZLE, SHEETDOKU_ERROR_CONTENT, "puzzle"},
        {"generate size=7", NULL, SHEETDOKU_ERROR_USAGE, "size"},
        {"generate size=4 level=expert", NULL, SHEETDOKU_ERROR_IMPOSSIBLE, "level"},
        {"generate count=201 layout=play output=a.xlsx", NULL, SHEETDOKU_ERROR_LIMIT, "layout"},
        {"generate output=a.doc", NULL, SHEETDOKU_ERROR_USAGE, "output"},
        {"solve in.txt", "no puzzle here\n", SHEETDOKU_FAULT_NOTHING_FOUND, ""},
        {"convert in.txt output=a.pdf", "11..............\n" MINI_PUZZLE, SHEETDOKU_FAULT_NOT_WRITTEN, "skip-faulty"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        bool is_error = cases[i].code < SHEETDOKU_FAULT_PUZZLE;
        g_autoptr(Transcript) run =
            job_done(cases[i].words, cases[i].text, is_error ? SHEETDOKU_FAILED : SHEETDOKU_FOUND_FAULTS);
        const SheetdokuMessage *message = transcript_message(run, cases[i].code);
        if (!message || g_strcmp0(message->option ? message->option : "", cases[i].option) != 0)
            fail_msg("case %zu, \"%s\", has no such message", i, cases[i].words);
        assert_int_equal(sheetdoku_job_error(run->job) != NULL, is_error);
        assert_int_equal(g_hash_table_size(run->files), 0);
    }
    assert_no_files();
}

static void a_file_on_disk_is_replaced_only_by_force(void **state) {
    assert_true(g_file_set_contents("list.txt", "mine", -1, NULL));
    g_autoptr(Transcript) run = transcript_new("solve in.txt output=list.txt");
    transcript_provide_text(run, "in.txt", MINI_PUZZLE);
    sheetdoku_job_on_file(run->job, NULL, NULL);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_FAILED);
    assert_int_equal(sheetdoku_job_error(run->job)->code, SHEETDOKU_ERROR_EXISTS);

    sheetdoku_job_set(run->job, sheetdoku_job_error(run->job)->option, "yes");
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_DONE);
    g_autofree char *written = NULL;
    assert_true(g_file_get_contents("list.txt", &written, NULL, NULL));
    assert_string_equal(written, MINI_SOLUTION "\n");
    g_unlink("list.txt");
}

static bool note_faulty_squares(const SheetdokuGrid *grid, void *noted) {
    for (size_t i = 0; i < grid->square_count; i++)
        if (grid->squares[i].style == SHEETDOKU_FAULTY)
            g_string_append_printf(noted, "%zu:%.2s ", i, grid->text + grid->squares[i].offset);
    return true;
}

static void a_drawn_grid_tells_its_faulty_squares(void **state) {
    g_autoptr(GString) noted = g_string_new("");
    g_autoptr(Transcript) run = transcript_new("check in.txt");
    transcript_provide_text(run, "in.txt", "1..1............");
    sheetdoku_job_on_grid(run->job, note_faulty_squares, noted);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_FOUND_FAULTS);
    assert_string_equal(noted->str, "0:1! 3:1! ");
}

static bool note_progress(const SheetdokuProgress *progress, void *data) {
    SheetdokuProgress *latest = data;
    assert_true(progress->stage >= latest->stage && progress->share >= latest->share);
    assert_true(progress->share - latest->share <= 0.11);
    *latest = *progress;
    return true;
}

static void progress_grows_by_steps_to_the_whole(void **state) {
    SheetdokuProgress latest = {0};
    g_autoptr(Transcript) run = transcript_new("generate count=10 size=6 output=book.xlsx");
    sheetdoku_job_on_progress(run->job, note_progress, &latest);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_DONE);
    assert_int_equal(latest.stage, SHEETDOKU_SAVING);
    assert_true(latest.share == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_solved),
        cmocka_unit_test(a_book_is_written_and_read_back),
        cmocka_unit_test(a_workbook_is_patched),
        cmocka_unit_test(a_class_is_set_and_marked),
        cmocka_unit_test(a_reader_gives_pieces_and_may_fail),
        cmocka_unit_test(each_trouble_has_its_code_and_option),
        cmocka_unit_test(a_file_on_disk_is_replaced_only_by_force),
        cmocka_unit_test(a_drawn_grid_tells_its_faulty_squares),
        cmocka_unit_test(progress_grows_by_steps_to_the_whole),
    };
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
