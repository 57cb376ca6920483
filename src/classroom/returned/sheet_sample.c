#include "classroom/returned/sheet_sample.h"

#include "classroom/returned/square_reading.h"
#include "model/markers.h"
#include "read/locate/outside_sums.h"

/* So many rows without any cell are kept, since in a file that lost its styles they may be blank rows of the board. */
enum { MOST_EMPTY_ROWS = 3 };

#define EMPTY_CELL ((SampledCell){.clue = NO_CLUE})

static SampledCell sample_cell(const Table *table, const Cell *cell, const Task *task) {
    const Style *style = table_style(table, (int)cell->style);
    SampledCell sampled = EMPTY_CELL;
    sampled.is_bordered = style->borders[SIDE_TOP] && style->borders[SIDE_LEFT];
    sampled.has_square_style = sampled.is_bordered && style->unlocked;
    /* The sheet's own helper cells repeat the board in formulas. */
    if (cell->is_formula && !sampled.has_square_style)
        return EMPTY_CELL;
    sampled.value = square_reading_of(cell, style, task).value;
    if (shape_has(task->analysis.givens.shape, RULE_OUTSIDE_SUMS))
        sampled.clue = (int8_t)MAX(clue_in_cell(cell), NO_CLUE);
    return sampled;
}

static int first_column_in_use(const Sheet *sheet) {
    int first = SHEET_COLUMNS;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        first = MIN(first, (int)cell->column);
    return first;
}

/* Adds rows until the last is this row of the sheet. False if the sample is full before that. */
static bool extend_to(SheetSample *sample, int sheet_row) {
    int next = sheet_row;
    if (sample->row_count)
        next = MAX(sample->sheet_rows[sample->row_count - 1] + 1, sheet_row - MOST_EMPTY_ROWS);
    for (; next <= sheet_row; next++) {
        if (sample->row_count == SAMPLE_ROWS)
            return false;
        sample->sheet_rows[sample->row_count++] = next;
    }
    return true;
}

static bool crosses_board(const SheetSample *sample, int row, int size, bool may_be_locked) {
    int squares = 0;
    for (const SampledCell *cell = sample->cells[row]; cell < sample->cells[row] + SAMPLE_COLUMNS; cell++)
        squares += may_be_locked ? cell->is_bordered : cell->has_square_style;
    return squares >= size;
}

/* The fresh copy looks more like the puzzle than a board whose givens were typed over, and would be found instead. */
static void leave_out_fresh_copy(SheetSample *sample, Shape shape) {
    int size = shape_side(shape);
    int board_end = 0;
    for (int board_rows = 0; board_end < sample->row_count; board_end++) {
        if (crosses_board(sample, board_end, shape.size, false))
            board_rows++;
        else if (board_rows >= size)
            break;
    }
    int copy_rows = 0;
    for (int row = board_end; row < sample->row_count; row++)
        copy_rows += crosses_board(sample, row, shape.size, true);
    sample->has_intact_style = copy_rows >= size;
    if (sample->has_intact_style)
        sample->row_count = board_end;
}

SheetSample *sheet_sample_new(const Table *table, const Sheet *sheet, const Task *task) {
    SheetSample *sample = g_new0(SheetSample, 1);
    for (int row = 0; row < SAMPLE_ROWS; row++)
        for (int column = 0; column < SAMPLE_COLUMNS; column++)
            sample->cells[row][column] = EMPTY_CELL;
    sample->first_sheet_column = first_column_in_use(sheet);
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        bool is_past_boards = cell->type == CELL_TEXT && g_str_equal(cell->text, IDLE_ROW_MARKER);
        if (is_past_boards || !extend_to(sample, (int)cell->row))
            break;
        int column = (int)cell->column - sample->first_sheet_column;
        if (column < SAMPLE_COLUMNS)
            sample->cells[sample->row_count - 1][column] = sample_cell(table, cell, task);
    }
    leave_out_fresh_copy(sample, task->analysis.givens.shape);
    return sample;
}
