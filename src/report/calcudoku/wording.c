#include "report/calcudoku/wording.h"

#include "report/latin/conflict.h"
#include "report/latin/explain.h"

static const char *rules(const Words *words, Shape shape, StringPool *pool) {
    return pool_printf(
        pool,
        /* TRANSLATORS: the largest digit. */
        TR(words,
           "Every row and column holds 1 to %d once. Make each cage's number with its sign, largest digit first."),
        shape.size);
}

const KindWording calcudoku_wording = {
    .title = TR_LATER("Calcudoku"),
    .advice =
        TR_LATER("Fill the cages of one square first. A digit may repeat in a cage, though not in a row or column. "
                 "Pencil in the digits that could make each clue: a product often has "
                 "just one way. For a difference or a quotient, begin with the larger digit, wherever it stands."),
    .rules = rules,
    .explain = latin_explain,
    .work_out = latin_work_out,
    .conflict = latin_conflict,
};
