#include "workbook/live/plain_units.h"

#include "engine/core/step.h"
#include "model/palette.h"

#include <string.h>

/* The symbols of a grid that digits_are_solved() can test. */
#define SINGLE_DIGITS "123456789"

/* An array that is true where a range holds `own`. A bare comparison would pass on any error in the range. */
static const char *same_as(const LiveGrid *live, StringPool *pool, const char *range, const char *own) {
    return pool_printf(pool, "ISNUMBER(1/(%s=%s))", live_text(live, pool, range), own);
}

/* The three units of the rule's own cell in a drawn grid. The cell counts once in each, so any more is a repeat. */
static const char *repeats_in_grid(const LiveGrid *live, StringPool *pool, const char *own) {
    const Placement *placement = &live->placement;
    const char *down = live_distance(live, pool, DOWN);
    const char *across = live_distance(live, pool, ACROSS);
    const char *down_in_grid = live_row_in_grid(live, pool);
    int box_height = placement_offset(placement, DOWN, placement->shape.box_rows);
    int box_width = placement_offset(placement, ACROSS, placement->shape.box_columns);

    const char *row = live_own_line(live, pool, ACROSS);
    const char *column = live_own_line(live, pool, DOWN);
    const char *box = live_cells_at(live, pool, pool_printf(pool, "%s-MOD(%s,%d)", down, down_in_grid, box_height),
                                    pool_printf(pool, "INT(%s/%d)*%d", across, box_width, box_width),
                                    box_height - placement->gap[DOWN], box_width - placement->gap[ACROSS]);
    return pool_printf(pool, "SUMPRODUCT(--%s)+SUMPRODUCT(--%s)+SUMPRODUCT(--%s)>%d", same_as(live, pool, row, own),
                       same_as(live, pool, column, own), same_as(live, pool, box, own), CLASSIC_UNITS);
}

/*
 * The number of the box at a row and a column. `down` counts `per_row` to a row: so it can be a row's number, or a
 * square's with no need to divide twice.
 */
static const char *box_number(Shape shape, StringPool *pool, const char *down, int per_row, const char *column) {
    int boxes_across = shape.size / shape.box_columns;
    return pool_printf(pool, "INT(%s/%d)*%d+INT(%s/%d)", down, per_row * shape.box_rows, boxes_across, column,
                       shape.box_columns);
}

/* The number of a unit, from the number of a square. */
static const char *unit_of_square(Shape shape, StringPool *pool, UnitType type, const char *square) {
    if (type == UNIT_ROW)
        return pool_printf(pool, "INT(%s/%d)", square, shape.size);
    const char *column = pool_printf(pool, "MOD(%s,%d)", square, shape.size);
    return type == UNIT_COLUMN ? column : box_number(shape, pool, square, shape.size, column);
}

/* An array of 0, 1, 2 and so on, for a grid with every square in one row of cells. */
static const char *square_numbers(const LiveGrid *live, StringPool *pool) {
    A1 row = range_reference(live_range(live), FIXED);
    return pool_printf(pool, "(COLUMN(%s)-MIN(COLUMN(%s)))", row.text, row.text);
}

/* With every square in one row of cells, units are found by arithmetic. */
static const char *repeats_in_row(const LiveGrid *live, StringPool *pool, const char *own) {
    const char *shared = "0";
    for (UnitType type = UNIT_ROW; type <= UNIT_BOX; type++)
        shared = pool_printf(pool, "%s+(%s=%s)", shared,
                             unit_of_square(live->placement.shape, pool, type, square_numbers(live, pool)),
                             unit_of_square(live->placement.shape, pool, type, live_distance(live, pool, ACROSS)));
    return pool_printf(pool, "SUMPRODUCT(%s*(%s))>%d",
                       same_as(live, pool, range_reference(live_range(live), FIXED).text, own), shared, CLASSIC_UNITS);
}

/* The number of the row or column of squares that the rule's own cell is in. */
static const char *own_line_number(const LiveGrid *live, StringPool *pool, Axis axis) {
    const Placement *placement = &live->placement;
    if (placement->layout == LAYOUT_ROW)
        return unit_of_square(placement->shape, pool, axis == DOWN ? UNIT_ROW : UNIT_COLUMN,
                              live_distance(live, pool, ACROSS));
    const char *cells = live_distance(live, pool, axis);
    if (placement->gap[axis]) {
        int box_pitch = placement_offset(placement, axis, placement_box(placement, axis));
        cells = pool_printf(pool, "(%s-INT(%s/%d)*%d)", cells, cells, box_pitch, placement->gap[axis]);
    }
    return placement->span[axis] > 1 ? pool_printf(pool, "INT(%s/%d)", cells, placement->span[axis]) : cells;
}

/* The givens of the unit with this number, as a letter for each square in order: A for 1, and a dot for a blank. */
static const char *givens_of_unit(const LiveGrid *live, StringPool *pool, UnitType type, const char *number) {
    Shape shape = live->placement.shape;
    g_autoptr(GString) choices = g_string_new("");
    for (uint8_t index = 0; index < shape.size; index++) {
        g_string_append(choices, ",\"");
        for (int square = 0; square < shape_squares(shape); square++) {
            int given = live->givens->squares[square];
            if (unit_holds((Unit){(uint8_t)type, index}, live->givens, square))
                g_string_append_c(choices, (char)(given ? 'A' + given - 1 : '.'));
        }
        g_string_append_c(choices, '"');
    }
    return pool_printf(pool, "CHOOSE(%s+1%s)", number, choices->str);
}

/*
 * A given that the grid leaves blank still rules out its digit, except in its own square. A rule for each digit on the
 * squares that see it would be simpler, but programs disagree on which cell of a scattered range a formula starts from.
 */
static const char *repeats_a_given(const LiveGrid *live, StringPool *pool, const char *value) {
    Shape shape = live->placement.shape;
    const char *row = own_line_number(live, pool, DOWN);
    const char *column = own_line_number(live, pool, ACROSS);
    const char *box = box_number(shape, pool, row, 1, column);
    const char *letter = pool_printf(pool, "CHAR(%d+%s)", 'A' - 1, value);
    const char *in_row = givens_of_unit(live, pool, UNIT_ROW, row);
    return pool_printf(pool, "AND(MID(%s,%s+1,1)<>%s,ISNUMBER(FIND(%s,%s&%s&%s)))", in_row, column, letter, letter,
                       in_row, givens_of_unit(live, pool, UNIT_COLUMN, column),
                       givens_of_unit(live, pool, UNIT_BOX, box));
}

void plain_units_add_rules(const LiveGrid *live, GArray *rules) {
    g_autoptr(StringPool) pool = pool_new();
    const char *cell = live_own_cell(live, pool);
    const char *own = live_text(live, pool, cell);
    const char *repeats =
        live->placement.layout == LAYOUT_ROW ? repeats_in_row(live, pool, own) : repeats_in_grid(live, pool, own);
    const char *value = live_value(live, pool, cell);
    if (live->implies_givens)
        repeats = pool_printf(pool, "OR(%s,%s)", repeats, repeats_a_given(live, pool, value));
    highlight_rules_add(rules, range_name(live_range(live)).text, g_strdup_printf("IF(%s>0,%s,FALSE)", value, repeats),
                        HIGHLIGHT_CONFLICT);
}

/* The matrix that adds up a grid's cells along an axis, `width` squares to a sum. */
static const char *adding_matrix(const Placement *placement, StringPool *pool, Axis axis, int width) {
    int cells = placement_length(placement, axis);
    int sums = placement->shape.size / width;
    g_autofree int *numbers = g_new0(int, (gsize)cells *(gsize)sums);
    for (int line = 0; line < placement->shape.size; line++) {
        int cell = placement_offset(placement, axis, line);
        int sum = line / width;
        numbers[axis == DOWN ? sum * cells + cell : cell * sums + sum] = 1;
    }
    return axis == DOWN ? formula_array(pool, numbers, sums, cells) : formula_array(pool, numbers, cells, sums);
}

/* As unit_sums(), for a grid with every square in one row of cells: a row of `terms` for each unit, each masked. */
static const char *unit_sums_in_row(const LiveGrid *live, StringPool *pool, UnitType type, const char *terms) {
    Shape shape = live->placement.shape;
    int numbers[MAX_PLAIN_SQUARES];
    int ones[MAX_PLAIN_SQUARES];
    for (int i = 0; i < MAX_PLAIN_SQUARES; i++) {
        numbers[i] = i;
        ones[i] = 1;
    }
    const char *unit_of_each = unit_of_square(shape, pool, type, square_numbers(live, pool));
    const char *units = formula_array(pool, numbers, shape.size, 1);
    return pool_printf(pool, "MMULT(%s*(%s=%s),%s)", terms, unit_of_each, units,
                       formula_array(pool, ones, shape_squares(shape), 1));
}

/* An array with the sum of `terms` over each unit of a type. */
static const char *unit_sums(const LiveGrid *live, StringPool *pool, UnitType type, const char *terms) {
    const Placement *placement = &live->placement;
    Shape shape = placement->shape;
    if (placement->layout == LAYOUT_ROW)
        return unit_sums_in_row(live, pool, type, terms);
    if (type == UNIT_ROW)
        return pool_printf(pool, "MMULT(%s,%s)", terms, adding_matrix(placement, pool, ACROSS, shape.size));
    if (type == UNIT_COLUMN)
        return pool_printf(pool, "MMULT(%s,%s)", adding_matrix(placement, pool, DOWN, shape.size), terms);
    return pool_printf(pool, "MMULT(MMULT(%s,%s),%s)", adding_matrix(placement, pool, DOWN, shape.box_rows), terms,
                       adding_matrix(placement, pool, ACROSS, shape.box_columns));
}

/*
 * Adds a test for each type of unit. `powers` has a power of two for each value, from `least` up. n such terms add up
 * to a number with n bits set only if they are all different.
 */
static const char *and_units_are_right(const LiveGrid *live, StringPool *pool, const char *tests, const char *powers,
                                       int least) {
    int size = live->placement.shape.size;
    int full_sum = ((1 << size) - 1) * least;
    for (UnitType type = UNIT_ROW; type <= UNIT_BOX; type++)
        tests = pool_printf(pool, "%s,SUMPRODUCT(--(%s=%d))=%d", tests, unit_sums(live, pool, type, powers), full_sum,
                            size);
    return pool_printf(pool, "AND(%s)", tests);
}

/*
 * This tests the same as symbols_are_solved(), in a shorter formula, for the commonest grid. A book has it under every
 * grid, and opens the faster for each term that it lacks. So single digits are looked up directly, where any other
 * character is an error, and the givens are one text instead of an array.
 */
static const char *digits_are_solved(const LiveGrid *live, StringPool *pool) {
    const char *range = g_string_chunk_insert(pool, range_name(placement_range(&live->placement)).text);
    Shape shape = live->placement.shape;
    char givens[MAX_PLAIN_SQUARES + 1] = "";
    for (int square = 0; square < shape_squares(shape); square++)
        givens[square] = (char)('0' + live->givens->squares[square]);
    const char *text = live_text(live, pool, range);
    const char *order = pool_printf(pool, "ROW(%s)*%d+COLUMN(%s)", range, shape.size, range);
    const char *tests =
        pool_printf(pool, "SUMPRODUCT(--(LEN(%s)=1))=%d,SUMPRODUCT(--(%s=MID(\"%s\",%s-MIN(%s)+1,1)))=%d", text,
                    shape_squares(shape), text, givens, order, order, grid_filled(live->givens));
    const char *powers = pool_printf(pool, "2^FIND(%s,\"%.*s\")", text, shape.size, SINGLE_DIGITS);
    return and_units_are_right(live, pool, tests, powers, 2);
}

/* For any symbols and any placement. */
static const char *symbols_are_solved(const LiveGrid *live, StringPool *pool) {
    int size = live->placement.shape.size;
    Range range = placement_range(&live->placement);
    const char *typed = live_value(live, pool, range_name(range).text);
    const char *givens = live_givens(live, pool);
    const char *values = typed;
    const char *tests;
    if (live->implies_givens) {
        values = pool_printf(pool, "%s*(%s=0)+%s", typed, givens, givens);
        tests = pool_printf(pool, "SUMPRODUCT(%s*%s*(%s<>%s))=0", typed, givens, typed, givens);
    } else {
        int unused_cells = range_rows(range) * range_columns(range) - size * size;
        tests = pool_printf(pool, "SUMPRODUCT(--(%s=%s))=%d", typed, givens, grid_filled(live->givens) + unused_cells);
    }
    return and_units_are_right(live, pool, tests, pool_printf(pool, "INT(2^(%s-1))", values), 1);
}

/* Whether each square is one cell that holds one digit, with no cells between them and no given left out. */
static bool is_plain_grid_of_digits(const LiveGrid *live) {
    int size = live->placement.shape.size;
    Range range = placement_range(&live->placement);
    bool has_single_digits = live->symbols == &symbols_numbers && size <= (int)strlen(SINGLE_DIGITS);
    bool is_compact = range_rows(range) == size && range_columns(range) == size;
    return has_single_digits && is_compact && !live->implies_givens;
}

const char *plain_units_are_solved(const LiveGrid *live, StringPool *pool) {
    return is_plain_grid_of_digits(live) ? digits_are_solved(live, pool) : symbols_are_solved(live, pool);
}
