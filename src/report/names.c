#include "report/names.h"

#include "base/joints.h"
#include "engine/core/marks.h"

typedef enum {
    NAME_ROW,
    NAME_COLUMN,
    NAME_BOX,
    NAME_FALLING,
    NAME_RISING,
    NAME_REGION_AT,
    NAME_CAGE_AT,
    NAMES
} UnitName;

static const struct {
    const char *context;
    const char *names[NAMES];
} forms[UNIT_ROLES] = {
    [AS_SUBJECT] =
        {NULL,
         {
             /* TRANSLATORS: a name by itself, or as the subject of a clause. A box is one of the blocks of a Sudoku. */
             TR_LATER("row %d"),
             TR_LATER("column %d"),
             TR_LATER("box %d"),
             TR_LATER("the falling diagonal"),
             TR_LATER("the rising diagonal"),
             /* TRANSLATORS: this and the cage are named by their first square. */
             TR_LATER("the region at %s"),
             TR_LATER("the cage at %s"),
         }},
    [AS_OBJECT] = {"as an object",
                   {
                       /* TRANSLATORS: it stands in "Look at %s" and "to fill %s". These and its other forms are for
                          languages with cases. */
                       TR_CONTEXT_LATER("as an object", "row %d"),
                       TR_CONTEXT_LATER("as an object", "column %d"),
                       TR_CONTEXT_LATER("as an object", "box %d"),
                       TR_CONTEXT_LATER("as an object", "the falling diagonal"),
                       TR_CONTEXT_LATER("as an object", "the rising diagonal"),
                       TR_CONTEXT_LATER("as an object", "the region at %s"),
                       TR_CONTEXT_LATER("as an object", "the cage at %s"),
                   }},
    [AFTER_OPENING_IN] =
        {"after an opening In",
         {
             /* TRANSLATORS: it stands in sentences that begin "In %s,". If your preposition fuses with the article, put
              * it here, with its capital, and begin those sentences with the bare %s. */
             TR_CONTEXT_LATER("after an opening In", "row %d"),
             TR_CONTEXT_LATER("after an opening In", "column %d"),
             TR_CONTEXT_LATER("after an opening In", "box %d"),
             TR_CONTEXT_LATER("after an opening In", "the falling diagonal"),
             TR_CONTEXT_LATER("after an opening In", "the rising diagonal"),
             TR_CONTEXT_LATER("after an opening In", "the region at %s"),
             TR_CONTEXT_LATER("after an opening In", "the cage at %s"),
         }},
    [AFTER_IN] = {"after in",
                  {
                      /* TRANSLATORS: it stands after "in" or "into" within a sentence. If your preposition fuses with
                       * the article, put it here, and leave it out of the sentences whose comment says "after in". */
                      TR_CONTEXT_LATER("after in", "row %d"),
                      TR_CONTEXT_LATER("after in", "column %d"),
                      TR_CONTEXT_LATER("after in", "box %d"),
                      TR_CONTEXT_LATER("after in", "the falling diagonal"),
                      TR_CONTEXT_LATER("after in", "the rising diagonal"),
                      TR_CONTEXT_LATER("after in", "the region at %s"),
                      TR_CONTEXT_LATER("after in", "the cage at %s"),
                  }},
    [AFTER_OF] = {"after of",
                  {
                      /* TRANSLATORS: it stands in "the squares of %s". If your preposition fuses with the article, put
                       * it here, and leave it out of the sentences whose comment says "after of". */
                      TR_CONTEXT_LATER("after of", "row %d"),
                      TR_CONTEXT_LATER("after of", "column %d"),
                      TR_CONTEXT_LATER("after of", "box %d"),
                      TR_CONTEXT_LATER("after of", "the falling diagonal"),
                      TR_CONTEXT_LATER("after of", "the rising diagonal"),
                      TR_CONTEXT_LATER("after of", "the region at %s"),
                      TR_CONTEXT_LATER("after of", "the cage at %s"),
                  }},
};

static const char *form_of(const Words *words, UnitName name, UnitRole role) {
    return TR_CONTEXT(words, forms[role].context, forms[role].names[name]);
}

static const char *line_term(const Words *words, Shape shape, Unit line, UnitRole role, StringPool *pool) {
    static const char *const grids[OVERLAPPING_GRIDS] = {
        /* TRANSLATORS: each of these five begins with "row 4" or "column 4", in whichever form its sentence needs. */
        TR_LATER("%s of the top left grid"),     TR_LATER("%s of the top right grid"),
        TR_LATER("%s of the middle grid"),       TR_LATER("%s of the bottom left grid"),
        TR_LATER("%s of the bottom right grid"),
    };
    const char *form = form_of(words, line.type == UNIT_ROW ? NAME_ROW : NAME_COLUMN, role);
    const char *name = pool_printf(pool, form, line.index % shape.size + 1);
    return shape_has(shape, RULE_OVERLAPS) ? pool_printf(pool, TR(words, grids[line.index / shape.size]), name) : name;
}

const char *unit_term_as(const Words *words, Shape shape, Unit unit, UnitRole role, StringPool *pool) {
    switch (unit.type) {
    case UNIT_DIAGONAL:
        return form_of(words, unit.index == FALLING_DIAGONAL ? NAME_FALLING : NAME_RISING, role);
    case UNIT_BOX:
        return pool_printf(pool, form_of(words, NAME_BOX, role), unit.index + 1);
    case UNIT_REGION:
        return pool_printf(pool, TR(words, "region %d"), unit.index + 1);
    case UNIT_CAGE:
        return pool_printf(pool, TR(words, "cage %d"), unit.index + 1);
    default:
        return line_term(words, shape, unit, role, pool);
    }
}

const char *unit_term_at(const Words *words, Unit unit, UnitRole role, const char *square, StringPool *pool) {
    return pool_printf(pool, form_of(words, unit.type == UNIT_CAGE ? NAME_CAGE_AT : NAME_REGION_AT, role), square);
}

const char *unit_term(const Words *words, Shape shape, Unit unit, StringPool *pool) {
    return unit_term_as(words, shape, unit, AS_SUBJECT, pool);
}

const char *any_unit_term(const Words *words, Shape shape) {
    if (shape_has(shape, RULE_DIAGONALS))
        /* TRANSLATORS: this and its like are what two squares share: "shares a row, column or box with". */
        return TR(words, "a row, column, box or diagonal");
    if (shape_has(shape, RULE_SUM_CAGES))
        return TR(words, "a row, column, box or cage");
    if (shape_has(shape, RULE_REGIONS))
        return TR(words, "a row, column or region");
    return shape_has_boxes(shape) ? TR(words, "a row, column or box") : TR(words, "a row or column");
}

const char *any_unit_term_after_in(const Words *words, Shape shape) {
    if (shape_has(shape, RULE_DIAGONALS))
        return TR_CONTEXT(words, "a digit repeats in", "a row, column, box or diagonal");
    if (shape_has(shape, RULE_SUM_CAGES))
        return TR_CONTEXT(words, "a digit repeats in", "a row, column, box or cage");
    if (shape_has(shape, RULE_REGIONS))
        return TR_CONTEXT(words, "a digit repeats in", "a row, column or region");
    return shape_has_boxes(shape) ? TR_CONTEXT(words, "a digit repeats in", "a row, column or box")
                                  : TR_CONTEXT(words, "a digit repeats in", "a row or column");
}

const char *own_units_term(const Words *words, const Grid *grid, int square) {
    for (int index = 0; index < unit_count(grid, UNIT_DIAGONAL); index++)
        if (unit_holds((Unit){UNIT_DIAGONAL, (uint8_t)index}, grid, square))
            /* TRANSLATORS: this and its like are a plural subject: "B2 can only be a 7: ... rule out everything else".
             */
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
