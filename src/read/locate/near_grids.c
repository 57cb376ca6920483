#include "read/locate/near_grids.h"

#include "base/words.h"
#include "engine/core/bits.h"
#include "read/locate/cell_reading.h"
#include "read/locate/edge_doubts.h"
#include "read/locate/line_contents.h"
#include "read/locate/ranges.h"
#include "read/locate/sheet_search.h"
#include "read/thresholds.h"

/* Among more loose digits than this, such blocks are chance or a solver's. */
enum { MOST_LOOSE_DIGITS = 20000, MOST_ODD_CELLS = 1 };

static const Fraction FEWEST_DIGITS = {1, 5}; /* of the squares */
static const Fraction MOST_REPEATS = {1, 20}; /* of the digits */

/* The search of one sheet, in which the grids with no doubtful edge are chosen. */
typedef struct {
    SheetSearch search;
    PlacementSet grids; /* all that were read */
    unsigned sizes;     /* a bit for each that a sound grid of the table has */
} BlockSearch;

typedef struct {
    Range range;
    int size;
    Axis axis; /* along which it is not of that size */
} Block;

/* The number in "Puzzle", 12 is no square. */
static bool follows_words(const Sheet *sheet, const Cell *cell) {
    const Cell *left = left_neighbour(sheet, cell);
    return left && left->type == CELL_TEXT && cell_reading_of(left, MAX_SIZE).type == READ_AS_UNREADABLE;
}

/* Whether a cell, which may be NULL, holds a value or a typed blank outside the chosen grids. */
static bool is_loose_square(const SheetSearch *search, const Cell *cell) {
    if (!cell || cell->is_formula || sheet_search_value(search, cell) == CELL_TAKEN)
        return false;
    return is_loose_digit(search, cell) || cell_reading_of(cell, MAX_SIZE).type == READ_AS_BLANK;
}

static bool is_clear(const SheetSearch *search, Range line) {
    if (!range_is_on_sheet(line))
        return true;
    for (Address at = range_corner(line); at.row <= line.bottom; at.row++) {
        for (at.column = line.left; at.column <= line.right; at.column++) {
            const Cell *cell = sheet_cell(search->sheet, at);
            if (is_loose_square(search, cell) && !follows_words(search->sheet, cell))
                return false;
        }
    }
    return true;
}

static bool is_isolated(const SheetSearch *search, Range range) {
    for (Axis axis = DOWN; axis < AXES; axis++)
        if (!is_clear(search, range_line(range, axis, -1)) ||
            !is_clear(search, range_line(range, axis, range_length(range, axis))))
            return false;
    return true;
}

/* Whether both of a range's outer lines on an axis have loose squares. */
static bool reaches_ends(const SheetSearch *search, Range range, Axis axis) {
    return !is_clear(search, range_line(range, axis, 0)) &&
           !is_clear(search, range_line(range, axis, range_length(range, axis) - 1));
}

/* The sum of a block's rows, or of its columns. */
typedef struct {
    int digits, repeats, odd, formulas;
    int sorted_lines, bare_lines;
    unsigned values;
} LineTotals;

static LineTotals totals_of(const SheetSearch *search, const Block *block, Axis axis) {
    LineTotals totals = {0};
    for (int i = 0; i < range_length(block->range, axis); i++) {
        Range range = range_line(block->range, axis, i);
        LineContents line = line_contents_of(search->table, search->sheet, range, axis, block->size);
        totals.digits += line.digits;
        totals.repeats += line.repeats;
        totals.odd += line.odd;
        totals.formulas += line.formulas;
        totals.sorted_lines += line.is_sorted;
        totals.bare_lines += !line_has_squares(&line);
        totals.values |= line.values;
    }
    return totals;
}

/* The repeats that run across a block's lines once one of those is left out. */
static int repeats_without_line(const SheetSearch *search, const Block *block, int left_out) {
    int repeats = 0;
    for (int aside = 0; aside < block->size; aside++) {
        Address start = address_along(range_corner(block->range), other_axis(block->axis), aside);
        unsigned seen = 0;
        for (int line = 0; line <= block->size; line++) {
            const Cell *cell = sheet_cell(search->sheet, address_along(start, block->axis, line));
            unsigned bit = line == left_out ? 0 : value_bit(cell_reading_of(cell, block->size).value);
            repeats += (seen & bit) != 0;
            seen |= bit;
        }
    }
    return repeats;
}

static int fewest_repeats_without_line(const SheetSearch *search, const Block *block) {
    int fewest = G_MAXINT;
    for (int line = 0; line <= block->size; line++) {
        int repeats = repeats_without_line(search, block, line);
        fewest = MIN(fewest, repeats);
    }
    return fewest;
}

static bool is_filled_like_sudoku(const SheetSearch *search, const Block *block) {
    int size = block->size;
    int length = range_length(block->range, block->axis);
    LineTotals lines = totals_of(search, block, block->axis);
    LineTotals across = totals_of(search, block, other_axis(block->axis));
    /* An empty line too many is reported with the search, and any other may repeat one that is there. */
    if (length > size && lines.bare_lines && !across.repeats)
        return false;
    int repeats = lines.repeats + (length > size ? fewest_repeats_without_line(search, block) : across.repeats);
    return lines.digits >= MAX(FEWEST_GIVENS, fraction_of(FEWEST_DIGITS, size * size)) &&
           is_at_most(repeats, MOST_REPEATS, lines.digits) && lines.odd <= MOST_ODD_CELLS && !lines.formulas &&
           is_majority(bit_count(lines.values), size) && lines.sorted_lines < length && across.sorted_lines < size;
}

static bool is_of_size_in_line(const ScoredPlacement *grid, const void *data) {
    const Block *block = data;
    Address corner = grid->placement.corner;
    return grid->placement.shape.size == block->size &&
           !range_overlaps(placement_range(&grid->placement), block->range) &&
           (corner.row == block->range.top || corner.column == block->range.left);
}

/* Whether a grid of its size stands near, in line with it. */
static bool is_in_line(const BlockSearch *blocks, const Block *block) {
    int size = block->size;
    Range range = block->range;
    Range around = {range.top - size, range.left - size, range.bottom + size, range.right + size};
    Range on_sheet = range_common(around, (Range){0, 0, SHEET_ROWS - 1, SHEET_COLUMNS - 1});
    return placement_set_find(&blocks->grids, on_sheet, is_of_size_in_line, block) != NULL;
}

/* Chance makes small blocks, and one with a blank side shows no outline, so those need a grid beside them. */
static bool is_near_grid(const BlockSearch *blocks, const Block *block) {
    const SheetSearch *search = &blocks->search;
    if (!range_is_on_sheet(block->range) || !reaches_ends(search, block->range, block->axis) ||
        !is_isolated(search, block->range) || !sheet_search_is_free(search, block->range))
        return false;
    bool is_outlined = reaches_ends(search, block->range, other_axis(block->axis));
    bool is_placed = block->size > LARGEST_CHANCE_SIZE ? is_outlined || is_in_line(blocks, block)
                                                       : is_outlined && is_in_line(blocks, block);
    return is_placed && is_filled_like_sudoku(search, block);
}

static bool find_at_corner(const BlockSearch *blocks, Address corner, int size, Block *block) {
    for (int extra = 1; extra >= -1; extra -= 2) {
        for (Axis axis = DOWN; axis < AXES; axis++) {
            *block =
                (Block){range_at(corner, size + extra * (axis == DOWN), size + extra * (axis == ACROSS)), size, axis};
            if (is_near_grid(blocks, block))
                return true;
        }
    }
    return false;
}

/* A block in which this is the first loose square in reading order. Its top row may be blank. */
static bool find_from(const BlockSearch *blocks, Address first, Block *block) {
    const SheetSearch *search = &blocks->search;
    for (int size = MAX_SIZE; size >= SMALLEST_SUDOKU; size--) {
        if (!(blocks->sizes & value_bit(size)))
            continue;
        for (Address corner = first; corner.column >= MAX(0, first.column - size); corner.column--) {
            if (!is_clear(search, range_at(address_plus(corner, 0, -1), 1, 1)) ||
                !is_clear(search, range_at(address_plus(corner, -1, 0), 1, 1)))
                break;
            if (find_at_corner(blocks, corner, size, block) ||
                find_at_corner(blocks, address_plus(corner, -1, 0), size, block))
                return true;
        }
    }
    return false;
}

static const char *sentence_on_unread(Axis axis, int count) {
    if (axis == DOWN)
        /* TRANSLATORS: a range of cells; how many rows it has; their length; how many it should have. */
        return MSG_PLURAL(
            "%s has %d row of %d squares, not %d, so it was not read. Mend it, or name a grid's cells with ‹range›.",
            "%s has %d rows of %d squares, not %d, so it was not read. Mend it, or name a grid's cells with ‹range›.",
            count);
    /* TRANSLATORS: a range of cells; how many columns it has; their length; how many it should have. */
    return MSG_PLURAL(
        "%s has %d column of %d squares, not %d, so it was not read. Mend it, or name a grid's cells with ‹range›.",
        "%s has %d columns of %d squares, not %d, so it was not read. Mend it, or name a grid's cells with ‹range›.",
        count);
}

static const char *sentence_on_misread(Axis axis, int count) {
    if (axis == DOWN)
        /* TRANSLATORS: a range of cells; how many rows it has; their length; how many it should have; a range, twice.
         */
        return MSG_PLURAL("%s has %d row of %d squares, not %d, so the grid that was read at %s may be wrong. Mend it, "
                          "or confirm with ‹range› %s.",
                          "%s has %d rows of %d squares, not %d, so the grid that was read at %s may be wrong. Mend "
                          "it, or confirm with ‹range› %s.",
                          count);
    /* TRANSLATORS: a range of cells; how many columns it has; their length; how many it should have; a range, twice. */
    return MSG_PLURAL("%s has %d column of %d squares, not %d, so the grid that was read at %s may be wrong. Mend it, "
                      "or confirm with ‹range› %s.",
                      "%s has %d columns of %d squares, not %d, so the grid that was read at %s may be wrong. Mend it, "
                      "or confirm with ‹range› %s.",
                      count);
}

static void report_block(const BlockSearch *blocks, const Block *block, GArray *remarks) {
    g_autofree char *place = sheet_range_name(blocks->search.sheet, block->range);
    int count = range_length(block->range, block->axis);
    const ScoredPlacement *read = placement_set_overlap(&blocks->grids, block->range, NULL);
    if (!read) {
        remarks_add(remarks, REMARK_FAULT, "range", sentence_on_unread(block->axis, count), place, count, block->size,
                    block->size);
        return;
    }
    A1 range = range_name(placement_range(&read->placement));
    remarks_add(remarks, REMARK_FAULT, "range", sentence_on_misread(block->axis, count), place, count, block->size,
                block->size, range.text, range.text);
}

static void report_blocks(BlockSearch *blocks, GArray *remarks) {
    SheetSearch *search = &blocks->search;
    if (search->loose_digits < FEWEST_GIVENS || search->loose_digits > MOST_LOOSE_DIGITS)
        return;
    for (const Cell *cell = sheet_begin(search->sheet); cell != sheet_end(search->sheet); cell++) {
        Block block;
        if (!is_loose_square(search, cell) || !find_from(blocks, cell_address(cell), &block))
            continue;
        report_block(blocks, &block, remarks);
        sheet_search_take(search, block.range);
    }
}

/* `grids` are the sheet's own, of PairingGrid. */
static void report_on_sheet(const Locator *locator, const Sheet *sheet, const GPtrArray *grids, unsigned sizes) {
    BlockSearch blocks = {.sizes = sizes};
    sheet_search_init(&blocks.search, locator->table, sheet, locator->overrides->boxes);
    placement_set_init(&blocks.grids);
    for (guint i = 0; i < grids->len; i++)
        placement_set_add(&blocks.grids, &((const PairingGrid *)grids->pdata[i])->scored);
    for (guint i = 0; i < grids->len; i++) {
        const PairingGrid *grid = grids->pdata[i];
        if (!has_doubtful_edge(locator->table, grid, &blocks.grids))
            sheet_search_choose(&blocks.search, &grid->scored);
    }
    report_blocks(&blocks, locator->remarks);
    placement_set_clear(&blocks.grids);
    sheet_search_clear(&blocks.search);
}

static unsigned sound_sizes(const GPtrArray *grids) {
    unsigned sizes = 0;
    for (guint i = 0; i < grids->len; i++) {
        const PairingGrid *grid = grids->pdata[i];
        if (grid->solutions == 1 && !is_in_list(grid) && shape_is_plain(grid->located.cells.shape))
            sizes |= value_bit(grid->located.cells.shape.size);
    }
    return sizes;
}

void report_near_grids(const Locator *locator) {
    unsigned sizes = sound_sizes(locator->grids);
    guint next = 0;
    for (guint i = 0; sizes && i < locator->table->sheets->len; i++) {
        const Sheet *sheet = locator->table->sheets->pdata[i];
        g_autoptr(GPtrArray) on_sheet = g_ptr_array_new();
        for (; next < locator->grids->len && ((const LocatedGrid *)locator->grids->pdata[next])->sheet == sheet; next++)
            g_ptr_array_add(on_sheet, locator->grids->pdata[next]);
        if (g_hash_table_contains(locator->searched, sheet))
            report_on_sheet(locator, sheet, on_sheet, sizes);
    }
}
