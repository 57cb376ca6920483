#include "workbook/play/next_hint.h"

#include "workbook/formula.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/states.h"

const char *play_hinted_code(const PlaySheet *play, int square) {
    const char *candidates = play_square_ref(play, play->candidates, square);
    return pool_printf(play->pool, "IF(LEN(%s)=1,%s,%s)", candidates, candidates,
                       play_square_ref(play, play->hidden_singles, square));
}

/* For concat_sentence(). It ends with a space, since more advice may follow. */
static const char *announcement(const PlaySheet *play, int square) {
    const char *digit = concat_value(play->pool, play_hinted_code(play, square));
    const char *name = play_square_ref(play, play->board, square);
    /* TRANSLATORS: a digit, and the cell to put it in, such as "B5". */
    return pool_printf(play->pool, "%s ", pool_printf(play->pool, TR(play->words, "Next: %s in %s."), digit, name));
}

/* Each square hands on the announcement of the squares before it, or else makes its own. Returns the last. */
static const char *write_announcements(const PlaySheet *play, Address grid) {
    const char *earlier = "\"\"";
    for (int square = 0; square < play->squares; square++) {
        const char *own =
            pool_printf(play->pool, "IF(%s>=%d,%s,\"\")", play_square_ref(play, play->states, square),
                        SQUARE_ONE_CANDIDATE, concat_sentence(play->pool, "%s", announcement(play, square)));
        play_put_helper(play, play_square(play, grid, square),
                        pool_printf(play->pool, "IF(%s=\"\",%s,%s)", earlier, own, earlier));
        earlier = play_square_ref(play, grid, square);
    }
    return earlier;
}

/* A square looks for its own name, just as its own announcement has it. */
static void write_flags(const PlaySheet *play, NextHint hint) {
    for (int square = 0; square < play->squares; square++) {
        const char *name =
            concat_word_in_place(play->pool, announcement(play, square), play_square_ref(play, play->board, square));
        play_put_helper(
            play, play_square(play, hint.flags, square),
            pool_printf(play->pool, "IF(ISNUMBER(FIND(%s,%s)),1,0)", formula_quoted(play->pool, name), hint.sentence));
    }
}

NextHint play_write_next_hint(PlaySheet *play) {
    NextHint hint;
    hint.sentence = write_announcements(play, play_take_helpers(play, play->size));
    hint.flags = play_take_helpers(play, play->size);
    write_flags(play, hint);
    return hint;
}
