#include "report/names.h"

#include "base/joints.h"
#include "engine/core/marks.h"

static const char *overlapping_line_term(const Words *words, Shape shape, Unit unit, StringPool *pool) {
    static const char *const terms[OVERLAPPING_GRIDS][2] = {
        {TR_LATER("row %d of the top left grid"), TR_LATER("column %d of the top left grid")},
        {TR_LATER("row %d of the top right grid"), TR_LATER("column %d of the top right grid")},
        {TR_LATER("row %d of the middle grid"), TR_LATER("column %d of the middle grid")},
        {TR_LATER("row %d of the bottom left grid"), TR_LATER("column %d of the bottom left grid")},
        {TR_LATER("row %d of the bottom right grid"), TR_LATER("column %d of the bottom right grid")},
    };
    return pool_printf(pool, TR(words, terms[unit.index / shape.size][unit.type]), unit.index % shape.size + 1);
}

const char *unit_term(const Words *words, Shape shape, Unit unit, StringPool *pool) {
    static const char *const terms[UNIT_TYPES] = {
        [UNIT_ROW] = TR_LATER("row %d"),       [UNIT_COLUMN] = TR_LATER("column %d"), [UNIT_BOX] = TR_LATER("box %d"),
        [UNIT_REGION] = TR_LATER("region %d"), [UNIT_CAGE] = TR_LATER("cage %d"),
    };
    if (unit.type == UNIT_DIAGONAL)
        return unit.index == FALLING_DIAGONAL ? TR(words, "the falling diagonal") : TR(words, "the rising diagonal");
    if (shape_has(shape, RULE_OVERLAPS) && unit.type <= UNIT_COLUMN)
        return overlapping_line_term(words, shape, unit, pool);
    return pool_printf(pool, TR(words, terms[unit.type]), unit.index + 1);
}

const char *any_unit_term(const Words *words, Shape shape) {
    if (shape_has(shape, RULE_DIAGONALS))
        return TR(words, "a row, column, box or diagonal");
    if (shape_has(shape, RULE_SUM_CAGES))
        return TR(words, "a row, column, box or cage");
    if (shape_has(shape, RULE_REGIONS))
        return TR(words, "a row, column or region");
    return shape_has_boxes(shape) ? TR(words, "a row, column or box") : TR(words, "a row or column");
}

const char *own_units_term(const Words *words, const Grid *grid, int square) {
    for (int index = 0; index < unit_count(grid, UNIT_DIAGONAL); index++)
        if (unit_holds((Unit){UNIT_DIAGONAL, (uint8_t)index}, grid, square))
            return TR(words, "its row, column, box and diagonal");
    if (shape_has(grid->shape, RULE_SUM_CAGES) && grid_group(grid, square) != NO_GROUP)
        return TR(words, "its row, column, box and cage");
    if (shape_has(grid->shape, RULE_REGIONS))
        return TR(words, "its row, column and region");
    return shape_has_boxes(grid->shape) ? TR(words, "its row, column and box") : TR(words, "its row and column");
}

char *square_list(const Words *words, const LocatedGrid *located, const SquareSet *squares, int most) {
    g_autoptr(StringPool) pool = pool_new();
    const char *names[MAX_SQUARES];
    int count = 0;
    FOR_EACH_SQUARE (square, squares)
        names[count++] = g_string_chunk_insert(pool, located_square_name(located, square).text);
    if (count <= most)
        return g_strdup(join_list(words, pool, JOINT_AND, names, count));

    /* The count of the others takes the last name's place. */
    int shown = most - 1;
    int others = count - shown;
    const char *list = join_list(words, pool, JOINT_COMMA, names, shown);
    /* TRANSLATORS: a list of squares, and how many squares it leaves out. */
    return g_strdup_printf(TR_PLURAL(words, "%s and %d more", "%s and %d more", others), list, others);
}
