#include "read/locate/locator.h"

#include "model/shapes.h"
#include "read/bare_grid.h"
#include "read/locate/drawn/diagonals.h"
#include "read/locate/drawn/drawn_grid.h"
#include "read/locate/drawn/fit.h"
#include "read/locate/givens.h"
#include "read/locate/outside_sums.h"
#include "read/locate/square_contents.h"
#include "read/quick_count.h"
#include "read/text/line.h"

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

static int solutions_of_givens(const Window *window, const Grid *cells) {
    LocatedGrid trial = {.cells = *cells, .givens = *cells};
    givens_split(window, false, &trial);
    return quick_count(&trial.givens, NULL);
}

/* Shaded diagonals are a rule, unless that would take away all the solutions. */
static void take_diagonals(const Locator *locator, const Window *window, PairingGrid *grid, Grid *cells) {
    const Overrides *overrides = locator->overrides;
    bool is_named = kind_has_rule(overrides->kind, RULE_DIAGONALS);
    bool may_guess = overrides->kind == DEFAULT_KIND && !overrides->is_kind_named && grid_filled(cells);
    Grid crossed;
    if (!shape_is_plain(cells->shape) || !(is_named || (may_guess && diagonals_are_shaded(window, cells))) ||
        !bare_grid_with_diagonals(cells, &crossed))
        return;
    if (!is_named && !solutions_of_givens(window, &crossed) && solutions_of_givens(window, cells))
        return;
    *cells = crossed;
    grid->located.placement.shape = crossed.shape;
    grid->is_kind_guessed = !is_named;
}

static void read_sudoku(const Locator *locator, PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    g_auto(Window) window;
    window_init(&window, locator->table, located->sheet, &located->placement);
    SquareContents contents;
    square_contents_read(&window, &contents);
    take_diagonals(locator, &window, grid, &contents.grid);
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
    g_autofree char *place = located_place_name(message_words(), located);
    remarks_add(locator->remarks, REMARK_FAULT, NULL,
                /* TRANSLATORS: %s is a range of cells. */
                "%s has a clue that is no number from 0 to %d.", place, largest_outside_sum(located->cells.shape));
}

/* A Latin square, for masking, has no clues and uses every number up to its size. */
static void read_if_latin_square(const Table *table, LocatedGrid *located) {
    Grid latin = outside_sums_as_latin(table, located->sheet, &located->placement);
    if (!grid_is_full(&latin) || !memchr(latin.squares, latin.shape.size, MAX_PLAIN_SQUARES))
        return;
    located->cells = kind_of(&latin)->from_latin_square(&latin);
    located->unreadable = (SquareSet){{0}};
}

static void read_with_outside_sums(const Locator *locator, PairingGrid *grid) {
    LocatedGrid *located = &grid->located;
    OutsideSumCells cells;
    outside_sums_read(locator->table, located->sheet, &located->placement, &cells);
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
    if (shape_has(placement->shape, DRAWN_RULES)) {
        drawn_grid_read(locator, grid);
        return grid;
    }
    if (!shape_has(placement->shape, RULE_OUTSIDE_SUMS)) {
        read_sudoku(locator, grid);
        return grid;
    }
    /* Its squares are never merged or spaced, whatever range the user gave. */
    grid->located.placement = placement_plain(LAYOUT_GRID, placement->shape, placement->corner);
    read_with_outside_sums(locator, grid);
    return grid;
}

void locator_add_line(Locator *locator, const Sheet *sheet, Address address, const Grid *puzzle) {
    Placement placement = placement_plain(LAYOUT_STRING, puzzle->shape, address);
    LocatedGrid *located = &add_unread(locator, sheet, &placement)->located;
    located->cells = *puzzle;
    located->givens = *puzzle;
    located->symbols = line_symbols(puzzle->shape);
}
