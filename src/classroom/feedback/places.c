#include "classroom/feedback/places.h"

const char *place_of_square(const Words *words, Shape shape, int square, StringPool *pool) {
    Spot spot = shape_spot(shape, square);
    return pool_printf(pool, TR(words, "row %d, column %d"), spot.row + 1, spot.column + 1);
}

/* Where grids overlap, a line of the outline runs through more than one of them. */
static const char *place_of_line(const Words *words, Shape shape, UnitType type, Spot first, StringPool *pool) {
    int row = first.row + 1;
    int column = first.column + 1;
    if (!shape_has(shape, RULE_OVERLAPS))
        return type == UNIT_ROW ? pool_printf(pool, TR(words, "row %d"), row)
                                : pool_printf(pool, TR(words, "column %d"), column);
    if (type == UNIT_ROW)
        /* TRANSLATORS: follows "Look at". */
        return pool_printf(pool, TR(words, "row %d, from column %d to %d"), row, column, first.column + shape.size);
    /* TRANSLATORS: follows "Look at". */
    return pool_printf(pool, TR(words, "column %d, from row %d to %d"), column, row, first.row + shape.size);
}

const char *place_of_unit(const Words *words, const Grid *givens, Unit unit, StringPool *pool) {
    static const char *const formats[UNIT_TYPES] = {
        /* TRANSLATORS: follows "Look at". %s is a square, such as "row 1, column 4". */
        [UNIT_BOX] = TR_LATER("the box that starts at %s"),
        /* TRANSLATORS: follows "Look at". %s is a square, such as "row 1, column 4". */
        [UNIT_REGION] = TR_LATER("the shape that starts at %s"),
        /* TRANSLATORS: follows "Look at". %s is a square, such as "row 1, column 4". */
        [UNIT_DIAGONAL] = TR_LATER("the diagonal that starts at %s"),
        /* TRANSLATORS: follows "Look at". %s is a square, such as "row 1, column 4". */
        [UNIT_CAGE] = TR_LATER("the cage that starts at %s"),
    };
    SquareSet squares = unit_squares(unit, givens);
    int first = set_next(&squares, 0);
    if (unit.type <= UNIT_COLUMN)
        return place_of_line(words, givens->shape, unit.type, shape_spot(givens->shape, first), pool);
    return pool_printf(pool, TR(words, formats[unit.type]), place_of_square(words, givens->shape, first, pool));
}
