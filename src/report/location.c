#include "report/location.h"

#include "base/joints.h"
#include "base/string_pool.h"
#include "report/terms.h"

static const char *describe_role(const Words *words, const LocatedGrid *located, StringPool *pool) {
    static const char *const roles[] = {
        /* TRANSLATORS: what a grid is. It begins with a size and a kind: "9x9 Sudoku". */
        [ROLE_PUZZLE] = TR_LATER("%s %s puzzle"),
        /* TRANSLATORS: what a grid is. It begins with a size and a kind: "9x9 Sudoku". */
        [ROLE_ENTRY] = TR_LATER("%s %s entry grid"),
        /* TRANSLATORS: what a grid is. It begins with a size and a kind: "9x9 Sudoku". */
        [ROLE_SOLUTION] = TR_LATER("%s %s solution"),
        /* TRANSLATORS: what a grid is. It begins with a size and a kind: "9x9 Sudoku". */
        [ROLE_EMPTY] = TR_LATER("%s %s empty frame"),
        /* TRANSLATORS: what a grid is. It begins with a size and a kind: "9x9 Sudoku". */
        [ROLE_CANDIDATES] = TR_LATER("%s %s grid of candidates"),
    };
    Shape shape = located->cells.shape;
    return pool_printf(pool, TR(words, roles[located->role]), size_term(words, pool, shape.size),
                       kind_title(words, shape));
}

char *location_sentence(const Words *words, const LocatedGrid *located) {
    g_autoptr(StringPool) pool = pool_new();
    const char *text = describe_role(words, located, pool);
    int givens = grid_filled(&located->givens);
    if (located->of) {
        g_autofree char *puzzle = located_place_name(words, located->of);
        /* TRANSLATORS: what a grid is, and where its puzzle stands: "9x9 Sudoku solution for Sheet1!B2:J10". */
        text = pool_printf(pool, TR_CONTEXT(words, "a grid and its puzzle", "%s for %s"), text, puzzle);
    } else if (located->role == ROLE_PUZZLE && givens) {
        /* TRANSLATORS: this and the next two begin with what a grid is: "9x9 Sudoku puzzle". */
        text = pool_printf(pool, TR_PLURAL(words, "%s with %d given", "%s with %d givens", givens), text, givens);
    }
    if (located->givens_style)
        /* TRANSLATORS: "9x9 Sudoku puzzle", and the style, such as "bold", that marks its givens. */
        text = pool_printf(pool, TR(words, "%s, told from its entries by %s"), text,
                           TR_CONTEXT(words, "style", located->givens_style));
    if (located->sheet && located->sheet->hidden)
        text = pool_printf(pool, TR(words, "%s, on a hidden sheet"), text);
    return g_strdup(text);
}
