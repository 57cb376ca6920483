/*
 * Proposes lists with one 9x9 puzzle to a row of 81 cells. A row alone can seldom say where its blank squares begin,
 * so the rows vote: a column is a start if some row has one solution from there, and the most votes win.
 */
#include "read/locate/survey.h"

#include "engine/core/bits.h"
#include "engine/sudoku/sudoku.h"
#include "model/located_grid.h"

enum { SIZE = 9, LENGTH = SIZE * SIZE, FEWEST_DIGITS = 17, ENOUGH_VOTES = 64 };

/* The digits from `first` on that lie in the 81 cells from `start`. False at the first that a row or column repeats. */
static bool read_row(const Survey *survey, const Cell *first, Address start, Grid *grid) {
    unsigned in_row[SIZE] = {0};
    unsigned in_column[SIZE] = {0};
    memset(grid->squares, 0, LENGTH);
    for (; first != sheet_end(survey->sheet) && range_holds(range_at(start, 1, LENGTH), cell_address(first)); first++) {
        int square = (int)first->column - start.column;
        int value = survey_value(survey, first);
        if (value > SIZE || (value_bit(value) & (in_row[square / SIZE] | in_column[square % SIZE])))
            return false;
        in_row[square / SIZE] |= value_bit(value);
        in_column[square % SIZE] |= value_bit(value);
        grid->squares[square] = (uint8_t)value;
    }
    return true;
}

/* A faulty puzzle cannot show where it begins, unless its row has those 81 cells and no others. */
static bool shows_start(const Grid *grid, bool is_whole_row) {
    int solutions = grid_filled(grid) >= FEWEST_DIGITS ? quick_count(grid, NULL) : 0;
    return solutions == 1 || (solutions > 1 && is_whole_row);
}

/* Returns how many votes the row of cells from `first` to before `end` casts. */
static int vote(const Survey *survey, const Cell *first, const Cell *end, int *votes) {
    int cast = 0;
    Grid grid = grid_blank(sudoku_kind.shape(SIZE));
    bool has_81 = end - first == LENGTH && end[-1].column - first->column == LENGTH - 1;
    int first_column = (int)first->column;
    int last_start = (int)end[-1].column - LENGTH + 2 * SIZE;
    for (Address start = {(int)first->row, MAX(0, (int)first->column - 2 * SIZE)}; start.column <= last_start;
         start.column++) {
        while ((int)first->column < start.column)
            first++;
        if (end - first < FEWEST_DIGITS)
            break;
        if ((int)first[FEWEST_DIGITS - 1].column >= start.column + LENGTH) {
            start.column = (int)first[FEWEST_DIGITS - 1].column - LENGTH;
        } else if (read_row(survey, first, start, &grid) &&
                   shows_start(&grid, has_81 && start.column == first_column)) {
            /* Of two starts that both work, the one that leaves no digit out is right. */
            votes[start.column] += grid_filled(&grid);
            cast++;
        }
    }
    return cast;
}

static const Cell *next_row(const Sheet *sheet, const Cell *cell) {
    return sheet_seek(sheet, (Address){(int)cell->row + 1, 0});
}

static void choose_rows(Survey *survey, int column, GPtrArray *problems) {
    const Sheet *sheet = survey->sheet;
    guint first_chosen = survey->chosen->len;
    g_autoptr(GArray) refused = g_array_new(FALSE, FALSE, sizeof(Range));
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell = next_row(sheet, cell)) {
        Placement placement = placement_plain(LAYOUT_ROW, sudoku_kind.shape(SIZE), (Address){(int)cell->row, column});
        if (next_row(sheet, cell) - cell < SIZE || !survey_is_free(survey, placement_range(&placement)))
            continue;
        g_auto(Window) window;
        window_init(&window, survey->table, sheet, &placement);
        Squares squares;
        squares_read(&window, &squares);
        Digits digits = digits_weigh(&squares.grid);
        if (digits.digits < SIZE || squares.junk + squares.notes > SIZE)
            continue;
        Range range = placement_range(&placement);
        if (digits_are_plausible(&digits, SIZE, true))
            survey_choose(survey, &(ScoredPlacement){.placement = placement, .standing = STANDING_CERTAIN});
        else if (survey->chosen->len > first_chosen && !squares.formulas)
            g_array_append_val(refused, range);
    }
    /* Where most rows are no puzzles, the sheet is a solver's workings rather than a list. */
    for (guint i = 0; i < refused->len && refused->len <= survey->chosen->len - first_chosen; i++) {
        g_autofree char *place = sheet_range_name(sheet, g_array_index(refused, Range, i));
        g_ptr_array_add(problems,
                        g_strdup_printf("%s repeats too many digits to be a puzzle, so it was not read.", place));
    }
}

void propose_rows(Survey *survey, GPtrArray *problems) {
    const Sheet *sheet = survey->sheet;
    if (survey->shapes[0].size != SIZE || range_columns(survey->digit_extent) < LENGTH - 4 * SIZE)
        return;
    g_autofree int *votes = g_new0(int, SHEET_COLUMNS);
    int cast = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet) && cast < ENOUGH_VOTES;
         cell = next_row(sheet, cell))
        cast += vote(survey, cell, next_row(sheet, cell), votes);
    while (cast) {
        int best = 0;
        for (int column = 0; column < SHEET_COLUMNS; column++)
            best = votes[column] > votes[best] ? column : best;
        if (!votes[best])
            return;
        choose_rows(survey, best, problems);
        for (int column = MAX(0, best - LENGTH + 1); column < MIN(SHEET_COLUMNS, best + LENGTH); column++)
            votes[column] = 0;
    }
}
