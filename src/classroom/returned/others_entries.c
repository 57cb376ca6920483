#include "classroom/returned/others_entries.h"

#include "classroom/returned/square_reading.h"
#include "model/board_cells.h"

/*
 * A few entries fit some pupil of a large class by chance. Fewer are enough where one covers a given, which a sheet
 * refuses or flags as it is typed.
 */
enum { FEWEST_ENTRIES = 8, FEWEST_ENTRIES_OVER_GIVENS = 4 };

/* Of the entries: so many must be right for the other pupil, and so many more than for the picked one. */
enum { PERCENT_RIGHT = 80, PERCENT_LEAD = 30 };

/* NULL unless the pupil's puzzle of that number could be played on the sheet. */
static const Task *task_on(const ClassKey *key, guint pupil, const ClassSheet *sheet) {
    if ((guint)sheet->number > class_key_pupil_tasks(key, pupil))
        return NULL;
    const Task *task = class_key_task(key, pupil + (guint)sheet->number - 1);
    return shape_equal(task->analysis.givens.shape, sheet->givens.shape) ? task : NULL;
}

/* NULL if the key has none. */
static const Task *any_task_on(const ClassKey *key, const ClassSheet *sheet) {
    for (guint pupil = 0; pupil < key->tasks->len; pupil = class_key_next_pupil(key, pupil))
        if (task_on(key, pupil, sheet))
            return task_on(key, pupil, sheet);
    return NULL;
}

/* What was typed, read as for this task. */
static Grid entries_on(const ClassSheet *sheet, const Task *task) {
    Grid entries = grid_blank(sheet->givens.shape);
    Placement board = board_placement(entries.shape, sheet->board);
    for (int square = 0; task && square < shape_squares(entries.shape); square++) {
        const Cell *cell = sheet_cell(sheet->sheet, placement_square(&board, square));
        uint8_t value = cell && !cell->is_formula ? square_reading_of(cell, &(Style){0}, task).value : 0;
        if (!sheet->is_picked || value != sheet->givens.squares[square])
            entries.squares[square] = value;
    }
    return entries;
}

static int count_right(const Grid *entries, const Task *task) {
    int right = 0;
    for (int square = 0; task && square < shape_squares(entries->shape); square++)
        right += !task->analysis.givens.squares[square] &&
                 entries->squares[square] == task->analysis.solution.squares[square];
    return right;
}

static int entries_needed(const Grid *entries, const ClassSheet *sheet) {
    for (int square = 0; square < shape_squares(entries->shape); square++)
        if (entries->squares[square] && (sheet->givens.squares[square] || !sheet->is_picked))
            return FEWEST_ENTRIES_OVER_GIVENS;
    return FEWEST_ENTRIES;
}

/* False unless the entries fit some pupil's puzzle far better than with `own_right` of them right. */
static bool find_better_fit(const ClassKey *key, const ClassSheet *sheet, const Grid *entries, int own_right,
                            int *other) {
    int count = grid_filled(entries);
    if (count < entries_needed(entries, sheet))
        return false;
    int most_right = 0;
    guint best = 0;
    for (guint pupil = 0; pupil < key->tasks->len; pupil = class_key_next_pupil(key, pupil)) {
        int right = count_right(entries, task_on(key, pupil, sheet));
        if (right > most_right) {
            most_right = right;
            best = pupil;
        }
    }
    if (100 * most_right < PERCENT_RIGHT * count || 100 * (most_right - own_right) < PERCENT_LEAD * count)
        return false;
    *other = (int)best;
    return true;
}

bool others_entries_found(const ClassCopy *copy, const ClassKey *key, guint picked, int *other) {
    int own_entries = 0;
    int stray_entries = 0; /* on sheets that are not the picked pupil's */
    int stray_pupil = *other;
    for (guint i = 0; i < copy->sheets->len; i++) {
        const ClassSheet *sheet = class_copy_sheet(copy, i);
        const Task *task = sheet->is_picked ? task_on(key, picked, sheet) : any_task_on(key, sheet);
        Grid entries = entries_on(sheet, task);
        *(sheet->is_picked ? &own_entries : &stray_entries) += grid_filled(&entries);
        if (!sheet->is_picked)
            find_better_fit(key, sheet, &entries, 0, &stray_pupil);
        else if (find_better_fit(key, sheet, &entries, count_right(&entries, task), other))
            return true;
    }
    /* A pupil who began under a wrong name, and then did more under their own, is marked. */
    if (stray_entries <= own_entries)
        return false;
    *other = stray_pupil;
    return true;
}
