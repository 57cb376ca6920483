/*
 * Finds Doppelblock grids: squares with a clue above each column and to the left of each row. The program's own have
 * a sigma in the corner between the clues. A user's own is found by its frame, or by the two runs of clues.
 */
#include "engine/doppelblock/doppelblock.h"
#include "read/locate/cell_reading.h"
#include "read/locate/locator.h"
#include "read/locate/survey.h"

enum { NOT_A_CLUE = -2, SMALLEST = 3 };

typedef struct {
    const Locator *locator;
    const Sheet *sheet;
} Place;

static const Style *style_at(Place place, Address at) {
    return table_style(place.locator->table, table_style_number(place.sheet, at));
}

static Address clue_cell(Address corner, int size, int line) {
    return line < size ? (Address){corner.row + line, corner.column - 1}
                       : (Address){corner.row - 1, corner.column + line - size};
}

/* A whole number, NO_CLUE for a blank, or NOT_A_CLUE. */
static int clue_in(const Cell *cell) {
    CellReading mark = cell_reading_of(cell, MAX_SIZE);
    if ((mark.value && !mark.is_letter) || mark.is_zero)
        return mark.value;
    if (mark.type <= READ_AS_BLANK || (cell->type == CELL_TEXT && g_str_equal(cell->text, "?")))
        return NO_CLUE;
    char *end = NULL;
    double number = cell->type == CELL_NUMBER ? cell->number
                    : cell->type == CELL_TEXT ? g_ascii_strtod(cell->text, &end)
                                              : -1;
    return number > 0 && number < 100 && number == (int)number && !(end && end[strspn(end, " ")]) ? (int)number
                                                                                                  : NOT_A_CLUE;
}

static bool is_block(const Cell *cell, const Style *style) {

    if (cell_is_block(cell))
        return true;
    return style->fill == COLOUR_BLACK && cell_reading_of(cell, MAX_SIZE).type <= READ_AS_BLANK;
}

/* `highest` is the largest digit that a square may hold. */
static void read_squares(Place place, Address corner, int highest, LocatedGrid *found, Grid *bold) {
    int size = found->cells.shape.size;
    for (int square = 0; square < size * size; square++) {
        Address at = {corner.row + square / size, corner.column + square % size};
        const Cell *cell = sheet_cell(place.sheet, at);
        CellReading mark = cell_reading_of(cell, highest);
        bool is_a_block = is_block(cell, style_at(place, at));
        found->cells.squares[square] = (uint8_t)(is_a_block ? size - 1 : mark.value);
        bold->squares[square] = style_at(place, at)->bold ? found->cells.squares[square] : 0;
        if (!is_a_block && mark.type >= READ_AS_UNREADABLE)
            set_add(&found->unreadable, square);
        if (mark.type == READ_AS_UNCALCULATED)
            set_add(&found->uncalculated, square);
    }
}

/* Returns how many cells beside it hold something that cannot be its clue. */
static int read_grid(Place place, Address corner, int size, LocatedGrid *found, Grid *bold) {
    Shape shape = doppelblock_kind.shape(size);
    *found = (LocatedGrid){.cells = grid_blank(shape),
                           .symbols = symbols_usual(shape),
                           .sheet = place.sheet,
                           .placement = placement_plain(LAYOUT_GRID, shape, corner)};
    int faults = 0;
    for (int line = 0; line < 2 * size; line++) {
        int clue = clue_in(sheet_cell(place.sheet, clue_cell(corner, size, line)));
        faults += clue == NOT_A_CLUE || clue > largest_clue(size);
        grid_set_clue(&found->cells, line, clue == NOT_A_CLUE ? NO_CLUE : clue);
    }
    *bold = found->cells;
    read_squares(place, corner, size - 2, found, bold);
    return faults;
}

/* The squares of a frame along an axis: up to where the ruling ends, or 0. */
static int framed_length(Place place, Address corner, Axis axis) {
    for (int length = 0; length <= MAX_CLUED_SIZE; length++) {
        Address at = {corner.row + (axis == DOWN ? length : 0), corner.column + (axis == ACROSS ? length : 0)};
        if (!is_ruled(style_at(place, at), axis))
            return length;
    }
    return 0;
}

bool is_clue_corner(const Sheet *sheet, Address corner) {
    return g_strcmp0(sheet_text(sheet, (Address){corner.row - 1, corner.column - 1}), CLUE_CORNER) == 0;
}

PairingGrid *locator_add_doppelblock(Locator *locator, const Sheet *sheet, Address corner, int size) {
    Place place = {locator, sheet};
    PairingGrid *grid = g_new0(PairingGrid, 1);
    g_ptr_array_add(locator->grids, grid);
    LocatedGrid *found = &grid->found;
    Grid bold;
    if (read_grid(place, corner, size, found, &bold)) {
        g_autofree char *name = located_place_name(&(Words){0}, found);
        g_ptr_array_add(locator->problems,
                        g_strdup_printf("%s has a clue that is no number from 0 to %d.", name, largest_clue(size)));
    }
    found->givens = bold;
    pairing_read_label(grid);
    if (grid->label != LABEL_NONE && is_clue_corner(sheet, corner))
        return grid;
    /* A Latin square, for masking, has no clues and uses every number up to its size. */
    LocatedGrid latin = {.cells = grid_blank(found->cells.shape)};
    read_squares(place, corner, size, &latin, &latin.givens);
    if (grid_is_full(&latin.cells) && memchr(latin.cells.squares, size, MAX_SQUARES)) {
        found->cells = doppelblock_finished(&latin.cells);
        found->unreadable = (SquareSet){{0}};
    }
    /* Squares are a player's entries, unless they are bold or the clues alone are no puzzle. */
    bool is_puzzle = !locator->overrides->all_given && (quick_count(&bold, NULL) != 2 || grid_filled(&bold));
    found->givens = is_puzzle ? bold : found->cells;
    return grid;
}

/* How well a user's own grid would stand here, or 0. */
static int weigh(Place place, Address corner, int size, bool is_framed) {
    LocatedGrid found;
    Grid bold;
    if (read_grid(place, corner, size, &found, &bold) > is_framed)
        return 0;
    int clues[AXES] = {0};
    for (int line = 0; line < 2 * size; line++)
        clues[line / size] += grid_clue(&found.cells, line) != NO_CLUE;
    bool is_expected = place.locator->overrides->kind == KIND_DOPPELBLOCK;
    if (is_expected && !clues[DOWN] && !clues[ACROSS]) {
        LocatedGrid latin = {.cells = grid_blank(found.cells.shape)};
        read_squares(place, corner, size, &latin, &latin.givens);
        return grid_is_full(&latin.cells) ? size : 0;
    }
    if (!clues[DOWN] || !clues[ACROSS] || set_count(&found.unreadable) > (is_framed ? size : 0) ||
        clues[DOWN] + clues[ACROSS] < size - 2 * is_framed)
        return 0;
    memset(found.cells.squares, 0, MAX_SQUARES);
    int solutions = quick_count(&found.cells, NULL);
    if (!is_expected)
        return solutions == 1 && size > SMALLEST;
    return clues[DOWN] + clues[ACROSS] + size * (2 * is_framed + (solutions == 1) + (solutions != 0));
}

static void offer(Survey *survey, Address corner, int size, int weight) {
    ScoredPlacement candidate = {.placement = placement_plain(LAYOUT_GRID, doppelblock_kind.shape(size), corner),
                                 .standing = STANDING_CERTAIN,
                                 .score = weight};
    if (weight && survey_is_free(survey, placement_range(&candidate.placement)))
        g_array_append_val(survey->pending, candidate);
}

static void offer_framed(Place place, Survey *survey, Address corner) {
    int size = framed_length(place, corner, ACROSS);
    if (size < SMALLEST || size != framed_length(place, corner, DOWN))
        return;
    offer(survey, corner, size, is_clue_corner(place.sheet, corner) ? MAX_SQUARES : weigh(place, corner, size, true));
}

/* `first` is the first clue of a run along a row, or the first square of a grid that has no clues. */
static void offer_unframed(Place place, Survey *survey, Address first) {
    for (int size = SMALLEST; size <= MAX_CLUED_SIZE; size++) {
        offer(survey, first, size, weigh(place, first, size, false));
        for (int omitted = 0; omitted < size && omitted < first.column; omitted++) {
            Address corner = {first.row + 1, first.column - omitted};
            /* Clues that go on past its end belong to a larger grid. */
            bool ends = clue_in(sheet_cell(place.sheet, (Address){first.row, corner.column + size})) < 0;
            offer(survey, corner, size, ends ? weigh(place, corner, size, false) : 0);
        }
    }
}

void propose_doppelblocks(const Locator *locator, Survey *survey) {
    Place place = {locator, survey->sheet};
    bool is_expected = locator->overrides->kind == KIND_DOPPELBLOCK;
    for (const Cell *cell = sheet_begin(place.sheet); cell != sheet_end(place.sheet); cell++) {
        Address at = cell_address(cell);
        const Style *style = table_style(locator->table, (int)cell->style);
        bool follows = cell != sheet_begin(place.sheet) &&
                       address_compare(cell_address(cell - 1), (Address){at.row, at.column - 1}) == 0;
        bool starts_ruling = style->borders[SIDE_TOP] && style->borders[SIDE_LEFT] &&
                             !(follows && is_ruled(table_style(locator->table, (int)cell[-1].style), ACROSS)) &&
                             !is_ruled(style_at(place, (Address){at.row - 1, at.column}), DOWN);
        /* A frame may take in the clues too. */
        for (int inset = 0; starts_ruling && inset <= is_expected; inset++)
            offer_framed(place, survey, (Address){at.row + inset, at.column + inset});
        if (is_expected && (clue_in(cell) >= 0 || is_block(cell, style)) && !(follows && clue_in(cell - 1) >= 0))
            offer_unframed(place, survey, at);
    }
    survey_decide(survey, locator->problems);
    g_array_set_size(survey->pending, 0);
}
