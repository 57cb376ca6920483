#include "report/names.h"

#include "report/joints.h"

const char *unit_term(const Words *words, Unit unit, StringPool *pool) {
    static const char *const terms[UNIT_TYPES] = {
        [UNIT_ROW] = TR_LATER("row %d"),
        [UNIT_COLUMN] = TR_LATER("column %d"),
        [UNIT_BOX] = TR_LATER("box %d"),
    };
    return pool_printf(pool, TR(words, terms[unit.type]), unit.index + 1);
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
