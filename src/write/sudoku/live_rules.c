/* Conflict colouring and the completion test for a Sudoku that has no helper cells. */
#include "engine/sudoku/geometry.h"
#include "write/palette.h"
#include "write/sudoku/writer.h"

/* An array that is true where a range holds `own`. A bare comparison would pass on any error in the range. */
static const char *same_as(const LiveGrid *live, Pieces *pieces, const char *range, const char *own) {
    return piece(pieces, "ISNUMBER(1/(%s=%s))", live_text(live, pieces, range), own);
}

/* The three units of the rule's own cell in a drawn grid. The cell counts once in each. */
static const char *repeats_in_grid(const LiveGrid *live, Pieces *pieces, const char *own) {
    const Placement *placement = &live->placement;
    Range range = placement_range(placement);
    const char *down = live_distance(live, pieces, DOWN);
    const char *across = live_distance(live, pieces, ACROSS);
    const char *within = live->repeats ? piece(pieces, "MOD(%s,%d)", down, live->pitch) : down;
    int box_height = placement_offset(placement, DOWN, placement->shape.box_rows);
    int box_width = placement_offset(placement, ACROSS, placement->shape.box_columns);

    const char *row =
        piece(pieces, "%s", range_reference(range_at(placement->corner, 1, range_columns(range)), FIXED_COLUMN).text);
    const char *column =
        piece(pieces, "%s", range_reference(range_at(placement->corner, range_rows(range), 1), FIXED_ROW).text);
    if (live->repeats)
        column = piece(pieces, "OFFSET(%s,%s-%s,0)", column, down, within);
    const char *box = piece(pieces, "OFFSET(%s,%s-MOD(%s,%d),%s-MOD(%s,%d),%d,%d)",
                            address_reference(placement->corner, FIXED).text, down, within, box_height, across, across,
                            box_width, box_height - placement->gap[DOWN], box_width - placement->gap[ACROSS]);
    return piece(pieces, "SUMPRODUCT(--%s)+SUMPRODUCT(--%s)+SUMPRODUCT(--%s)>3", same_as(live, pieces, row, own),
                 same_as(live, pieces, column, own), same_as(live, pieces, box, own));
}

/* The number of a unit, from the number of a square. */
static const char *unit_of_square(Shape shape, Pieces *pieces, UnitType type, const char *square) {
    if (type == UNIT_ROW)
        return piece(pieces, "INT(%s/%d)", square, shape.size);
    if (type == UNIT_COLUMN)
        return piece(pieces, "MOD(%s,%d)", square, shape.size);
    return piece(pieces, "INT(%s/%d)*%d+INT(MOD(%s,%d)/%d)", square, shape.size * shape.box_rows, shape.box_rows,
                 square, shape.size, shape.box_columns);
}

static const char *square_numbers(const LiveGrid *live, Pieces *pieces) {
    return piece(pieces, "(COLUMN(%s)-COLUMN(%s))", range_reference(live_range(live), FIXED).text,
                 address_reference(live->placement.corner, FIXED).text);
}

/* With every square in one row of cells, units are found by arithmetic. */
static const char *repeats_in_row(const LiveGrid *live, Pieces *pieces, const char *own) {
    const char *shared = "0";
    for (UnitType type = UNIT_ROW; type < UNIT_TYPES; type++)
        shared = piece(pieces, "%s+(%s=%s)", shared,
                       unit_of_square(live->placement.shape, pieces, type, square_numbers(live, pieces)),
                       unit_of_square(live->placement.shape, pieces, type, live_distance(live, pieces, ACROSS)));
    return piece(pieces, "SUMPRODUCT(%s*(%s))>3",
                 same_as(live, pieces, range_reference(live_range(live), FIXED).text, own), shared);
}

/* The number of the row or column of squares that the rule's own cell is in. */
static const char *own_line(const LiveGrid *live, Pieces *pieces, Axis axis) {
    const Placement *placement = &live->placement;
    if (placement->layout == LAYOUT_ROW)
        return unit_of_square(placement->shape, pieces, axis == DOWN ? UNIT_ROW : UNIT_COLUMN,
                              live_distance(live, pieces, ACROSS));
    const char *cells = live_distance(live, pieces, axis);
    if (placement->gap[axis])
        cells = piece(pieces, "(%s-INT(%s/%d)*%d)", cells, cells,
                      placement_offset(placement, axis, placement_box(placement, axis)), placement->gap[axis]);
    return placement->span[axis] > 1 ? piece(pieces, "INT(%s/%d)", cells, placement->span[axis]) : cells;
}

/* The givens of the unit with this number, as a letter for each square in order: A for 1, and a dot for a blank. */
static const char *givens_of_unit(const LiveGrid *live, Pieces *pieces, UnitType type, const char *number) {
    Geometry geometry;
    geometry_init(&geometry, live->placement.shape);
    g_autoptr(GString) choices = g_string_new("");
    for (int unit = 0; unit < geometry.size; unit++) {
        g_string_append(choices, ",\"");
        for (int square = 0; square < geometry.squares; square++) {
            int given = live->givens->squares[square];
            if (geometry.unit_of[square][type] % geometry.size == unit)
                g_string_append_c(choices, (char)(given ? 'A' + given - 1 : '.'));
        }
        g_string_append_c(choices, '"');
    }
    return piece(pieces, "CHOOSE(%s+1%s)", number, choices->str);
}

/*
 * A given that the grid leaves blank still rules out its digit, except in its own square. A rule for each digit on the
 * squares that see it would be simpler, but programs disagree on which cell of a scattered range a formula starts from.
 */
static const char *repeats_a_given(const LiveGrid *live, Pieces *pieces, const char *value) {
    Shape shape = live->placement.shape;
    const char *row = own_line(live, pieces, DOWN);
    const char *column = own_line(live, pieces, ACROSS);
    const char *box =
        piece(pieces, "INT(%s/%d)*%d+INT(%s/%d)", row, shape.box_rows, shape.box_rows, column, shape.box_columns);
    const char *letter = piece(pieces, "CHAR(%d+%s)", 'A' - 1, value);
    const char *in_row = givens_of_unit(live, pieces, UNIT_ROW, row);
    return piece(pieces, "AND(MID(%s,%s+1,1)<>%s,ISNUMBER(FIND(%s,%s&%s&%s)))", in_row, column, letter, letter, in_row,
                 givens_of_unit(live, pieces, UNIT_COLUMN, column), givens_of_unit(live, pieces, UNIT_BOX, box));
}

void sudoku_add_rules(const LiveGrid *live, GArray *rules) {
    g_autoptr(Pieces) pieces = pieces_new();
    A1 cell = address_name(live->placement.corner);
    const char *own = live_text(live, pieces, cell.text);
    const char *repeats = (live->placement.layout == LAYOUT_ROW ? repeats_in_row : repeats_in_grid)(live, pieces, own);
    const char *value = live_value(live, pieces, cell.text);
    if (live->implies_givens)
        repeats = piece(pieces, "OR(%s,%s)", repeats, repeats_a_given(live, pieces, value));
    rules_add(rules, range_name(live_range(live)).text, g_strdup_printf("IF(%s>0,%s,FALSE)", value, repeats),
              LOOK_CONFLICT);
}

/* The matrix that adds up a grid's cells along an axis, `width` squares to a sum. */
static const char *adder(const Placement *placement, Pieces *pieces, Axis axis, int width) {
    int cells = placement_length(placement, axis);
    int sums = placement->shape.size / width;
    g_autoptr(GArray) matrix = g_array_new(FALSE, TRUE, sizeof(int));
    int *numbers = &g_array_index(g_array_set_size(matrix, (guint)(cells * sums)), int, 0);
    for (int line = 0; line < placement->shape.size; line++) {
        int cell = placement_offset(placement, axis, line);
        numbers[axis == DOWN ? line / width * cells + cell : cell * sums + line / width] = 1;
    }
    return axis == DOWN ? piece_array(pieces, numbers, sums, cells) : piece_array(pieces, numbers, cells, sums);
}

/* An array with the sum of `terms` over each unit of a type. */
static const char *unit_sums(const LiveGrid *live, Pieces *pieces, UnitType type, const char *terms) {
    const Placement *placement = &live->placement;
    Shape shape = placement->shape;
    if (placement->layout == LAYOUT_ROW) {
        int numbers[MAX_SQUARES];
        int ones[MAX_SQUARES];
        for (int i = 0; i < MAX_SQUARES; i++) {
            numbers[i] = i;
            ones[i] = 1;
        }
        return piece(pieces, "MMULT(%s*(%s=%s),%s)", terms,
                     unit_of_square(shape, pieces, type, square_numbers(live, pieces)),
                     piece_array(pieces, numbers, shape.size, 1), piece_array(pieces, ones, shape_squares(shape), 1));
    }
    if (type == UNIT_ROW)
        return piece(pieces, "MMULT(%s,%s)", terms, adder(placement, pieces, ACROSS, shape.size));
    if (type == UNIT_COLUMN)
        return piece(pieces, "MMULT(%s,%s)", adder(placement, pieces, DOWN, shape.size), terms);
    return piece(pieces, "MMULT(MMULT(%s,%s),%s)", adder(placement, pieces, DOWN, shape.box_rows), terms,
                 adder(placement, pieces, ACROSS, shape.box_columns));
}

/*
 * Adds a test for each type of unit. `powers` has a power of two for each value, from `least` up. n such terms add up
 * to a number with n bits set only if they are all different.
 */
static const char *and_units_are_right(const LiveGrid *live, Pieces *pieces, const char *tests, const char *powers,
                                       int least) {
    int size = live->placement.shape.size;
    for (UnitType type = UNIT_ROW; type < UNIT_TYPES; type++)
        tests = piece(pieces, "%s,SUMPRODUCT(--(%s=%d))=%d", tests, unit_sums(live, pieces, type, powers),
                      ((1 << size) - 1) * least, size);
    return piece(pieces, "AND(%s)", tests);
}

/*
 * A book has this formula under every grid, and opens the faster for each term that it lacks. So single digits are
 * looked up directly, where any other character is an error, and the givens are one text instead of an array.
 */
static const char *digits_are_solved(const LiveGrid *live, Pieces *pieces, const char *range) {
    Shape shape = live->placement.shape;
    char givens[MAX_SQUARES + 1] = "";
    for (int square = 0; square < shape_squares(shape); square++)
        givens[square] = (char)('0' + live->givens->squares[square]);
    const char *text = live_text(live, pieces, range);
    const char *order = piece(pieces, "ROW(%s)*%d+COLUMN(%s)", range, shape.size, range);
    const char *tests = piece(pieces, "SUMPRODUCT(--(LEN(%s)=1))=%d,SUMPRODUCT(--(%s=MID(\"%s\",%s-MIN(%s)+1,1)))=%d",
                              text, shape_squares(shape), text, givens, order, order, grid_filled(live->givens));
    return and_units_are_right(live, pieces, tests, piece(pieces, "2^FIND(%s,\"%.*s\")", text, shape.size, "123456789"),
                               2);
}

const char *sudoku_is_solved(const LiveGrid *live, Pieces *pieces) {
    int size = live->placement.shape.size;
    Range range = placement_range(&live->placement);
    if (size <= 9 && live->symbols == &symbols_numbers && !live->implies_givens && range_rows(range) == size &&
        range_columns(range) == size)
        return digits_are_solved(live, pieces, range_name(range).text);
    const char *typed = live_value(live, pieces, range_name(range).text);
    const char *givens = live_givens(live, pieces);
    const char *values = typed;
    const char *tests;
    if (live->implies_givens) {
        values = piece(pieces, "%s*(%s=0)+%s", typed, givens, givens);
        tests = piece(pieces, "SUMPRODUCT(%s*%s*(%s<>%s))=0", typed, givens, typed, givens);
    } else {
        int unused_cells = range_rows(range) * range_columns(range) - size * size;
        tests = piece(pieces, "SUMPRODUCT(--(%s=%s))=%d", typed, givens, grid_filled(live->givens) + unused_cells);
    }
    return and_units_are_right(live, pieces, tests, piece(pieces, "INT(2^(%s-1))", values), 1);
}
