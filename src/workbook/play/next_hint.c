#include "workbook/play/next_hint.h"

#include "workbook/play/candidates.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/states.h"

/* A cell's place is one number, which grows in reading order: so much for each row, and one for each column. */
enum { PLACES_PER_ROW = 1000, NO_PLACE = PLACES_PER_ROW * PLACES_PER_ROW };

/* Helper cells, one under another. The row and the column are counted from 1 within the board. */
typedef enum { NEXT_PLACE, NEXT_ROW, NEXT_COLUMN, NEXT_VALUES, NEXT_DIGIT, NEXT_SENTENCE } NextFact;

static const char *fact_ref(const PlaySheet *play, NextFact fact) {
    return play_cell_ref(play, address_plus(play->next_hint, (int)fact, 0));
}

/* Its own if the square has a hint. */
static const char *place_of(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "IF(%s>=%d,ROW()*%d+%d,%d)", play_square_ref(play, play->states, square),
                       SQUARE_ONE_CANDIDATE, PLACES_PER_ROW, square % play->size + 1, NO_PLACE);
}

static const char *at_hint(const PlaySheet *play, Address grid) {
    return pool_printf(play->pool, "INDEX(%s,%s,%s)", play_grid_ref(play, grid), fact_ref(play, NEXT_ROW),
                       fact_ref(play, NEXT_COLUMN));
}

/* The square's one candidate, or else those that have no other place. */
static const char *hinted_values(const PlaySheet *play) {
    return pool_printf(play->pool, "IF(%s=%d,%s,%s)", at_hint(play, play->states), SQUARE_ONE_CANDIDATE,
                       at_hint(play, play->candidates), at_hint(play, play->singles));
}

const char *next_hint_sentence(const PlaySheet *play, const char *digit, const char *cell) {
    /* TRANSLATORS: a digit, and the cell to put it in, such as "B5". */
    return pool_printf(play->pool, TR(play->words, "Next: %s in %s."), digit, cell);
}

static const char *announcement(const PlaySheet *play) {
    const char *name = pool_printf(play->pool, "ADDRESS(%s+%d,%s+%d,4)", fact_ref(play, NEXT_ROW), play->board.row,
                                   fact_ref(play, NEXT_COLUMN), play->board.column);
    const char *sentence =
        next_hint_sentence(play, concat_value(play->pool, fact_ref(play, NEXT_DIGIT)), concat_value(play->pool, name));
    /* More advice may follow. */
    return concat_sentence(play->pool, "%s ", sentence);
}

/* It is "" while there is no hint. */
static void put_fact(const PlaySheet *play, NextFact fact, const char *formula) {
    play_put_helper(play, address_plus(play->next_hint, (int)fact, 0),
                    pool_printf(play->pool, "IF(%s=%d,\"\",%s)", fact_ref(play, NEXT_PLACE), NO_PLACE, formula));
}

NextHint play_write_next_hint(PlaySheet *play) {
    play->next_hint = play_take_helpers(play, 1);
    const char *place = fact_ref(play, NEXT_PLACE);
    Address places = play_take_grid(play);
    play_put_helper(play, play->next_hint,
                    pool_printf(play->pool, "IF(%s,MIN(%s),%d)", play_help_is_on(play, HELP_HINTS),
                                play_grid_ref(play, places), NO_PLACE));
    put_fact(play, NEXT_ROW,
             pool_printf(play->pool, "INT(%s/%d)-ROW(%s)+1", place, PLACES_PER_ROW, play_cell_ref(play, places)));
    put_fact(play, NEXT_COLUMN, pool_printf(play->pool, "MOD(%s,%d)", place, PLACES_PER_ROW));
    put_fact(play, NEXT_VALUES, hinted_values(play));
    put_fact(play, NEXT_DIGIT,
             pool_printf(play->pool, "LEFT(%s,1)", set_as_list(play, (ValueSet){{fact_ref(play, NEXT_VALUES)}})));
    put_fact(play, NEXT_SENTENCE, announcement(play));

    NextHint hint = {
        .sentence = fact_ref(play, NEXT_SENTENCE), .code = fact_ref(play, NEXT_DIGIT), .flags = play_take_grid(play)};
    for (int square = 0; square < play->squares; square++) {
        play_put_helper(play, play_square(play, places, square), place_of(play, square));
        play_put_helper(play, play_square(play, hint.flags, square),
                        pool_printf(play->pool, "IF(AND(%s<%d,%s=%s),1,0)", place, NO_PLACE, place,
                                    play_square_ref(play, places, square)));
    }
    return hint;
}
