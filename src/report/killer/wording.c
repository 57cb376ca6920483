#include "report/killer/wording.h"

#include "report/latin/conflict.h"
#include "report/latin/explain.h"

static const char *rules(const Words *words, Shape shape, StringPool *pool) {
    return pool_printf(pool,
                       /* TRANSLATORS: the largest digit. */
                       TR(words, "Every row, column and box holds 1 to %d once. The digits in a dashed cage all "
                                 "differ, and add up to its number."),
                       shape.size);
}

const KindWording killer_wording = {
    .title = TR_LATER("Killer Sudoku"),
    .advice = TR_LATER(
        "Begin with the cages that have very small or very large sums, since few digits can make those. Every row, "
        "column and box has the same total, so the cages inside one tell what its other squares add up to."),
    .rules = rules,
    .explain = latin_explain,
    .work_out = latin_work_out,
    .conflict = latin_conflict,
};
