/*
 * Proposes grids with outside sums. The program's own have a sigma in the corner between the clues. A user's own is
 * found by its frame, or by the two runs of clues.
 */
#include "read/locate/proposers.h"

#include "model/shapes.h"
#include "read/locate/borders.h"
#include "read/locate/outside_sums.h"
#include "read/locate/ranges.h"
#include "read/quick_count.h"

#include <string.h>

enum {
    SMALLEST_WITH_SUMS = 3,
    MOST_FAULTY_CLUES_IF_FRAMED = 1,
    CLUES_SPARED_BY_FRAME = 2, /* a grid needs as many clues as its size, less these */
};

/* Scores. A grid that the user expects has a point for each clue, and those from FOR_FRAME on for each of its rows. */
enum {
    SCORE_OF_OWN_GRID = MAX_PLAIN_SQUARES,
    SCORE_OF_UNEXPECTED_GRID = 1,
    FOR_FRAME = 2,
    FOR_ANY_SOLUTION = 1,
    FOR_ONE_SOLUTION = 1,
    FOR_LATIN_SQUARE = 1,
};

typedef struct {
    SheetSearch *search;
    bool is_expected;
} OutsideSumsProposer;

static Placement placement_at(Address corner, int size) {
    return placement_plain(LAYOUT_GRID, kind_with_rule(RULE_OUTSIDE_SUMS)->shape(size), corner);
}

/* Beside the rows if the axis is DOWN, and otherwise above the columns. */
static int clues_along(const Grid *grid, Axis axis) {
    int first = axis == DOWN ? 0 : grid->shape.size;
    int count = 0;
    for (int line = first; line < first + grid->shape.size; line++)
        count += grid_clue(grid, line) != NO_CLUE;
    return count;
}

static bool is_readable_puzzle(const OutsideSumCells *cells, bool is_framed) {
    int size = cells->all.shape.size;
    int clues = grid_clue_count(&cells->all);
    if (!clues_along(&cells->all, DOWN) || !clues_along(&cells->all, ACROSS))
        return false;
    if (is_framed)
        return set_count(&cells->unreadable) <= size && clues >= size - CLUES_SPARED_BY_FRAME;
    return !set_count(&cells->unreadable) && clues >= size;
}

/* 0 if none can stand here. */
static int score_of_users_grid(const OutsideSumsProposer *proposer, const Placement *placement, bool is_framed) {
    const SheetSearch *search = proposer->search;
    int size = placement->shape.size;
    OutsideSumCells cells;
    outside_sums_read(search->table, search->sheet, placement, &cells);
    if (cells.faulty_clues > (is_framed ? MOST_FAULTY_CLUES_IF_FRAMED : 0))
        return 0;
    int clues = grid_clue_count(&cells.all);
    if (proposer->is_expected && !clues) {
        Grid latin = outside_sums_as_latin(search->table, search->sheet, placement);
        return grid_is_full(&latin) ? size * FOR_LATIN_SQUARE : 0;
    }
    if (!is_readable_puzzle(&cells, is_framed))
        return 0;
    Grid clues_alone = grid_emptied(&cells.all);
    int solutions = quick_count(&clues_alone, NULL);
    if (!proposer->is_expected)
        return solutions == 1 && size > SMALLEST_WITH_SUMS ? SCORE_OF_UNEXPECTED_GRID : 0;
    int for_each_row =
        FOR_FRAME * is_framed + FOR_ANY_SOLUTION * (solutions != 0) + FOR_ONE_SOLUTION * (solutions == 1);
    return clues + size * for_each_row;
}

static void offer(SheetSearch *search, const Placement *placement, int score) {
    ScoredPlacement scored = {.placement = *placement, .confidence = CONFIDENCE_CERTAIN, .score = score};
    if (score && sheet_search_is_free(search, placement_range(placement)))
        g_array_append_val(search->pending, scored);
}

/* The squares of a frame along an axis: up to where the ruling ends, or 0. */
static int framed_length(const SheetSearch *search, Address corner, Axis axis) {
    for (int length = 0; length <= MAX_CLUED_SIZE; length++)
        if (!is_ruled(style_at(search->table, search->sheet, address_along(corner, axis, length)), axis))
            return length;
    return 0;
}

static void offer_framed(const OutsideSumsProposer *proposer, Address corner) {
    SheetSearch *search = proposer->search;
    int size = framed_length(search, corner, ACROSS);
    if (size < SMALLEST_WITH_SUMS || size != framed_length(search, corner, DOWN))
        return;
    Placement placement = placement_at(corner, size);
    bool is_own = has_clue_corner(search->sheet, corner);
    offer(search, &placement, is_own ? SCORE_OF_OWN_GRID : score_of_users_grid(proposer, &placement, true));
}

static void offer_unframed(const OutsideSumsProposer *proposer, Address corner, int size) {
    Placement placement = placement_at(corner, size);
    offer(proposer->search, &placement, score_of_users_grid(proposer, &placement, false));
}

/* `cell` may be NULL. */
static bool holds_clue(const Cell *cell) {
    return clue_in_cell(cell) >= 0;
}

/* `first` is the first clue of a run along a row, or the first square of a grid that has no clues. */
static void offer_all_unframed(const OutsideSumsProposer *proposer, Address first) {
    for (int size = SMALLEST_WITH_SUMS; size <= MAX_CLUED_SIZE; size++) {
        offer_unframed(proposer, first, size);
        for (int omitted = 0; omitted < size && omitted < first.column; omitted++) {
            Address corner = {first.row + 1, first.column - omitted};
            /* Clues that go on past its end belong to a larger grid. */
            if (!holds_clue(sheet_cell(proposer->search->sheet, (Address){first.row, corner.column + size})))
                offer_unframed(proposer, corner, size);
        }
    }
}

static bool begins_ruling(const SheetSearch *search, const Cell *cell, const Style *style) {
    if (!style->borders[SIDE_TOP] || !style->borders[SIDE_LEFT])
        return false;
    const Cell *left = left_neighbour(search->sheet, cell);
    if (left && is_ruled(table_style(search->table, (int)left->style), ACROSS))
        return false;
    return !is_ruled(style_at(search->table, search->sheet, address_along(cell_address(cell), DOWN, -1)), DOWN);
}

static bool begins_run(const Sheet *sheet, const Cell *cell, const Style *style) {
    return (holds_clue(cell) || cell_shows_block(cell, style)) && !holds_clue(left_neighbour(sheet, cell));
}

void propose_outside_sums(SheetSearch *search, bool is_expected) {
    OutsideSumsProposer proposer = {search, is_expected};
    for (const Cell *cell = sheet_begin(search->sheet); cell != sheet_end(search->sheet); cell++) {
        Address at = cell_address(cell);
        const Style *style = table_style(search->table, (int)cell->style);
        if (begins_ruling(search, cell, style)) {
            offer_framed(&proposer, at);
            /* A frame may take in the clues too. */
            if (is_expected)
                offer_framed(&proposer, (Address){at.row + 1, at.column + 1});
        }
        if (is_expected && begins_run(search->sheet, cell, style))
            offer_all_unframed(&proposer, at);
    }
}
