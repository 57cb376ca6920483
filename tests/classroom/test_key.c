/* A key is written, worked on as a teacher might, and read back. */
#include "fixtures.h"

#include "classroom/key/key_columns.h"
#include "classroom/key/key_sheet.h"

enum { PUZZLES_EACH = 2, TASKS = 3 * PUZZLES_EACH };

typedef struct {
    ClassKey *key;
    TakenFiles taken;
    Source *source;
    const Table *table;
    Sheet *sheet;
} WrittenKey;

/* Takes the key. */
static void write_this_key(WrittenKey *written, ClassKey *key, Words words) {
    written->key = key;
    taken_files_init(&written->taken);
    g_autoptr(AtomicFile) file = atomic_file_begin(&written->taken.storage, "key.xlsx", NULL);
    WorkbookWriter writer;
    writer_begin(&writer, file, &words, true, NULL);
    writer_add_sheet(&writer, "Notes");
    key_sheet_write(&writer, written->key);
    assert_true(writer_finish(&writer, NULL) && atomic_file_commit(file, NULL));
    written->source = taken_source(&written->taken, "key.xlsx");
    written->table = source_table(written->source);
    written->sheet = written->table->sheets->pdata[1];
}

static void write_key_for(WrittenKey *written, const char *const *names, Words words) {
    write_this_key(written, key_for(names, PUZZLES_EACH), words);
}

/* Only the last pupil has them. */
static void write_identified_key(WrittenKey *written, const char *email, const char *id, Words words) {
    ClassKey *key = key_for(NAMES("Ada", "Ben"), PUZZLES_EACH);
    class_key_identify_pupil(key, email, id);
    write_this_key(written, key, words);
}

static void write_key(WrittenKey *written, Words words) {
    write_key_for(written, NAMES("Ada", "Ben", "Ada"), words);
}

static void written_key_clear(WrittenKey *written) {
    source_free(written->source);
    taken_files_clear(&written->taken);
    class_key_free(written->key);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WrittenKey, written_key_clear)

/* Swaps leave the markers where they are, as sorting does. */
static void swap_columns(Sheet *sheet, int one, int other) {
    for (guint i = 0; i < sheet->cells->len; i++) {
        Cell *cell = &g_array_index(sheet->cells, Cell, i);
        if (cell->column == one || cell->column == other)
            cell->column = one + other - cell->column;
    }
    sheet_finish(sheet);
}

static void swap_rows(Sheet *sheet, int one, int other) {
    for (guint i = 0; i < sheet->cells->len; i++) {
        Cell *cell = &g_array_index(sheet->cells, Cell, i);
        if (cell->row == one || cell->row == other)
            cell->row = one + other - cell->row;
    }
    sheet_finish(sheet);
}

/* As cutting and pasting does. */
static void move_column_with_marker(Sheet *sheet, int from, int to) {
    swap_columns(sheet, from, to);
    for (guint i = 0; i < sheet->names->len; i++) {
        Range *range = &g_array_index(sheet->names, RangeName, i).range;
        if (range->left == from)
            range->left = range->right = to;
    }
}

static void remove_markers(Sheet *sheet) {
    g_array_set_size(sheet->names, 0);
}

static void assert_reads_back(const WrittenKey *written) {
    assert_true(key_sheet_is_in(written->table));
    g_autoptr(ClassKey) key = key_sheet_read(written->table, NULL);
    assert_non_null(key);
    assert_int_equal(key->tasks->len, written->key->tasks->len);
    for (guint i = 0; i < key->tasks->len; i++) {
        const Task *task = class_key_task(key, i);
        const Task *expected = class_key_task(written->key, i);
        assert_string_equal(task->code, expected->code);
        assert_string_equal(task->pupil, expected->pupil);
        assert_int_equal(g_strcmp0(task->email, expected->email), 0);
        assert_int_equal(g_strcmp0(task->id, expected->id), 0);
        assert_int_equal(class_key_first_task(key, i), class_key_first_task(written->key, i));
        assert_true(grid_equal(&task->analysis.givens, &expected->analysis.givens));
        assert_true(grid_equal(&task->analysis.solution, &expected->analysis.solution));
        assert_int_equal(task->analysis.grade.level, LEVEL_EASY);
    }
}

static void assert_refused(const Table *table, const char *message_start) {
    g_autoptr(GError) error = NULL;
    assert_null(key_sheet_read(table, &error));
    assert_int_equal(error->code, FAIL_CONTENT);
    g_autofree char *start = g_strndup(error->message, strlen(message_start));
    assert_string_equal(start, message_start);
}

static void an_english_key_reads_back_with_markers_or_without(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, (Words){0});
    assert_string_equal(written.sheet->name, "Key");
    assert_text_at(written.sheet, "B1", "Pupil");
    assert_text_at(written.sheet, "C2", "easy");
    assert_int_equal(written.sheet->names->len, 3);
    assert_reads_back(&written);
    remove_markers(written.sheet);
    assert_reads_back(&written);
}

static void a_translated_key_reads_back_by_its_markers_alone(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, FOREIGN_WORDS);
    assert_string_equal(written.sheet->name, "«Key»");
    assert_text_at(written.sheet, "B1", "«Pupil»");
    assert_text_at(written.sheet, "C2", "«easy»");
    assert_reads_back(&written);
    remove_markers(written.sheet);
    assert_false(key_sheet_is_in(written.table));
    assert_refused(written.table, "it is no class key.");
}

static const char *with_awkward_sheet_name(Sentence sentence, long count, void *data) {
    return g_str_equal(sentence.english, "Key") ? "Clé d'Ada!" : in_guillemets(sentence, count, data);
}

static void markers_hold_on_a_sheet_of_any_name(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, (Words){.translate = with_awkward_sheet_name});
    assert_string_equal(written.sheet->name, "Clé d'Ada!");
    assert_reads_back(&written);
}

static void a_translated_key_of_namesakes_reads_back(void **state) {
    g_auto(WrittenKey) written;
    write_key_for(&written, NAMES("Ada", "Ada"), FOREIGN_WORDS);
    assert_reads_back(&written);
}

static void sorted_rows_are_put_together_again(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, FOREIGN_WORDS);
    swap_rows(written.sheet, 1, 2);
    swap_rows(written.sheet, 2, TASKS);
    swap_rows(written.sheet, 2, 3);
    assert_reads_back(&written);
}

static void markers_follow_columns_that_are_cut_and_pasted(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, FOREIGN_WORDS);
    move_column_with_marker(written.sheet, KEY_CODE, 9);
    move_column_with_marker(written.sheet, KEY_PUZZLE, 0);
    assert_reads_back(&written);
}

static void english_headings_outweigh_markers_that_stayed_behind(void **state) {
    for (int one = 0; one < KEY_FIRST_OPTIONAL; one++) {
        for (int other = one + 1; other <= KEY_FIRST_OPTIONAL; other++) {
            g_auto(WrittenKey) written;
            write_key(&written, (Words){0});
            swap_columns(written.sheet, one, other);
            assert_reads_back(&written);
            g_free(written.sheet->name);
            written.sheet->name = g_strdup("Week 12");
            assert_reads_back(&written);
        }
    }
}

static void a_marker_beside_its_english_heading_is_refused(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, (Words){0});
    put_text(written.sheet, (Address){0, KEY_SOLUTION}, "Answer");
    assert_reads_back(&written);
    swap_columns(written.sheet, KEY_PUPIL, KEY_FIRST_OPTIONAL);
    put_text(written.sheet, (Address){0, KEY_PUPIL}, "Seat");
    assert_refused(written.table, "it is no class key.");
}

static void translated_columns_that_left_their_markers_are_refused(void **state) {
    for (int one = 0; one < KEY_FIRST_OPTIONAL; one++) {
        for (int other = one + 1; other <= KEY_FIRST_OPTIONAL; other++) {
            g_auto(WrittenKey) written;
            write_key(&written, FOREIGN_WORDS);
            swap_columns(written.sheet, one, other);
            bool had_marker =
                key_column_names[one].marker || (other < KEY_FIRST_OPTIONAL && key_column_names[other].marker);
            g_autoptr(ClassKey) key = key_sheet_read(written.table, NULL);
            assert_int_equal(key == NULL, had_marker);
        }
    }
}

static void translated_headings_that_were_sorted_among_the_rows_are_refused(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, FOREIGN_WORDS);
    swap_rows(written.sheet, 0, TASKS);
    put_text(written.sheet, (Address){TASKS, KEY_CODE}, "Kod");
    assert_refused(written.table, "it is no class key.");
}

static void a_changed_row_is_named(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, (Words){0});
    put_text(written.sheet, (Address){4, KEY_PUZZLE}, "1...............");
    assert_refused(written.table, "row 5 of its sheet Key was changed");
    put_text(written.sheet, (Address){2, KEY_CODE}, class_key_task(written.key, 0)->code);
    assert_refused(written.table, "row 3 of its sheet Key was changed");
}

static void emails_and_identifiers_read_back_as_text(void **state) {
    g_auto(WrittenKey) written;
    write_identified_key(&written, "=ben@example.org", "007", (Words){0});
    assert_text_at(written.sheet, "F1", "Email");
    assert_text_at(written.sheet, "F2", "(no text)");
    assert_text_at(written.sheet, "F5", "=ben@example.org");
    assert_text_at(written.sheet, "G4", "007");
    assert_reads_back(&written);
    swap_columns(written.sheet, KEY_EMAIL, KEY_ID);
    swap_columns(written.sheet, KEY_EMAIL, KEY_PUPIL);
    assert_reads_back(&written);
    remove_markers(written.sheet);
    assert_reads_back(&written);
}

static void a_translated_identifier_is_found_by_its_marker(void **state) {
    g_auto(WrittenKey) written;
    write_identified_key(&written, NULL, "20260001", FOREIGN_WORDS);
    assert_text_at(written.sheet, "F1", "«ID»");
    assert_text_at(written.sheet, "G1", "(no text)");
    assert_reads_back(&written);
    put_number(written.sheet, (Address){3, KEY_FIRST_OPTIONAL}, 20260001);
    move_column_with_marker(written.sheet, KEY_FIRST_OPTIONAL, 9);
    assert_reads_back(&written);
}

static void a_renamed_key_without_markers_is_known_by_its_headings(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, (Words){0});
    remove_markers(written.sheet);
    g_free(written.sheet->name);
    written.sheet->name = g_strdup("Week 12");
    assert_reads_back(&written);
}

static void tasks_that_were_sorted_above_the_headings_are_kept(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, (Words){0});
    for (int row = 0; row < 3; row++)
        swap_rows(written.sheet, row, row + 1);
    assert_reads_back(&written);
}

static void an_extract_on_an_earlier_sheet_is_not_the_key(void **state) {
    g_auto(WrittenKey) written;
    write_key(&written, (Words){0});
    Sheet *extract = written.table->sheets->pdata[0];
    for (const Cell *cell = sheet_begin(written.sheet); cell->row < 2; cell++)
        put_text(extract, cell_address(cell), cell->text);
    assert_reads_back(&written);
}

static void other_files_are_no_keys(void **state) {
    assert_refused(NULL, "it is no class key.");
    g_autoptr(Table) table = table_new();
    Sheet *pupils_own = table_add_sheet(table, "Key");
    put_text(pupils_own, (Address){0, 0}, "Code");
    put_text(pupils_own, (Address){0, 1}, "Solution");
    assert_false(key_sheet_is_in(table));
    assert_refused(table, "it is no class key.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_english_key_reads_back_with_markers_or_without),
        cmocka_unit_test(a_translated_key_reads_back_by_its_markers_alone),
        cmocka_unit_test(markers_hold_on_a_sheet_of_any_name),
        cmocka_unit_test(a_translated_key_of_namesakes_reads_back),
        cmocka_unit_test(sorted_rows_are_put_together_again),
        cmocka_unit_test(markers_follow_columns_that_are_cut_and_pasted),
        cmocka_unit_test(english_headings_outweigh_markers_that_stayed_behind),
        cmocka_unit_test(a_marker_beside_its_english_heading_is_refused),
        cmocka_unit_test(translated_columns_that_left_their_markers_are_refused),
        cmocka_unit_test(translated_headings_that_were_sorted_among_the_rows_are_refused),
        cmocka_unit_test(a_changed_row_is_named),
        cmocka_unit_test(emails_and_identifiers_read_back_as_text),
        cmocka_unit_test(a_translated_identifier_is_found_by_its_marker),
        cmocka_unit_test(a_renamed_key_without_markers_is_known_by_its_headings),
        cmocka_unit_test(tasks_that_were_sorted_above_the_headings_are_kept),
        cmocka_unit_test(an_extract_on_an_earlier_sheet_is_not_the_key),
        cmocka_unit_test(other_files_are_no_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
