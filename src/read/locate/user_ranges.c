#include "read/locate/user_ranges.h"

#include "engine/kinds.h"
#include "model/shapes.h"
#include "model/size_list.h"
#include "read/locate/bare_grids.h"
#include "read/locate/cell_reading.h"
#include "read/locate/drawn/fit.h"
#include "read/locate/named_grids.h"
#include "read/locate/ranges.h"
#include "read/locate/table_grids.h"
#include "read/message_parts.h"
#include "read/thresholds.h"
#include "read/user_place.h"

#include <string.h>

enum { SHORTEST_LINE_START = SMALLEST_SUDOKU * SMALLEST_SUDOKU }; /* of digits and dots, in a cell of a list */

static bool is_more_than_words(const Cell *cell) {
    if (cell->type != CELL_TEXT)
        return cell->type != CELL_EMPTY;
    return cell_reading_of(cell, MAX_SIZE).value || strspn(cell->text, "." G_CSET_DIGITS) >= SHORTEST_LINE_START;
}

static bool holds_more_than_words(const Sheet *sheet, Range range) {
    const Cell *cell = sheet_seek(sheet, range_corner(range));
    for (; cell != sheet_end(sheet) && (int)cell->row <= range.bottom; cell++)
        if (range_holds(range, cell_address(cell)) && is_more_than_words(cell))
            return true;
    return false;
}

/* Clues and signs are words to a classic grid. */
static bool is_drawn_on(const Locator *locator, const Sheet *sheet, Range range) {
    DrawnReading reading;
    return kind_has_rule(locator->overrides->kind, RULES_OF_MARKS) &&
           drawn_fit(&(DrawnSheet){locator->table, sheet, locator->overrides}, range, &reading);
}

/* Without a sheet's name a range means the one sheet that has more there than words. */
static bool choose_sheet(const Locator *locator, UserRange *user, GError **error) {
    const Table *table = locator->table;
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        if (!holds_more_than_words(sheet, user->range) && !is_drawn_on(locator, sheet, user->range))
            continue;
        if (user->sheet)
            return fail_option(error, FAIL_CONTENT, "sheet",
                               /* TRANSLATORS: two sheets, and a range of cells. */
                               "both \"%s\" and \"%s\" have something in %s. Say which with ‹sheet›.",
                               user->sheet->name, sheet->name, range_name(user->range).text);
        user->sheet = sheet;
    }
    if (!user->sheet)
        user->sheet = table->sheets->pdata[0];
    return true;
}

/* Completes `user`, which has its option and perhaps the sheet to assume. */
static bool resolve(const Locator *locator, const char *text, UserRange *user, GError **error) {
    if (!user_range_parse(locator->table, text, user, error))
        return false;
    return user->sheet || choose_sheet(locator, user, error);
}

static bool fail_to_fit(const Locator *locator, const UserRange *user, GError **error) {
    const Kind *kind = kind_by_id(locator->overrides->kind);
    g_autofree char *sizes = size_list(kind->sizes);
    g_autoptr(StringPool) pool = pool_new();
    const char *extent = rows_and_columns(pool, user->range);
    if (kind_has_rule(locator->overrides->kind, RULE_OUTSIDE_SUMS))
        return fail_option(
            error, FAIL_CONTENT, user->option,
            /* TRANSLATORS: an option; a range of cells; such as "10 rows and 9 columns"; such as "4, 6 or 9". */
            "‹%s› %s has %s, which is no grid. Name the squares alone, without the clues: %s each way.", user->option,
            range_name(user->range).text, extent, sizes);
    return fail_option(
        error, FAIL_CONTENT, user->option,
        /* TRANSLATORS: an option; a range of cells; such as "10 rows and 9 columns"; such as "4, 6 or 9". */
        "‹%s› %s has %s, which is no grid. Name the squares alone, without headers: %s each way.", user->option,
        range_name(user->range).text, extent, sizes);
}

/* The entry grid of a drawn kind is laid out as its puzzle is, or is bare squares. */
static bool fit_entry(const Locator *locator, const UserRange *entry, const Placement *of_puzzle,
                      Placement *placement) {
    if (!shape_has(of_puzzle->shape, DRAWN_RULES))
        return named_grid_fit(locator, entry->sheet, entry->range, placement);
    *placement = *of_puzzle;
    placement->corner = range_corner(entry->range);
    DrawnSheet drawn = {locator->table, entry->sheet, locator->overrides};
    return (placement->layout == LAYOUT_GRID && range_equal(placement_range(placement), entry->range)) ||
           (range_rows(entry->range) == shape_side(of_puzzle->shape) &&
            drawn_fit_bare(&drawn, (KindId)of_puzzle->shape.kind, entry->range, placement)) ||
           named_grid_fit(locator, entry->sheet, entry->range, placement);
}

/* The user's entry grid takes the place of a play sheet's board, which may be no longer among the grids. */
static void hand_board_over(PairingGrid *puzzle, const PairingGrid *entry) {
    if (puzzle->located.board)
        puzzle->located.board = &entry->located;
}

static bool add_entry(Locator *locator, const UserRange *entry, PairingGrid *puzzle, GError **error) {
    Placement placement;
    if (!fit_entry(locator, entry, &puzzle->located.placement, &placement))
        return fail_to_fit(locator, entry, error);
    if (shape_squares(placement.shape) != shape_squares(puzzle->located.cells.shape))
        return fail_option(error, FAIL_CONTENT, entry->option, "‹entry› %s is not the same size as its puzzle.",
                           locator->overrides->entry);
    placement.shape = puzzle->located.cells.shape;
    PairingGrid *grid = named_grid_add(locator, entry->sheet, &placement);
    if (!placement.shape.blocks)
        bare_grid_adopt(grid, puzzle);
    named_grid_join(grid, puzzle);
    hand_board_over(puzzle, grid);
    return true;
}

static bool is_within(const UserRange *user, const LocatedGrid *located) {
    return range_encloses(user->range, placement_range(&located->placement));
}

/* Pasted text comes paired already. Of a pair that the range parts, each grid stands for itself. */
static void keep_pairs_within(const GPtrArray *grids, const UserRange *user) {
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        grid->located.has_entry = grid->has_dependants = grid->has_answer = false;
    }
    for (guint i = 0; i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        if (!located->of)
            continue;
        if (is_within(user, located) && is_within(user, located->of)) {
            pairing_join(grids->pdata[i], (PairingGrid *)located->of);
        } else {
            located->of = NULL;
            located->givens = located->cells;
            located->role = ROLE_PUZZLE;
        }
    }
}

/* A range that is no grid may still hold a list, or a row of 81 cells. */
static bool add_grids_within(Locator *locator, const UserRange *user, GError **error) {
    add_sheet_grids(locator, user->sheet);
    keep_pairs_within(locator->grids, user);
    for (guint i = locator->grids->len; i > 0; i--)
        if (!is_within(user, locator->grids->pdata[i - 1]))
            g_ptr_array_remove_index(locator->grids, i - 1);
    if (!locator->grids->len || locator->overrides->entry)
        return fail_to_fit(locator, user, error);
    return true;
}

bool add_user_ranges(Locator *locator, GError **error) {
    UserRange user = {.option = "range", .sheet = locator->only_sheet};
    if (!resolve(locator, locator->overrides->range, &user, error))
        return false;
    Placement placement;
    if (!named_grid_fit(locator, user.sheet, user.range, &placement))
        return add_grids_within(locator, &user, error);
    PairingGrid *puzzle = named_grid_add(locator, user.sheet, &placement);
    if (!locator->overrides->entry)
        return true;
    UserRange entry = {.option = "entry", .sheet = user.sheet};
    return resolve(locator, locator->overrides->entry, &entry, error) && add_entry(locator, &entry, puzzle, error);
}

static bool touches(const UserRange *user, const LocatedGrid *located) {
    return located->sheet == user->sheet && range_overlaps(placement_range(&located->placement), user->range);
}

/* The first grid in this range that was paired with a puzzle; or NULL. */
static PairingGrid *paired_in(const GPtrArray *grids, const UserRange *entry) {
    for (guint i = 0; i < grids->len; i++) {
        PairingGrid *grid = grids->pdata[i];
        if (grid->located.of && touches(entry, &grid->located))
            return grid;
    }
    return NULL;
}

/* NULL if there are none or several. */
static PairingGrid *only_puzzle_outside(const GPtrArray *grids, const UserRange *entry) {
    PairingGrid *puzzle = NULL;
    int puzzles = 0;
    for (guint i = 0; i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        if (!touches(entry, located) && located->role == ROLE_PUZZLE) {
            puzzle = grids->pdata[i];
            puzzles++;
        }
    }
    return puzzles == 1 ? puzzle : NULL;
}

bool add_lone_entry(Locator *locator, GError **error) {
    UserRange entry = {.option = "entry", .sheet = locator->only_sheet};
    if (!resolve(locator, locator->overrides->entry, &entry, error))
        return false;
    PairingGrid *paired = paired_in(locator->grids, &entry);
    PairingGrid *puzzle = paired ? (PairingGrid *)paired->located.of : only_puzzle_outside(locator->grids, &entry);
    if (!puzzle)
        return fail_option(error, FAIL_CONTENT, "range",
                           "it is not clear which puzzle ‹entry› %s belongs to. Name it with ‹range›.",
                           locator->overrides->entry);
    /* A stored board cannot be read a second time. */
    PairingGrid *kept = paired && paired->is_stored ? paired : NULL;
    for (guint i = locator->grids->len; i > 0; i--)
        if (locator->grids->pdata[i - 1] != puzzle && locator->grids->pdata[i - 1] != kept)
            g_ptr_array_remove_index(locator->grids, i - 1);
    if (!kept)
        return add_entry(locator, &entry, puzzle, error);
    kept->label = NO_GRID_LABEL;
    pairing_join(kept, puzzle);
    hand_board_over(puzzle, kept);
    return true;
}
