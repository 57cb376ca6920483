#include "classroom/marks.h"

#include "read/locate/locate.h"
#include "report/joints.h"

/* On a sheet without a code, a board must keep this share of its givens to count as that puzzle and no other. */
enum { PERCENT_OF_GIVENS_WITHOUT_CODE = 80 };

/* A pupil is the index of their first task, or one of these. */
enum { NO_PUPIL = -1, SEVERAL_PUPILS = -2 };

void marks_init(Marks *marks, const ClassKey *key, const Words *words) {
    *marks = (Marks){.key = key, .words = words, .results = g_new(TaskResult, key->tasks->len), .texts = pool_new()};
    for (guint i = 0; i < key->tasks->len; i++)
        marks->results[i] = task_result_missing(&class_key_task(key, i)->analysis);
}

void marks_clear(Marks *marks) {
    g_free(marks->results);
    g_string_chunk_free(marks->texts);
}

/* The task of the first code on a sheet, or NO_TASK. */
static int task_by_code(const ClassKey *key, const Sheet *sheet) {
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->type != CELL_TEXT || cell->is_formula)
            continue;
        int task = class_key_find_code(key, cell->text);
        if (task != NO_TASK)
            return task;
    }
    return NO_TASK;
}

/* Whose a file is, if it seemed to be `pupil`'s and turns out to hold this task too. */
static int pupil_with_task(const ClassKey *key, int pupil, guint task) {
    int owner = (int)class_key_first_task(key, task);
    return pupil == NO_PUPIL || pupil == owner ? owner : SEVERAL_PUPILS;
}

static int pupil_by_codes(const ClassKey *key, const int *sheet_tasks, guint sheets) {
    int pupil = NO_PUPIL;
    for (guint i = 0; i < sheets; i++)
        if (sheet_tasks[i] != NO_TASK)
            pupil = pupil_with_task(key, pupil, (guint)sheet_tasks[i]);
    return pupil;
}

/* For a file that has lost its codes. A puzzle that several pupils were given tells nothing, so that is NO_PUPIL. */
static int pupil_by_puzzles(const ClassKey *key, const Table *table) {
    g_autoptr(GArray) remarks = remarks_new();
    g_autoptr(GPtrArray) grids = locate_grids(table, &(Overrides){0}, remarks, NULL);
    if (!grids)
        return NO_PUPIL;
    int pupil = NO_PUPIL;
    for (guint i = 0; i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        for (guint task = 0; task < key->tasks->len; task++)
            if (grid_equal(&located->givens, &class_key_task(key, task)->analysis.givens))
                pupil = pupil_with_task(key, pupil, task);
        if (pupil == SEVERAL_PUPILS)
            return NO_PUPIL;
    }
    return pupil;
}

/* One pupil's workbook, while it is marked. */
typedef struct {
    Marks *marks;
    const Table *table;
    guint first, count;  /* of the pupil's tasks */
    TaskResult *results; /* for each of those, from this file alone */
} ReturnedFile;

/* Of two sheets with the same puzzle, the one with more squares right counts. */
static void mark_board(const ReturnedFile *file, guint task, const Sheet *sheet, const ReturnedBoard *board) {
    TaskResult result = task_result_judged(&class_key_task(file->marks->key, task)->analysis, board);
    result.sheet_name = g_string_chunk_insert_const(file->marks->texts, sheet->name);
    TaskResult *kept = &file->results[task - file->first];
    if (!kept->is_returned || result.correct > kept->correct)
        *kept = result;
}

static void mark_sheet_with_code(const ReturnedFile *file, const Sheet *sheet, guint task) {
    ReturnedBoard board;
    if (returned_board_find(file->table, sheet, &class_key_task(file->marks->key, task)->analysis, &board))
        mark_board(file, task, sheet, &board);
}

/* Tries each of the pupil's puzzles that has not turned up. */
static void mark_sheet_without_code(const ReturnedFile *file, const Sheet *sheet) {
    for (guint i = 0; i < file->count; i++) {
        const Analysis *puzzle = &class_key_task(file->marks->key, file->first + i)->analysis;
        ReturnedBoard board;
        if (file->results[i].is_returned || !returned_board_find(file->table, sheet, puzzle, &board))
            continue;
        if (100 * board.givens_kept >= PERCENT_OF_GIVENS_WITHOUT_CODE * grid_filled(&puzzle->givens)) {
            mark_board(file, file->first + i, sheet, &board);
            return;
        }
    }
}

/* Sheets with codes go first, so that those without can only fill the gaps. */
static void mark_sheets(const ReturnedFile *file, const int *sheet_tasks) {
    const GPtrArray *sheets = file->table->sheets;
    for (guint i = 0; i < file->count; i++)
        file->results[i] = task_result_missing(&class_key_task(file->marks->key, file->first + i)->analysis);
    for (guint i = 0; i < sheets->len; i++)
        if (sheet_tasks[i] != NO_TASK)
            mark_sheet_with_code(file, sheets->pdata[i], (guint)sheet_tasks[i]);
    for (guint i = 0; i < sheets->len; i++)
        if (sheet_tasks[i] == NO_TASK)
            mark_sheet_without_code(file, sheets->pdata[i]);
}

static int squares_right(const TaskResult *results, guint count) {
    int correct = 0;
    for (guint i = 0; i < count; i++)
        correct += results[i].correct;
    return correct;
}

/* Keeps this file's results, unless the pupil has sent one that is at least as good. */
static void keep_better_file(const ReturnedFile *file, const char *name) {
    Marks *marks = file->marks;
    TaskResult *kept = &marks->results[file->first];
    const char *file_name = g_string_chunk_insert(marks->texts, name);
    bool is_better = true;
    const char *other_files = NULL;
    if (kept->file) {
        is_better = squares_right(file->results, file->count) > squares_right(kept, file->count);
        const char *passed_over = is_better ? kept->file : file_name;
        other_files = join_texts(marks->words, marks->texts, JOINT_COMMA, kept->other_files, passed_over);
    }
    for (guint i = 0; i < file->count; i++) {
        if (is_better) {
            kept[i] = file->results[i];
            kept[i].file = file_name;
        }
        kept[i].other_files = other_files;
    }
}

FileOutcome marks_add(Marks *marks, const char *file, const Table *table) {
    const ClassKey *key = marks->key;
    g_autofree int *sheet_tasks = g_new(int, table->sheets->len);
    for (guint i = 0; i < table->sheets->len; i++)
        sheet_tasks[i] = task_by_code(key, table->sheets->pdata[i]);

    int pupil = pupil_by_codes(key, sheet_tasks, table->sheets->len);
    if (pupil == SEVERAL_PUPILS)
        return FILE_OF_SEVERAL_PUPILS;
    if (pupil == NO_PUPIL)
        pupil = pupil_by_puzzles(key, table);
    if (pupil == NO_PUPIL)
        return FILE_OF_NO_PUPIL;

    guint count = class_key_pupil_tasks(key, (guint)pupil);
    g_autofree TaskResult *results = g_new(TaskResult, count);
    ReturnedFile returned = {.marks = marks, .table = table, .first = (guint)pupil, .count = count, .results = results};
    mark_sheets(&returned, sheet_tasks);
    keep_better_file(&returned, file);
    return FILE_MARKED;
}

PupilSummary marks_summary(const Marks *marks, guint first) {
    const char *name = class_key_task(marks->key, first)->pupil;
    return pupil_summary_of(name, &marks->results[first], (int)class_key_pupil_tasks(marks->key, first));
}

char *marks_sentence(const Marks *marks, guint first) {
    g_autoptr(StringPool) pool = pool_new();
    PupilSummary summary = marks_summary(marks, first);
    return g_strdup(pupil_summary_sentence(&summary, marks->words, pool));
}

bool marks_have_fault(const Marks *marks, guint first) {
    return marks_summary(marks, first).has_fault;
}
