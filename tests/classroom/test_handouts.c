/* The files of a class, and their names. */
#include "fixtures.h"
#include "support/temporary_folder.h"

#include "classroom/gradebook/gradebook_records.h"
#include "classroom/handouts/folder_change.h"
#include "classroom/handouts/handouts.h"
#include "classroom/key/key_columns.h"
#include "classroom/key/key_sheet.h"
#include "classroom/marks/marks.h"
#include "classroom/pupil_file_names.h"

#define FOLDER "week that is never made"

/* Each is a name, and then an identifier or "". The pupils' codes are B2222-1, C2222-1 and so on. */
static void assert_file_names(const char *const *pupils, const char *const *expected) {
    g_autoptr(ClassKey) key = class_key_new();
    for (const char *const *pupil = pupils; *pupil; pupil += 2) {
        g_autofree char *code = g_strdup_printf("%c2222-1", 'B' + key->tasks->len);
        class_key_add_task(key, pupil[0], code, &(Analysis){0});
        class_key_identify_pupil(key, NULL, *pupil[1] ? pupil[1] : NULL);
    }
    g_autoptr(GPtrArray) names = pupil_file_names(key);
    assert_int_equal(names->len, g_strv_length((char **)expected));
    for (guint i = 0; i < names->len; i++)
        assert_string_equal(names->pdata[i], expected[i]);
}

static void assert_file_name(const char *pupil, const char *expected) {
    assert_file_names(NAMES(pupil, ""), NAMES(expected));
}

static void file_names_are_safe_on_every_system(void **state) {
    assert_file_name("Zoë O'Brien-Ode", "Zoë O'Brien-Ode.xlsx");
    assert_file_name("../x", "_._x.xlsx");
    assert_file_name("-rf", "_rf.xlsx");
    assert_file_name("~$Ada", "_$Ada.xlsx");
    assert_file_name("a\\b:c*d?\"<>|", "a_b_c_d_____.xlsx");
    assert_file_name("Con", "_Con.xlsx");
    assert_file_name("lpt1.x", "_lpt1.x.xlsx");
    assert_file_name("Connie", "Connie.xlsx");
}

static void file_names_differ_whatever_the_case_or_encoding(void **state) {
    assert_file_names(NAMES("Zoë", "", "ZOË", "", "Zoe\u0308", ""),
                      NAMES("Zoë.xlsx", "ZOË 2.xlsx", "Zoe\u0308 3.xlsx"));
}

static void a_file_name_that_two_could_claim_goes_to_neither(void **state) {
    assert_file_names(NAMES("Ada", "s1", "Ben", "s2", "Ada", "s3"),
                      NAMES("Ada (B2222).xlsx", "Ben.xlsx", "Ada (D2222).xlsx"));
    assert_file_names(NAMES("A/B", "", "A:B", ""), NAMES("A_B (B2222).xlsx", "A_B (C2222).xlsx"));
    assert_file_names(NAMES("Cy", "", "Cy", "", "Cy 2", "", "Cy 2 (C2222)", ""),
                      NAMES("Cy.xlsx", "Cy 2 (C2222).xlsx", "Cy 2 (D2222).xlsx", "Cy 2 (C2222) (E2222).xlsx"));
}

static void a_long_name_is_cut_between_characters(void **state) {
    g_autoptr(GString) pupil = g_string_new("");
    for (int i = 0; i < 200; i++)
        g_string_append(pupil, "李");
    g_autofree char *expected = g_strdup_printf("%.201s.xlsx", pupil->str);
    assert_file_name(pupil->str, expected);
}

static bool hand_out_in(const char *folder, ClassKey *key, const Words *words, Storage *storage, GError **error) {
    BookOptions options = {.words = words, .start_number = 1};
    assert_true(paper_parse("a4", &options.paper));
    g_autoptr(GArray) remarks = remarks_new();
    return handouts_write(&(Handouts){key, &options, HELP_CONFLICTS, storage, folder, remarks}, NULL, error);
}

static bool hand_out(ClassKey *key, const Words *words, Storage *storage, GError **error) {
    return hand_out_in(FOLDER, key, words, storage, error);
}

static void files_taken_as_bytes_can_be_marked_in_any_language(void **state) {
    Words words = FOREIGN_WORDS;
    g_autoptr(ClassKey) written = key_for(NAMES("Ada", "Ada"), 2);
    g_auto(TakenFiles) taken;
    taken_files_init(&taken);
    assert_true(hand_out(written, &words, &taken.storage, NULL));
    assert_false(g_file_test(FOLDER, G_FILE_TEST_EXISTS));
    assert_int_equal(g_hash_table_size(taken.bytes_by_name), 6);
    const char *const *others =
        NAMES(FOLDER "/key.pdf", FOLDER "/sheets.pdf", FOLDER "/sheets.xlsx", FOLDER "/pupils/Ada.xlsx");
    for (const char *const *name = others; *name; name++)
        assert_true(g_hash_table_contains(taken.bytes_by_name, *name));

    g_autoptr(Source) key_file = taken_source(&taken, FOLDER "/key.xlsx");
    g_autoptr(ClassKey) key = key_sheet_read(source_table(key_file), NULL);
    assert_non_null(key);
    g_autoptr(Source) pupil_file = taken_source(&taken, FOLDER "/pupils/Ada 2.xlsx");
    assert_false(key_sheet_is_in(source_table(pupil_file)));
    g_auto(Marks) marks;
    marks_init(&marks, key, &words);
    assert_int_equal(marks_add(&marks, "work.xlsx", source_table(pupil_file)), FILE_MARKED);
    assert_int_equal(marks_summary(&marks, 0).status, WORK_MISSING);
    assert_int_equal(marks_summary(&marks, 2).status, WORK_UNSTARTED);
    assert_string_equal(marks.results[3].sheet_name, "«Puzzle 2»");
}

/* As a spreadsheet program does it: the names move along. */
static void insert_column(Sheet *sheet, int column) {
    for (guint i = 0; i < sheet->cells->len; i++) {
        Cell *cell = &g_array_index(sheet->cells, Cell, i);
        cell->column += cell->column >= column;
    }
    for (guint i = 0; i < sheet->names->len; i++) {
        Range *range = &g_array_index(sheet->names, RangeName, i).range;
        range->left += range->left >= column;
        range->right += range->right >= column;
    }
    put_text(sheet, (Address){0, column}, "Seat");
}

/* Solves the board, but for one mistake in its first blank square. */
static void fill_board(Sheet *sheet, const Analysis *puzzle) {
    const Range *board = sheet_named_range(sheet, "Board");
    assert_non_null(board);
    Grid entries = puzzle->solution;
    int blank = 0;
    while (puzzle->givens.squares[blank])
        blank++;
    entries.squares[blank] = (uint8_t)(entries.squares[blank] % entries.shape.size + 1);
    int size = entries.shape.size;
    for (int square = 0; square < size * size; square++) {
        /* Typing keeps a cell's style. */
        Cell *cell = (Cell *)sheet_cell(sheet, address_plus(range_corner(*board), square / size, square % size));
        cell->type = CELL_NUMBER;
        cell->number = entries.squares[square];
    }
}

/* Hands out, lets Ben do his second puzzle, and marks in English. Gives the record of each task, without its sheet. */
static json_t *marked_week(const Words *words, int inserted_column) {
    g_autoptr(ClassKey) written = key_for(NAMES("Ada", "Ben"), 2);
    g_auto(TakenFiles) taken;
    taken_files_init(&taken);
    assert_true(hand_out(written, words, &taken.storage, NULL));

    g_autoptr(Source) key_file = taken_source(&taken, FOLDER "/key.xlsx");
    insert_column(source_table(key_file)->sheets->pdata[0], inserted_column);
    g_autoptr(ClassKey) key = key_sheet_read(source_table(key_file), NULL);
    assert_non_null(key);
    g_autoptr(Source) pupil_file = taken_source(&taken, FOLDER "/pupils/Ben.xlsx");
    fill_board(source_table(pupil_file)->sheets->pdata[1], &class_key_task(written, 3)->analysis);

    g_auto(Marks) marks;
    marks_init(&marks, key, &english_words);
    assert_int_equal(marks_add(&marks, "work.xlsx", source_table(pupil_file)), FILE_MARKED);
    assert_int_equal(marks.results[3].correct, marks.results[3].total - 1);
    json_t *records = json_array();
    for (guint task = 0; task < key->tasks->len; task++) {
        json_t *record = gradebook_task_record(&marks, task);
        json_object_del(record, "sheet");
        json_array_append_new(records, record);
    }
    return records;
}

static void a_translated_week_is_marked_alike_with_a_column_inserted_in_its_key(void **state) {
    g_autoptr(json_t) in_english = marked_week(&english_words, KEY_COLUMNS);
    assert_int_equal(json_array_size(in_english), 4);
    for (int column = 0; column <= KEY_COLUMNS; column++) {
        g_autoptr(json_t) translated = marked_week(&FOREIGN_WORDS, column);
        assert_true(json_equal(translated, in_english));
    }
}

typedef struct {
    Storage *storage;
    int pupil_sheets;
} Canceller;

/* Only a pupil's sheet asks for this word, so the job is cancelled in the middle of the first. */
static const char *cancel_at_first_pupil(Sentence sentence, long count, void *data) {
    Canceller *canceller = data;
    if (g_strcmp0(sentence.context, "label") == 0 && g_str_equal(sentence.english, "Code")) {
        canceller->pupil_sheets++;
        canceller->storage->is_cancelled = true;
    }
    return NULL;
}

static void cancelling_is_noticed_before_the_next_pupil_and_nothing_is_handed_over(void **state) {
    g_autoptr(ClassKey) key = key_for(NAMES("Ada", "Ben", "Cy"), 1);
    g_auto(TakenFiles) taken;
    taken_files_init(&taken);
    Canceller canceller = {.storage = &taken.storage};
    Words words = {.translate = cancel_at_first_pupil, .data = &canceller};
    g_autoptr(GError) error = NULL;
    assert_false(hand_out(key, &words, &taken.storage, &error));
    assert_int_equal(error->code, FAIL_CANCELLED);
    assert_int_equal(canceller.pupil_sheets, 1);
    assert_int_equal(g_hash_table_size(taken.bytes_by_name), 0);
}

static void a_cancelled_class_leaves_no_folder_that_it_made(void **state) {
    g_autoptr(ClassKey) key = key_for(NAMES("Ada"), 1);
    g_auto(Storage) storage = {0};
    Canceller canceller = {.storage = &storage};
    Words words = {.translate = cancel_at_first_pupil, .data = &canceller};
    assert_false(hand_out_in(path_in(*state, "year/term/week"), key, &words, &storage, NULL));
    assert_int_equal(canceller.pupil_sheets, 1);
    assert_true(g_file_test(*state, G_FILE_TEST_IS_DIR));
    assert_false(g_file_test(path_in(*state, "year"), G_FILE_TEST_EXISTS));
}

/* Another program takes the name of the first pupil's file while that is being written. */
static const char *take_name_at_first_pupil(Sentence sentence, long count, void *folder) {
    if (g_strcmp0(sentence.context, "label") == 0 && g_str_equal(sentence.english, "Code"))
        assert_true(g_file_set_contents(path_in(folder, "pupils/Ada.xlsx"), "another's", -1, NULL));
    return NULL;
}

static void files_that_have_their_names_go_again_if_the_last_fails(void **state) {
    g_autoptr(ClassKey) key = key_for(NAMES("Ada"), 1);
    g_auto(Storage) storage = {0};
    Words words = {.translate = take_name_at_first_pupil, .data = *state};
    g_autoptr(GError) error = NULL;
    assert_false(hand_out_in(*state, key, &words, &storage, &error));
    assert_int_equal(error->code, FAIL_EXISTS);
    assert_false(g_file_test(path_in(*state, "key.xlsx"), G_FILE_TEST_EXISTS));
    assert_true(g_file_test(path_in(*state, "pupils/Ada.xlsx"), G_FILE_TEST_EXISTS));
}

static void files_that_made_way_come_back_if_the_last_fails(void **state) {
    g_auto(Storage) storage = {.replaces = true};
    const char *const *names = NAMES("replaced", "put aside", "last");
    for (const char *const *name = names; *name; name++)
        assert_true(g_file_set_contents(path_in(*state, *name), *name, -1, NULL));
    g_auto(FolderChange) change;
    folder_change_init(&change, &storage, *state);
    assert_non_null(folder_change_begin_file(&change, "replaced", NULL));
    assert_non_null(folder_change_begin_file(&change, "new/file", NULL));
    folder_change_keep(&change, "put aside");
    assert_int_equal(remove(folder_change_begin_file(&change, "last", NULL)->temporary), 0);
    assert_false(folder_change_commit(&change, NULL));
    for (const char *const *name = names; *name; name++) {
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(path_in(*state, *name), &text, NULL, NULL));
        assert_string_equal(text, *name);
    }
    g_autoptr(GPtrArray) left = folder_change_list(&change, ".");
    assert_int_equal(left->len, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(file_names_are_safe_on_every_system),
        cmocka_unit_test(file_names_differ_whatever_the_case_or_encoding),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(files_taken_as_bytes_can_be_marked_in_any_language),
        cmocka_unit_test(a_translated_week_is_marked_alike_with_a_column_inserted_in_its_key),
        cmocka_unit_test(cancelling_is_noticed_before_the_next_pupil_and_nothing_is_handed_over),
        cmocka_unit_test(a_file_name_that_two_could_claim_goes_to_neither),
        test_in_folder(a_cancelled_class_leaves_no_folder_that_it_made),
        test_in_folder(files_that_made_way_come_back_if_the_last_fails),
        test_in_folder(files_that_have_their_names_go_again_if_the_last_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
