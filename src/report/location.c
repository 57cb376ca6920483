#include "report/location.h"

#include "base/string_pool.h"
#include "report/terms.h"

static const char *describe_role(const Words *words, const LocatedGrid *located, StringPool *pool) {
    static const char *const roles[] = {
        /* TRANSLATORS: each of these has a size, twice, and a kind: "9x9 Sudoku puzzle". */
        [ROLE_PUZZLE] = TR_LATER("%dx%d %s puzzle"),
        [ROLE_ENTRY] = TR_LATER("%dx%d %s entry grid"),
        [ROLE_SOLUTION] = TR_LATER("%dx%d %s solution"),
        [ROLE_EMPTY] = TR_LATER("%dx%d %s empty frame"),
        [ROLE_CANDIDATES] = TR_LATER("%dx%d %s grid of candidates"),
    };
    Shape shape = located->cells.shape;
    return pool_printf(pool, TR(words, roles[located->role]), shape.size, shape.size, kind_title(words, shape));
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
        text = pool_printf(pool, TR(words, "%s, told from its entries by %s"), text,
                           TR_CONTEXT(words, "style", located->givens_style));
    if (located->sheet && located->sheet->hidden)
        text = pool_printf(pool, TR(words, "%s, on a hidden sheet"), text);
    return g_strdup(text);
}
