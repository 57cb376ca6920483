#include "workbook/play/leftover.h"

#include "workbook/play/clues.h"
#include "workbook/play/states.h"

/* A given cannot be typed over, so two that are covered were no slip. One misplaced block misses two clues. */
enum { LEAST_COVERED_GIVENS = 2, LEAST_MISSED_CLUES = 3 };

void play_write_leftover(const PlaySheet *play) {
    StringPool *pool = play->pool;
    const char *covered = play_count_in_state(play, SQUARE_ALTERED, play->sheet);
    const char *erased = play_count_in_state(play, SQUARE_ERASED, play->sheet);
    /* That is also what selecting the board and deleting it leaves. */
    const char *lacks_most_givens =
        pool_printf(pool, "2*(%s+%s)>MAX(%s,2)", covered, erased, play_count_givens(play, play->sheet));
    const char *tests = pool_printf(pool, "%s>=%d,%s", covered, LEAST_COVERED_GIVENS, lacks_most_givens);
    if (play->margin) {
        const char *clues = play_range_ref(play, play->clue_states);
        tests = pool_printf(pool, "%s,COUNTIF(%s,%d)>MAX(COUNTIF(%s,%d),%d)", tests, clues, CLUE_MISSED, clues,
                            CLUE_MET, LEAST_MISSED_CLUES - 1);
    }
    play_put_helper(play, play->leftover, pool_printf(pool, "IF(OR(%s),1,0)", tests));
}
