#include "report/latin/explain_clues.h"

#include "engine/latin/logic/techniques.h"

static const char *explain_fork(Phrases phrases, const Step *step, bool is_smaller) {
    const Candidate *chain = step->chain;
    const char *format =
        is_smaller
            /* TRANSLATORS: 1, 2 and 3 are squares; 4 and 5 are digits. */
            ? TR(phrases.words,
                 "%1$s is smaller than both %2$s and %3$s. Those two differ, so one of them is at most %4$s, "
                 "and %1$s is at most %5$s.")
            /* TRANSLATORS: 1, 2 and 3 are squares; 4 and 5 are digits. */
            : TR(phrases.words,
                 "%1$s is larger than both %2$s and %3$s. Those two differ, so one of them is at least %4$s, "
                 "and %1$s is at least %5$s.");
    return pool_printf(phrases.pool, format, phrase_square(phrases, chain[0].square),
                       phrase_square(phrases, chain[1].square), phrase_square(phrases, chain[2].square),
                       phrase_value(phrases, chain[1].value), phrase_value(phrases, chain[0].value));
}

static const char *explain_chain(Phrases phrases, const Step *step, bool is_smaller) {
    const char *first = phrase_square(phrases, step->chain[0].square);
    const char *signs = first;
    for (int i = 1; i < step->chain_length; i++)
        signs = pool_printf(phrases.pool, "%s %s %s", signs, is_smaller ? "<" : ">",
                            phrase_square(phrases, step->chain[i].square));
    Candidate last = step->chain[step->chain_length - 1];
    const char *format =
        is_smaller
            /* TRANSLATORS: 1 is like "B2 < B3 < B4"; 2 and 4 are squares; 3 and 5 are digits. */
            ? TR(phrases.words, "The signs say that %1$s. As %2$s is at most %3$s, %4$s is at most %5$s.")
            /* TRANSLATORS: 1 is like "B2 > B3 > B4"; 2 and 4 are squares; 3 and 5 are digits. */
            : TR(phrases.words, "The signs say that %1$s. As %2$s is at least %3$s, %4$s is at least %5$s.");
    return pool_printf(phrases.pool, format, left_to_right(phrases.words, phrases.pool, signs),
                       phrase_square(phrases, last.square), phrase_value(phrases, last.value), first,
                       phrase_value(phrases, step->chain[0].value));
}

static const char *explain_one_sign(Phrases phrases, const Step *step, bool is_smaller) {
    const char *own = phrase_square(phrases, step->chain[0].square);
    const char *other = phrase_square(phrases, step->chain[1].square);
    const char *value = phrase_value(phrases, step->chain[1].value);
    bool is_extreme = step->chain[1].value == (is_smaller ? phrases.located->givens.shape.size : 1);
    static const char *const formats[2][2] = {
        /* TRANSLATORS: each of these has two squares and a digit. */
        {TR_LATER("%s is larger than %s, which is %s."), TR_LATER("%s is larger than %s, and no digit is below %s.")},
        {TR_LATER("%s is smaller than %s, which is %s."), TR_LATER("%s is smaller than %s, and no digit is above %s.")},
    };
    return pool_printf(phrases.pool, TR(phrases.words, formats[is_smaller][is_extreme]), own, other, value);
}

const char *explain_sign_step(Phrases phrases, const Step *step) {
    bool is_smaller = step->chain[0].value < step->chain[1].value;
    if (step->technique == SIGN_FORK)
        return explain_fork(phrases, step, is_smaller);
    return (step->technique == SIGN ? explain_one_sign : explain_chain)(phrases, step, is_smaller);
}
