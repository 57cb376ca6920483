#include "read/locate/locator.h"

#include "engine/doppelblock/doppelblock.h"
#include "read/locate/doppelblock_cells.h"
#include "read/locate/givens.h"
#include "read/locate/square_contents.h"
#include "read/quick_count.h"
#include "read/text/line.h"
#include "read/thresholds.h"

#include <string.h>

static PairingGrid *add_unread(Locator *locator, const Sheet *sheet, const Placement *placement) {
    PairingGrid *grid = g_new0(PairingGrid, 1);
    grid->located.sheet = sheet;
    grid->located.placement = *placement;
    grid->scored.placement = *placement;
    grid->label = label_read(sheet, placement);
    g_ptr_array_add(locator->grids, grid);
    return grid;
}

/* Of the squares. Few puzzles have more givens. */
static const Fraction USUAL_GIVENS = {1, 3};

static bool could_have_been_played(const PairingGrid *grid) {
    const LocatedGrid *located = &grid->located;
    return located->placement.layout == LAYOUT_GRID && !located->givens_style && !grid->is_derived &&
           !is_at_most(grid_filled(&located->cells), USUAL_GIVENS, shape_squares(located->cells.shape));
}

static void read_sudoku(const Locator *locator, PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    g_auto(Window) window;
    window_init(&window, locator->table, located->sheet, &located->placement);
    SquareContents contents;
    square_contents_read(&window, &contents);
    located->cells = contents.grid;
    located->givens = contents.grid;
    located->symbols = contents.symbols;
    located->unreadable = contents.unreadable;
    located->uncalculated = contents.uncalculated;
    grid->formulas = contents.formula_squares;
    grid->has_empty_squares = contents.empty > 0;
    grid->is_derived = contents_are_mostly_formulas(&contents);

    bool is_in_own_book = locator->is_own_format && grid->label.type != LABEL_NONE;
    grid->holds_puzzle = is_in_own_book;
    if (!locator->overrides->all_given) {
        grid->holds_puzzle |= givens_split(&window, is_in_own_book, located);
        located->may_hide_entries = !is_in_own_book && could_have_been_played(grid);
    }
    if (contents_are_candidates(&contents) && !grid->holds_puzzle)
        located->role = ROLE_CANDIDATES;
    else if (!grid_filled(&located->cells) && !set_count(&located->unreadable))
        located->role = ROLE_EMPTY;
}

static void report_faulty_clue(const Locator *locator, const LocatedGrid *located) {
    g_autofree char *place = located_place_name(&english_words, located);
    remarks_add(locator->remarks, REMARK_FAULT, NULL, "%s has a clue that is no number from 0 to %d.", place,
                largest_clue(located->cells.shape.size));
}

/* A Latin square, for masking, has no clues and uses every number up to its size. */
static void read_if_latin_square(const Table *table, LocatedGrid *located) {
    Grid latin = doppelblock_cells_as_latin(table, located->sheet, &located->placement);
    if (!grid_is_full(&latin) || !memchr(latin.squares, latin.shape.size, MAX_SQUARES))
        return;
    located->cells = doppelblock_finished(&latin);
    located->unreadable = (SquareSet){{0}};
}

static void read_doppelblock(const Locator *locator, PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    DoppelblockCells cells;
    doppelblock_cells_read(locator->table, located->sheet, &located->placement, &cells);
    located->cells = cells.all;
    located->givens = cells.bold;
    located->symbols = symbols_usual(cells.all.shape);
    located->unreadable = cells.unreadable;
    located->uncalculated = cells.uncalculated;
    if (cells.faulty_clues)
        report_faulty_clue(locator, located);

    bool is_in_own_book = grid->label.type != LABEL_NONE && has_clue_corner(located->sheet, located->placement.corner);
    if (is_in_own_book)
        return;
    read_if_latin_square(locator->table, located);
    /* Squares are a player's entries, unless they are bold or the clues alone are no puzzle. */
    if (locator->overrides->all_given ||
        (!grid_filled(&cells.bold) && quick_count(&cells.bold, NULL) == SEVERAL_SOLUTIONS))
        located->givens = located->cells;
}

PairingGrid *locator_add(Locator *locator, const Sheet *sheet, const Placement *placement) {
    PairingGrid *grid = add_unread(locator, sheet, placement);
    if (placement->shape.kind == KIND_SUDOKU) {
        read_sudoku(locator, grid);
        return grid;
    }
    /* Its squares are never merged or spaced, whatever range the user gave. */
    grid->located.placement = placement_plain(LAYOUT_GRID, placement->shape, placement->corner);
    read_doppelblock(locator, grid);
    return grid;
}

void locator_add_line(Locator *locator, const Sheet *sheet, Address address, const Grid *puzzle) {
    Placement placement = placement_plain(LAYOUT_STRING, puzzle->shape, address);
    LocatedGrid *located = &add_unread(locator, sheet, &placement)->located;
    located->cells = *puzzle;
    located->givens = *puzzle;
    located->symbols = line_symbols(puzzle->shape);
}
