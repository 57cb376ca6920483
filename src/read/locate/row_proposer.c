/*
 * Proposes lists with one 9x9 puzzle to a row of 81 cells. A row alone can seldom say where its blank squares begin,
 * so the rows vote: a column is a start if some row has one solution from there, and the most votes win.
 */
#include "read/locate/proposers.h"

#include "engine/core/bits.h"
#include "model/located_grid.h"
#include "model/shapes.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    FEWEST_DIGITS_TO_VOTE = 17, /* no 9x9 with fewer has one solution */
    FEWEST_DIGITS_IN_LIST = USUAL_SIZE,
    MOST_ODD_SQUARES = USUAL_SIZE,
    MOST_BLANKS_AT_END = 2 * USUAL_SIZE, /* at either end of a row */
    ENOUGH_VOTES = 64,
};

/* The digits from `first` on that lie in the 81 cells from `start`. False at the first that a row or column repeats. */
static bool read_row(const SheetSearch *search, const Cell *first, Address start, Grid *grid) {
    unsigned in_row[USUAL_SIZE] = {0};
    unsigned in_column[USUAL_SIZE] = {0};
    memset(grid->squares, 0, USUAL_SQUARES);
    Range range = range_at(start, 1, USUAL_SQUARES);
    for (const Cell *cell = first; cell != sheet_end(search->sheet) && range_holds(range, cell_address(cell)); cell++) {
        int square = (int)cell->column - start.column;
        int row = square / USUAL_SIZE;
        int column = square % USUAL_SIZE;
        int value = sheet_search_value(search, cell);
        if (value > USUAL_SIZE || (value_bit(value) & (in_row[row] | in_column[column])))
            return false;
        in_row[row] |= value_bit(value);
        in_column[column] |= value_bit(value);
        grid->squares[square] = (uint8_t)value;
    }
    return true;
}

/* A faulty puzzle cannot show where it begins, unless its row has those 81 cells and no others. */
static bool shows_start(const Grid *grid, bool is_whole_row) {
    if (grid_filled(grid) < FEWEST_DIGITS_TO_VOTE)
        return false;
    int solutions = quick_count(grid, NULL);
    return solutions == 1 || (solutions > 1 && is_whole_row);
}

/* Returns how many votes the row of cells from `first` to before `end` casts. `votes` is by column. */
static int vote(const SheetSearch *search, const Cell *first, const Cell *end, int *votes) {
    int cast = 0;
    Grid grid = grid_blank(plain_kind()->shape(USUAL_SIZE));
    int first_column = (int)first->column;
    int last_column = (int)end[-1].column;
    bool has_81_cells = end - first == USUAL_SQUARES && last_column - first_column == USUAL_SQUARES - 1;
    int last_start = last_column + MOST_BLANKS_AT_END - USUAL_SQUARES;
    Address start = {(int)first->row, MAX(0, first_column - MOST_BLANKS_AT_END)};
    for (; start.column <= last_start; start.column++) {
        while ((int)first->column < start.column)
            first++;
        if (end - first < FEWEST_DIGITS_TO_VOTE)
            break;
        int last_needed = (int)first[FEWEST_DIGITS_TO_VOTE - 1].column;
        if (last_needed >= start.column + USUAL_SQUARES) {
            start.column = last_needed - USUAL_SQUARES;
            continue;
        }
        bool is_whole_row = has_81_cells && start.column == first_column;
        if (read_row(search, first, start, &grid) && shows_start(&grid, is_whole_row)) {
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

typedef enum { LISTED_OTHER, LISTED_PUZZLE, LISTED_ALMOST } ListedRowType;

static ListedRowType type_of_row(const SheetSearch *search, const Placement *placement) {
    g_auto(Window) window;
    window_init(&window, search->table, search->sheet, placement);
    SquareContents contents;
    square_contents_read(&window, &contents);
    DigitEvidence digits = digit_evidence_of(&contents.grid);
    if (digits.count < FEWEST_DIGITS_IN_LIST || contents.foreign + contents.notes > MOST_ODD_SQUARES)
        return LISTED_OTHER;
    if (digits_are_plausible(&digits, USUAL_SIZE, true))
        return LISTED_PUZZLE;
    return contents.formulas ? LISTED_OTHER : LISTED_ALMOST;
}

static void choose_rows(SheetSearch *search, int start_column, GArray *remarks) {
    const Sheet *sheet = search->sheet;
    guint chosen = 0;
    g_autoptr(GArray) refused = g_array_new(FALSE, FALSE, sizeof(Range));
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell = next_row(sheet, cell)) {
        Address start = {(int)cell->row, start_column};
        Placement placement = placement_plain(LAYOUT_ROW, plain_kind()->shape(USUAL_SIZE), start);
        Range range = placement_range(&placement);
        if (next_row(sheet, cell) - cell < FEWEST_DIGITS_IN_LIST || !sheet_search_is_free(search, range))
            continue;
        ListedRowType type = type_of_row(search, &placement);
        if (type == LISTED_PUZZLE) {
            sheet_search_choose(search, &(ScoredPlacement){.placement = placement, .confidence = CONFIDENCE_CERTAIN});
            chosen++;
        } else if (type == LISTED_ALMOST && chosen) {
            g_array_append_val(refused, range);
        }
    }
    /* Where most rows are no puzzles, the sheet is a solver's workings rather than a list. */
    if (refused->len > chosen)
        return;
    for (guint i = 0; i < refused->len; i++) {
        g_autofree char *place = sheet_range_name(sheet, g_array_index(refused, Range, i));
        remarks_add(remarks, REMARK_FAULT, NULL,
                    /* TRANSLATORS: %s is a range of cells. */
                    "%s repeats too many digits to be a puzzle, so it was not read.", place);
    }
}

static int most_voted_column(const int *votes) {
    int best = 0;
    for (int column = 0; column < SHEET_COLUMNS; column++)
        if (votes[column] > votes[best])
            best = column;
    return best;
}

static void drop_overlapping_votes(int *votes, int start_column) {
    int end = MIN(SHEET_COLUMNS, start_column + USUAL_SQUARES);
    for (int column = MAX(0, start_column - USUAL_SQUARES + 1); column < end; column++)
        votes[column] = 0;
}

void propose_rows(SheetSearch *search, GArray *remarks) {
    const Sheet *sheet = search->sheet;
    bool is_wide_enough = range_columns(search->digit_extent) >= USUAL_SQUARES - 2 * MOST_BLANKS_AT_END;
    if (search->shapes[0].size != USUAL_SIZE || !is_wide_enough)
        return;
    g_autofree int *votes = g_new0(int, SHEET_COLUMNS);
    int cast = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet) && cast < ENOUGH_VOTES;
         cell = next_row(sheet, cell))
        cast += vote(search, cell, next_row(sheet, cell), votes);
    if (!cast)
        return;
    for (int column = most_voted_column(votes); votes[column]; column = most_voted_column(votes)) {
        choose_rows(search, column, remarks);
        drop_overlapping_votes(votes, column);
    }
}
