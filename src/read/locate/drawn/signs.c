#include "read/locate/drawn/signs.h"

#include "engine/core/marks.h"
#include "model/shapes.h"
#include "read/locate/borders.h"
#include "read/locate/cell_reading.h"
#include "read/locate/ranges.h"
#include "read/plain_typing.h"
#include "read/quick_count.h"

#include <string.h>

enum {
    LONGEST_SIGN = 24, /* in bytes, with spaces and marks of direction */
    FEWEST_SIGNS_UNASKED = 2,
    MOST_TIES_TRIED = 12,
    REACH = CELLS_WITH_GAP * MAX_MARKED_SIZE, /* of a grid from any of its signs */
    AREA_SIDE = 2 * REACH + 1,
};

/* What a cell adds to a placement's score. */
enum { FOR_CONTENT = 2, FOR_BOX = 1, AGAINST_STRAY = -3 };

typedef struct {
    Sign sign;
    NeighbourSide side;
} TypedSign;

/* Each points to the smaller square. */
static TypedSign sign_in(const Cell *cell) {
    static const struct {
        const char *characters;
        TypedSign typed;
    } spellings[] = {{"<‹˂〈", {SIGN_SMALLER, TO_THE_RIGHT}},
                     {">›˃〉", {SIGN_LARGER, TO_THE_RIGHT}},
                     {"^∧⋀Λ˄︿", {SIGN_SMALLER, BELOW}},
                     {"vV∨⋁˅﹀", {SIGN_LARGER, BELOW}}};
    if (!cell || cell->type != CELL_TEXT || strnlen(cell->text, LONGEST_SIGN) == LONGEST_SIGN)
        return (TypedSign){0};
    gunichar character = lone_character(cell->text);
    for (size_t i = 0; character && i < G_N_ELEMENTS(spellings); i++)
        if (g_utf8_strchr(spellings[i].characters, -1, character))
            return spellings[i].typed;
    return (TypedSign){0};
}

bool cell_is_sign(const Cell *cell) {
    return sign_in(cell).sign != SIGN_NONE;
}

/* The cells around a sign, which is in the middle. */
typedef struct {
    Address origin, first_square;
    int scores[AREA_SIDE][AREA_SIDE];
    uint8_t values[AREA_SIDE][AREA_SIDE];
} SignArea;

/* Whether a cell is drawn as a square, and the crossing of gaps beside it is not. */
static bool is_boxed(const Table *table, const Sheet *sheet, Address at) {
    const Style *own = style_at(table, sheet, at);
    const Style *crossing = style_at(table, sheet, address_plus(at, 1, 1));
    bool is_ruled_apart = own->borders[SIDE_LEFT] && own->borders[SIDE_TOP] && !crossing->borders[SIDE_RIGHT];
    return is_ruled_apart || (own->fill && own->fill != crossing->fill);
}

static void read_area(const Table *table, const Sheet *sheet, SignArea *area) {
    bool has_boxes = is_boxed(table, sheet, area->first_square);
    for (int i = 0; i < AREA_SIDE * AREA_SIDE; i++) {
        Address at = address_plus(area->origin, i / AREA_SIDE, i % AREA_SIDE);
        int off_squares = ((at.row - area->first_square.row) & 1) + ((at.column - area->first_square.column) & 1);
        const Cell *cell = address_is_on_sheet(at) ? sheet_cell(sheet, at) : NULL;
        CellReading reading = cell_reading_of(cell, MAX_MARKED_SIZE);
        bool belongs = off_squares ? off_squares == 1 && cell_is_sign(cell) : !is_read_as_unknown(reading);
        int score = belongs ? FOR_CONTENT : AGAINST_STRAY;
        /* A sign at a crossing is a slip to report, and no reason to move the grid off it. */
        bool is_slip = off_squares == AXES && cell_is_sign(cell);
        if (is_slip || reading.type == READ_AS_EMPTY || (off_squares && reading.type == READ_AS_BLANK))
            score = 0;
        if (has_boxes && !off_squares)
            score += is_boxed(table, sheet, at) ? FOR_BOX : AGAINST_STRAY;
        area->scores[i / AREA_SIDE][i % AREA_SIDE] = score;
        area->values[i / AREA_SIDE][i % AREA_SIDE] = off_squares ? 0 : reading.value;
    }
}

static int score_in(const SignArea *area, const Placement *placement) {
    int top = placement->corner.row - area->origin.row;
    int left = placement->corner.column - area->origin.column;
    int length = CELLS_WITH_GAP * placement->shape.size - 1;
    int score = 0;
    for (int row = top; row < top + length; row++)
        for (int column = left; column < left + length; column++)
            score += area->values[row][column] > placement->shape.size ? AGAINST_STRAY : area->scores[row][column];
    return score;
}

static bool has_one_solution(const Table *table, const Sheet *sheet, const Placement *placement) {
    g_auto(Window) window;
    window_init(&window, table, sheet, placement);
    DrawnReading reading;
    signs_read(&window, &reading);
    return quick_count(&reading.grid, NULL) == 1;
}

/* Adds the placements around a sign that score best, the smallest first. */
static void list_best(const SignArea *area, Address sign, GArray *best) {
    const Kind *kind = kind_with_rule(RULE_SIGNS);
    int best_score = FOR_CONTENT + 1;
    for (const int *size = kind->sizes; *size; size++) {
        for (int before = 0; before < *size * *size; before++) {
            Address corner = address_plus(area->first_square, -CELLS_WITH_GAP * (before / *size),
                                          -CELLS_WITH_GAP * (before % *size));
            Placement trial = placement_plain(LAYOUT_GRID, kind->shape(*size), corner);
            trial.span[DOWN] = trial.span[ACROSS] = CELLS_WITH_GAP;
            int length = CELLS_WITH_GAP * *size - 1;
            bool fits =
                range_is_on_sheet(placement_range(&trial)) && range_holds(range_at(corner, length, length), sign);
            int score = fits ? score_in(area, &trial) : 0;
            if (score > best_score)
                g_array_set_size(best, 0);
            best_score = MAX(best_score, score);
            if (score == best_score && best->len < MOST_TIES_TRIED)
                g_array_append_val(best, trial);
        }
    }
}

int signs_place(const Table *table, const Sheet *sheet, const Cell *sign, Placement placements[MOST_SIGN_PLACEMENTS]) {
    Address at = cell_address(sign);
    g_autofree SignArea *area = g_new(SignArea, 1);
    area->origin = address_plus(at, -REACH, -REACH);
    area->first_square = address_along(at, sign_in(sign).side == BELOW ? DOWN : ACROSS, -1);
    read_area(table, sheet, area);
    g_autoptr(GArray) best = g_array_new(FALSE, FALSE, sizeof(Placement));
    list_best(area, at, best);
    int count = 0;
    for (guint i = 0; i < best->len && count < MOST_SIGN_PLACEMENTS; i++)
        if (has_one_solution(table, sheet, &g_array_index(best, Placement, i)))
            placements[count++] = g_array_index(best, Placement, i);
    if (!count && best->len)
        placements[count++] = g_array_index(best, Placement, 0);
    return count;
}

/* Returns whether the gap has a sign. */
static bool read_gap(const Window *window, int square, NeighbourSide side, DrawnReading *reading) {
    const Placement *placement = window->placement;
    if (neighbour_of(placement->shape.size, square, side) == NO_SQUARE)
        return false;
    Address at = address_along(placement_square(placement, square), side == BELOW ? DOWN : ACROSS, 1);
    const Cell *cell = window_cell(window, at.row - placement->corner.row, at.column - placement->corner.column).cell;
    TypedSign typed = sign_in(cell);
    if (typed.sign && typed.side == side)
        grid_set_sign(&reading->grid, square, side, typed.sign);
    else if (!is_read_as_blank(cell_reading_of(cell, MAX_SIZE)))
        reading_add_fault(
            reading,
            (DrawingFault){.type = side == BELOW ? NO_SIGN_BETWEEN_ROWS : NO_SIGN_BETWEEN_COLUMNS, .cell = at});
    return typed.sign != SIGN_NONE;
}

/* Where four squares meet, a sign could mean any of four gaps. */
static void check_crossing(const Window *window, int square, DrawnReading *reading) {
    const Placement *placement = window->placement;
    int size = placement->shape.size;
    if (neighbour_of(size, square, TO_THE_RIGHT) == NO_SQUARE || neighbour_of(size, square, BELOW) == NO_SQUARE)
        return;
    Address at = address_plus(placement_square(placement, square), 1, 1);
    if (cell_is_sign(window_cell(window, at.row - placement->corner.row, at.column - placement->corner.column).cell))
        reading_add_fault(reading, (DrawingFault){.type = SIGN_AT_CROSSING, .cell = at});
}

void signs_read(const Window *window, DrawnReading *reading) {
    reading_begin(reading, window);
    if (window->placement->span[DOWN] != CELLS_WITH_GAP || window->placement->span[ACROSS] != CELLS_WITH_GAP)
        return;
    int signs = 0;
    for (int square = 0; square < shape_squares(reading->grid.shape); square++) {
        for (NeighbourSide side = TO_THE_RIGHT; side < NEIGHBOUR_SIDES; side++)
            signs += read_gap(window, square, side, reading);
        check_crossing(window, square, reading);
    }
    if (!signs) {
        reading_begin(reading, window);
        return;
    }
    bool is_clear = signs >= FEWEST_SIGNS_UNASKED && !reading->faults && !set_count(&reading->unreadable) &&
                    quick_count(&reading->grid, NULL) == 1;
    reading->showing = is_clear ? SHOWS_KIND : SHOWS_SOME;
}
