#include "classroom/marks.h"

#include "base/string_pool.h"
#include "engine/kinds.h"
#include "read/locate/locate.h"
#include "report/terms.h"

void marks_init(Marks *marks, const Key *key, const Words *words) {
    *marks = (Marks){key, words, g_new0(Result, key->tasks->len), g_string_chunk_new(1024)};
    for (guint i = 0; i < key->tasks->len; i++) {
        const Grid *givens = &key_task(key, i)->analysis.givens;
        marks->results[i].total = shape_squares(givens->shape) - grid_filled(givens);
    }
}

void marks_clear(Marks *marks) {
    g_free(marks->results);
    g_string_chunk_free(marks->texts);
}

static int code_on(const Key *key, const Sheet *sheet) {
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        int task = cell->type == CELL_TEXT && !cell->is_formula ? key_find_code(key, cell->text) : -1;
        if (task >= 0)
            return task;
    }
    return -1;
}

static guint first_task_of(const Key *key, guint task) {
    while (task && key_task(key, task - 1)->pupil == key_task(key, task)->pupil)
        task--;
    return task;
}

/* For a file that has lost its codes: the one pupil who was given a puzzle that is in it, or -1. */
static int pupil_by_puzzle(const Key *key, const Table *table) {
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) grids = locate_grids(table, &(Overrides){0}, problems, NULL);
    int pupil = -1;
    for (guint i = 0; grids && i < grids->len; i++) {
        for (guint task = 0; task < key->tasks->len; task++) {
            if (!grid_equal(&((LocatedGrid *)grids->pdata[i])->givens, &key_task(key, task)->analysis.givens))
                continue;
            if (pupil >= 0 && pupil != (int)first_task_of(key, task))
                return -1;
            pupil = (int)first_task_of(key, task);
        }
    }
    return pupil;
}

static void judge(const Analysis *puzzle, Result *result) {
    result->is_returned = true;
    verdict_judge(kind_of(&puzzle->givens), &puzzle->givens, &result->answer.cells, &result->verdict);
    result->correct = result->verdict.entered - set_count(&result->verdict.mistakes);
}

/* A sheet without its code is tried against each of the pupil's puzzles that has not turned up. */
static void mark_sheet(const Marks *marks, guint first, int task, const Table *table, const Sheet *sheet,
                       Result *results) {
    const Key *key = marks->key;
    for (guint i = 0; i < key_pupil_tasks(key, first); i++) {
        const Analysis *puzzle = &key_task(key, first + i)->analysis;
        Result result = {.total = results[i].total};
        if ((task >= 0 ? task != (int)(first + i) : results[i].is_returned) ||
            !answer_find(table, sheet, puzzle, &result.answer) ||
            (task < 0 && result.answer.givens_kept * 5 < grid_filled(&puzzle->givens) * 4))
            continue;
        judge(puzzle, &result);
        result.answer.sheet = g_string_chunk_insert_const(marks->texts, sheet->name);
        if (!results[i].is_returned || result.correct > results[i].correct)
            results[i] = result;
        return;
    }
}

static void keep_better(Marks *marks, guint first, Result *results, const char *file) {
    guint count = key_pupil_tasks(marks->key, first);
    Result *kept = &marks->results[first];
    int gain = 0;
    for (guint i = 0; i < count; i++)
        gain += results[i].correct - kept[i].correct;
    bool is_better = !kept->file || gain > 0;
    const char *name = g_string_chunk_insert(marks->texts, file);
    const char *loser = is_better ? kept->file : name;
    const char *others =
        kept->other_files && loser ? pool_printf(marks->texts, "%s, %s", kept->other_files, loser) : loser;
    for (guint i = 0; i < count; i++) {
        results[i].file = name;
        kept[i] = is_better ? results[i] : kept[i];
        kept[i].other_files = others;
    }
}

Return marks_add(Marks *marks, const char *file, const Table *table) {
    const Key *key = marks->key;
    g_autofree int *tasks = g_new(int, table->sheets->len);
    int pupil = -1;
    for (guint i = 0; i < table->sheets->len; i++) {
        tasks[i] = code_on(key, table->sheets->pdata[i]);
        if (tasks[i] >= 0 && pupil >= 0 && pupil != (int)first_task_of(key, (guint)tasks[i]))
            return RETURN_OF_MANY;
        pupil = tasks[i] >= 0 ? (int)first_task_of(key, (guint)tasks[i]) : pupil;
    }
    pupil = pupil >= 0 ? pupil : pupil_by_puzzle(key, table);
    if (pupil < 0)
        return RETURN_UNKNOWN;
    guint count = key_pupil_tasks(key, (guint)pupil);
    g_autofree Result *results = g_new0(Result, count);
    for (guint i = 0; i < count; i++)
        results[i].total = marks->results[(guint)pupil + i].total;
    for (int with_code = 1; with_code >= 0; with_code--)
        for (guint i = 0; i < table->sheets->len; i++)
            if ((tasks[i] >= 0) == with_code)
                mark_sheet(marks, (guint)pupil, tasks[i], table, table->sheets->pdata[i], results);
    keep_better(marks, (guint)pupil, results, file);
    return RETURN_MARKED;
}

const char *result_status(const Result *result) {
    return result->is_returned ? status_names[result->verdict.status] : "missing";
}

const char *result_status_term(const Words *words, const Result *result) {
    return result->is_returned ? status_term(words, result->verdict.status) : TR_CONTEXT(words, "status", "missing");
}

SquareSet result_faults(const Result *result) {
    SquareSet faults = result->verdict.mistakes;
    for (size_t word = 0; word < G_N_ELEMENTS(faults.words); word++)
        faults.words[word] |= result->verdict.altered.words[word] | result->answer.unreadable.words[word];
    return faults;
}

static void append_squares(GString *text, const char *heading, guint number, const Result *result,
                           const SquareSet *squares) {
    if (set_count(squares))
        g_string_append_printf(text, "%s%s %u:", text->len ? "; " : "", heading, number);
    FOR_EACH_SQUARE (square, squares)
        g_string_append_printf(text, " %s", answer_square_name(&result->answer, square).text);
}

Summary marks_summary(const Marks *marks, guint first) {
    const Result *results = &marks->results[first];
    Summary summary = {.status = result_status(results), .file = results->file ? results->file : ""};
    g_autoptr(GString) faults = g_string_new("");
    g_autoptr(GString) notes = g_string_new("");
    if (results->other_files)
        g_string_printf(notes, "sent more than one file; the best was marked, not %s", results->other_files);
    for (guint i = 0; i < key_pupil_tasks(marks->key, first); i++) {
        const Result *result = &results[i];
        SquareSet squares = result_faults(result);
        if (!g_str_equal(summary.status, result_status(result)))
            summary.status = status_names[result->verdict.status == STATUS_WRONG || g_str_equal(summary.status, "wrong")
                                              ? STATUS_WRONG
                                              : STATUS_IN_PROGRESS];
        summary.correct += result->correct;
        summary.total += result->total;
        summary.is_bad |= !result->is_returned || set_count(&squares);
        append_squares(faults, "puzzle", i + 1, result, &squares);
        append_squares(notes, "altered givens in puzzle", i + 1, result, &result->verdict.altered);
        append_squares(notes, "unreadable in puzzle", i + 1, result, &result->answer.unreadable);
        if (result->file && !result->is_returned)
            g_string_append_printf(notes, "%spuzzle %u is not in the file", notes->len ? "; " : "", i + 1);
    }
    summary.faults = g_string_chunk_insert(marks->texts, faults->str);
    summary.notes = g_string_chunk_insert(marks->texts, notes->str);
    return summary;
}

char *marks_sentence(const Marks *marks, guint first) {
    Summary summary = marks_summary(marks, first);
    GString *line = g_string_new("");
    g_string_printf(line, "%s: %s", key_task(marks->key, first)->pupil, summary.status);
    if (*summary.file)
        g_string_append_printf(line, ", %d of %d right", summary.correct, summary.total);
    if (*summary.faults)
        g_string_append_printf(line, "; faults in %s", summary.faults);
    if (*summary.notes)
        g_string_append_printf(line, "; %s", summary.notes);
    return g_string_free(line, FALSE);
}

bool marks_have_fault(const Marks *marks, guint first) {
    return marks_summary(marks, first).is_bad;
}
