/* Finding a pupil's board, marking it, and telling the marks. */
#include "fixtures.h"

#include "classroom/gradebook/gradebook.h"
#include "classroom/gradebook/gradebook_records.h"

/* Ada has the first two, under the codes below, and Ben the third. */
#define PUZZLE_1 "1.3.34...1.3..21"
#define SOLVED_1 "1234341221434321"
#define PUZZLE_2 "21..3..1..43.31."
#define SOLVED_2 "2134342112434312"
#define PUZZLE_3 "4.2.21...4.2..34"
#define SOLVED_3 "4321214334121234"

/* The first of Ada's with one mistake, in its second square. */
#define MISTAKEN_1 "1334341221434321"

enum { ADA = 0, BEN = 2 };

/* Boards stand at B3:E6. */
#define CORNER ((Address){2, 1})

typedef struct {
    ClassKey *key;
    Words words;
    Term term;
} MarkedClass;

static Analysis analysed(const char *line) {
    Analysis puzzle = {.givens = grid_from(line)};
    analysis_complete(&puzzle, ANALYSIS_LEVEL);
    assert_int_equal(puzzle.solutions, SOLUTIONS_UNIQUE);
    return puzzle;
}

static int begin_class(void **state) {
    MarkedClass *marked = g_new0(MarkedClass, 1);
    Analysis puzzles[] = {analysed(PUZZLE_1), analysed(PUZZLE_2), analysed(PUZZLE_3)};
    marked->key = class_key_new();
    class_key_add_task(marked->key, "Ada", "K7F2M-1", &puzzles[0]);
    class_key_add_task(marked->key, NULL, "K7F2M-2", &puzzles[1]);
    class_key_add_task(marked->key, "Ben", "B3C4D-1", &puzzles[2]);
    GPtrArray *weeks = g_ptr_array_new_with_free_func((GDestroyNotify)week_free);
    g_ptr_array_add(weeks, week_new(marked->key, "week1/key.xlsx", &marked->words));
    term_init(&marked->term, weeks, &marked->words);
    *state = marked;
    return 0;
}

static int end_class(void **state) {
    MarkedClass *marked = *state;
    term_clear(&marked->term);
    class_key_free(marked->key);
    g_free(marked);
    return 0;
}

static Marks *marks_of(void **state) {
    MarkedClass *marked = *state;
    return &((Week *)marked->term.weeks->pdata[0])->marks;
}

/* `code` may be NULL. The third puzzle bears Ben's name, and any other Ada's. */
static Sheet *add_board(Table *table, const char *code, const char *line) {
    g_autofree char *name = g_strdup_printf("Puzzle %u", table->sheets->len + 1);
    Sheet *sheet = table_add_sheet(table, name);
    Grid grid = grid_from(line);
    put_text(sheet, (Address){0, 1}, g_str_equal(line, SOLVED_3) || g_str_equal(line, PUZZLE_3) ? "Ben" : "Ada");
    put_text(sheet, (Address){1, 0}, code ? code : "My work");
    put_grid(sheet, CORNER, &grid);
    return sheet;
}

static void send_adas_file(Marks *marks, const char *name, const char *first, const char *second) {
    g_autoptr(Table) table = table_new();
    add_board(table, "K7F2M-1", first);
    add_board(table, "K7F2M-2", second);
    assert_int_equal(marks_add(marks, name, table), FILE_MARKED);
}

static void assert_told(const Marks *marks, guint pupil, const char *expected, bool has_fault) {
    g_autoptr(StringPool) pool = pool_new();
    PupilSummary summary = marks_summary(marks, pupil);
    const char *sentence = pupil_summary_sentence(&summary, marks->words, pool);
    assert_string_equal(sentence, expected);
    assert_int_equal(marks_have_fault(marks, pupil), has_fault);
}

static void a_board_is_found_among_inserted_rows_and_columns(void **state) {
    static const int rows[] = {40, 41, 43, 44, 45, 70};
    static const int columns[] = {5, 8, 9, 10, 11, 13};
    Puzzle made = puzzle_made(6, LEVEL_EASY, 1);
    Analysis puzzle = analysis_of(&made);
    g_autoptr(Table) table = table_new();
    Sheet *sheet = table_add_sheet(table, "Work");
    put_text(sheet, (Address){0, 0}, "Ada");
    put_text(sheet, (Address){42, 8}, "a note");
    for (int square = 0; square < 36; square++)
        put_number(sheet, (Address){rows[square / 6], columns[square % 6]}, puzzle.solution.squares[square]);

    ReturnedBoard board;
    assert_true(returned_board_find(table, sheet, &(Task){.analysis = puzzle}, &board));
    assert_memory_equal(board.rows, rows, sizeof rows);
    assert_memory_equal(board.columns, columns, sizeof columns);
    assert_true(grid_equal(&board.cells, &puzzle.solution));
    assert_int_equal(board.givens_kept, grid_filled(&puzzle.givens));
    assert_string_equal(address_name(returned_board_cell(&board, 13)).text, "I44");
    assert_string_equal(range_name(returned_board_range(&board)).text, "F41:N71");
}

static void a_sheet_of_words_has_no_board(void **state) {
    Analysis puzzle = analysed(PUZZLE_1);
    g_autoptr(Table) table = table_new();
    Sheet *sheet = table_add_sheet(table, "Work");
    ReturnedBoard board;
    assert_false(returned_board_find(table, sheet, &(Task){.analysis = puzzle}, &board));
    for (int row = 0; row < 10; row++)
        put_text(sheet, (Address){row, row}, "sorry");
    assert_false(returned_board_find(table, sheet, &(Task){.analysis = puzzle}, &board));
}

static void solved_work_has_no_fault_and_missing_work_has(void **state) {
    Marks *marks = marks_of(state);
    send_adas_file(marks, "ada.xlsx", SOLVED_1, SOLVED_2);
    assert_told(marks, ADA, "Ada: solved, 16 of 16 right", false);
    assert_told(marks, BEN, "Ben: missing", true);
}

static void one_puzzle_of_two_is_work_in_progress(void **state) {
    Marks *marks = marks_of(state);
    send_adas_file(marks, "ada.xlsx", SOLVED_1, PUZZLE_2);
    assert_int_equal(task_result_status(&marks->results[ADA]), WORK_SOLVED);
    assert_int_equal(task_result_status(&marks->results[ADA + 1]), WORK_UNSTARTED);
    assert_told(marks, ADA, "Ada: in-progress, 8 of 16 right", false);
}

static void every_kind_of_fault_is_told(void **state) {
    Marks *marks = marks_of(state);
    g_autoptr(Table) table = table_new();
    add_board(table, "K7F2M-1", MISTAKEN_1);
    Sheet *second = add_board(table, "K7F2M-2", SOLVED_2);
    put_number(second, (Address){2, 2}, 4);
    put_text(second, (Address){5, 4}, "help");
    marks_add(marks, "ada.xlsx", table);
    assert_told(
        marks, ADA,
        "Ada: has mistakes, 14 of 16 right; faults in puzzle 1: C3; puzzle 2: C3 E6; altered givens in puzzle 2: C3; "
        "unreadable in puzzle 2: E6",
        true);
}

static void a_puzzle_that_is_not_in_the_file_is_named(void **state) {
    Marks *marks = marks_of(state);
    g_autoptr(Table) table = table_new();
    add_board(table, "K7F2M-2", SOLVED_2);
    marks_add(marks, "ada.xlsx", table);
    assert_told(marks, ADA, "Ada: in-progress, 8 of 16 right; puzzle 1 is not in the file", true);
}

static void a_sheet_without_its_code_is_known_by_its_givens(void **state) {
    Marks *marks = marks_of(state);
    g_autoptr(Table) adas = table_new();
    add_board(adas, NULL, SOLVED_2);
    add_board(adas, "K7F2M-1", SOLVED_1);
    assert_int_equal(marks_add(marks, "ada.xlsx", adas), FILE_MARKED);
    assert_told(marks, ADA, "Ada: solved, 16 of 16 right", false);
    assert_string_equal(marks->results[ADA + 1].sheet_name, "Puzzle 1");

    g_autoptr(Table) bens = table_new();
    add_board(bens, NULL, PUZZLE_3);
    assert_int_equal(marks_add(marks, "work.xlsx", bens), FILE_MARKED);
    assert_told(marks, BEN, "Ben: unstarted, 0 of 8 right", false);
}

static void a_file_of_nobody_or_of_several_is_not_marked(void **state) {
    Marks *marks = marks_of(state);
    g_autoptr(Table) table = table_new();
    add_board(table, "Z9Z9Z-1", "3.1.12...3.1..43");
    assert_int_equal(marks_add(marks, "old.xlsx", table), FILE_OF_NO_PUPIL);
    add_board(table, "K7F2M-1", SOLVED_1);
    add_board(table, "B3C4D-1", SOLVED_3);
    assert_int_equal(marks_add(marks, "both.xlsx", table), FILE_OF_SEVERAL_PUPILS);
    assert_told(marks, ADA, "Ada: not marked; old.xlsx did not count: it has no code or puzzle of this key", true);
    assert_int_equal(marks->unmarked->len, 2);
    assert_told(marks, BEN, "Ben: missing", true);
}

static void a_file_under_another_name_is_not_marked(void **state) {
    Marks *marks = marks_of(state);
    g_autoptr(Table) table = table_new();
    put_text(add_board(table, "K7F2M-1", SOLVED_1), (Address){0, 1}, "Ben");
    assert_int_equal(marks_add(marks, "work.xlsx", table), FILE_WITH_OTHER_NAME);
    assert_told(marks, ADA, "Ada: missing", true);
    assert_told(
        marks, BEN,
        "Ben: not marked; work.xlsx did not count: it bears the name \"Ben\", but the key gives its puzzles to Ada",
        true);
}

static void an_unreadable_file_is_traced_by_any_name(void **state) {
    Marks *marks = marks_of(state);
    term_add_unreadable(&((MarkedClass *)*state)->term, "caf\xe9/ben.xlsx", "it is empty.");
    marks_finish(marks);
    assert_told(marks, BEN, "Ben: not marked; caf\xe9/ben.xlsx did not count: it could not be read: it is empty", true);
    assert_told(marks, ADA, "Ada: missing", true);
}

static void the_best_file_counts_and_the_first_of_equals(void **state) {
    Marks *marks = marks_of(state);
    send_adas_file(marks, "begun.xlsx", SOLVED_1, PUZZLE_2);
    send_adas_file(marks, "done.xlsx", SOLVED_1, SOLVED_2);
    send_adas_file(marks, "spoilt.xlsx", MISTAKEN_1, SOLVED_2);
    send_adas_file(marks, "copy.xlsx", SOLVED_1, SOLVED_2);
    assert_string_equal(marks->results[ADA + 1].file, "done.xlsx");
    assert_told(marks, ADA,
                "Ada: solved, 16 of 16 right; sent more than one file; not marked: begun.xlsx, "
                "spoilt.xlsx, copy.xlsx",
                false);
}

static void assert_record(json_t *given_away, const char *expected) {
    g_autoptr(json_t) record = given_away;
    g_autofree char *text = json_dumps(record, JSON_COMPACT);
    assert_string_equal(g_strdelimit(text, "\"", '\''), expected);
}

static void records_keep_their_identifiers_in_another_language(void **state) {
    MarkedClass *marked = *state;
    Marks *marks = marks_of(state);
    marked->words = FOREIGN_WORDS;
    send_adas_file(marks, "ada.xlsx", MISTAKEN_1, SOLVED_2);
    assert_told(marks, ADA, "««Ada: «has mistakes», 15 of 16 right»; «faults in puzzle 1: C3»»", true);
    assert_record(gradebook_pupil_record(marks, ADA),
                  "{'pupil':'Ada','level':'easy','status':'wrong','correct':15,'total':16,'percentage':94,"
                  "'faulty_squares':'«puzzle 1: C3»','notes':'','file':'ada.xlsx','pupil_id':null,'email':null,"
                  "'seconds':null,'status_text':'«has mistakes»','week':'week1'}");
    assert_record(
        gradebook_task_record(marks, ADA),
        "{'kind':'sudoku','size':4,'pupil':'Ada','code':'K7F2M-1','level':'easy','status':'wrong',"
        "'correct':7,'total':8,'conflicts':['C3','D3','B4','C6'],'mistakes':['C3'],'altered':[],'unreadable':[],"
        "'suspects':[],'puzzle':'" PUZZLE_1 "','cells':'" MISTAKEN_1 "','file':'ada.xlsx',"
        "'sheet':'Puzzle 1','range':'B3:E6','other_files':null,'unmarked_files':[],'untouched':false,'pupil_id':null,"
        "'email':null,'seconds':null,'status_text':'«has mistakes»','week':'week1','language':'en'}");
    g_autoptr(json_t) missing = gradebook_task_record(marks, BEN);
    assert_string_equal(json_string_value(json_object_get(missing, "status")), "missing");
    assert_true(json_is_null(json_object_get(missing, "range")));
}

static void the_gradebook_is_in_the_jobs_language(void **state) {
    MarkedClass *marked = *state;
    marked->words = FOREIGN_WORDS;
    send_adas_file(marks_of(state), "ada.xlsx", MISTAKEN_1, SOLVED_2);
    term_finish(&marked->term);
    g_auto(TakenFiles) taken;
    taken_files_init(&taken);
    g_autoptr(AtomicFile) file = atomic_file_begin(&taken.storage, "marks.xlsx", NULL);
    assert_true(gradebook_write(&marked->term, file, NULL) && atomic_file_commit(file, NULL));
    g_autoptr(Source) source = taken_source(&taken, "marks.xlsx");
    const Table *table = source_table(source);
    assert_int_equal(table->sheets->len, 3);
    assert_non_null(table_sheet_named(table, "Ada"));

    const Sheet *rows = table_sheet_named(table, "«Marks»");
    assert_text_at(rows, "D1", "«Squares right»");
    assert_text_at(rows, "B2", "«easy»");
    assert_text_at(rows, "C2", "«has mistakes»");
    assert_text_at(rows, "G2", "«puzzle 1: C5»");
    assert_text_at(rows, "C3", "«missing»");

    const Sheet *summary = table_sheet_named(table, "«Summary»");
    static const int pupils[WORK_STATUSES] = {[WORK_WRONG] = 1, [WORK_MISSING] = 1};
    for (int status = 0; status < WORK_STATUSES; status++)
        assert_int_equal(sheet_cell(summary, (Address){status + 1, 1})->number, pupils[status]);
    assert_text_at(summary, "A4", "«has mistakes»");
    assert_text_at(summary, "A9", "«Mean of those who were marked»");
    assert_float_equal(sheet_cell(summary, (Address){8, 1})->number, 15.0 / 16, 1e-6);
}

#define class_test(test) cmocka_unit_test_setup_teardown(test, begin_class, end_class)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_is_found_among_inserted_rows_and_columns),
        cmocka_unit_test(a_sheet_of_words_has_no_board),
        class_test(solved_work_has_no_fault_and_missing_work_has),
        class_test(one_puzzle_of_two_is_work_in_progress),
        class_test(every_kind_of_fault_is_told),
        class_test(a_puzzle_that_is_not_in_the_file_is_named),
        class_test(a_sheet_without_its_code_is_known_by_its_givens),
        class_test(a_file_of_nobody_or_of_several_is_not_marked),
        class_test(a_file_under_another_name_is_not_marked),
        class_test(an_unreadable_file_is_traced_by_any_name),
        class_test(the_best_file_counts_and_the_first_of_equals),
        class_test(records_keep_their_identifiers_in_another_language),
        class_test(the_gradebook_is_in_the_jobs_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
