#include "report/hint_sentence.h"

#include "engine/core/bits.h"
#include "report/hint_steps.h"
#include "report/technique_terms.h"
#include "report/wording.h"

static bool is_seen_in_units(const Step *step) {
    return step->base_count && !step->chain_length;
}

static SquareSet row_of_place(const Grid *givens, const Step *step) {
    return unit_squares(unit_around(givens, UNIT_ROW, step->place.square), givens);
}

SquareSet squares_of_units(const Grid *givens, const Unit *units, int count) {
    SquareSet squares = {{0}};
    for (int i = 0; i < count; i++) {
        SquareSet of_unit = unit_squares(units[i], givens);
        set_add_all(&squares, &of_unit);
    }
    return squares;
}

SquareSet hint_units(const Grid *givens, const Step *step) {
    if (!step->base_count && step->place.value)
        return row_of_place(givens, step);
    return squares_of_units(givens, step->base, step->base_count);
}

SquareSet hint_area(const Grid *givens, const Step *step) {
    if (is_seen_in_units(step))
        return hint_units(givens, step);
    return step->place.value ? row_of_place(givens, step) : step->pattern;
}

const char *hint_where(Phrases phrases, const Step *step) {
    const Words *words = phrases.words;
    if (is_seen_in_units(step)) {
        const char *units = phrase_units(phrases, step->base, step->base_count, AS_OBJECT);
        /* TRANSLATORS: a row, column or box, or a list of them. */
        return pool_printf(phrases.pool, TR_PLURAL(words, "Look at %s.", "Look at %s.", step->base_count), units);
    }
    if (step->place.value) {
        Unit row = unit_around(&phrases.located->givens, UNIT_ROW, step->place.square);
        /* TRANSLATORS: a row, such as "row 4", after of. */
        return pool_printf(phrases.pool, TR(words, "Look at the squares of %s, one by one."),
                           phrase_unit(phrases, row, AFTER_OF));
    }
    int count = set_count(&step->pattern);
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a list of squares. A square's options are the digits that it could still hold. */
                       TR_PLURAL(words, "Look at the options of %s.", "Look at the options of %s.", count),
                       phrase_squares(phrases, &step->pattern));
}

/* The squares that lose just these values. They are cleared from `lost`, which is by square. */
static SquareSet take_squares_losing(unsigned lost[MAX_SQUARES], unsigned values) {
    SquareSet squares = {{0}};
    for (int square = 0; square < MAX_SQUARES; square++) {
        if (lost[square] == values) {
            set_add(&squares, square);
            lost[square] = 0;
        }
    }
    return squares;
}

/* "So B2 and C2 cannot be 4; D2 cannot be 4 or 6." */
static const char *what_is_eliminated(Phrases phrases, const Step *step) {
    unsigned lost[MAX_SQUARES] = {0};
    for (int i = 0; i < step->elimination_count; i++)
        lost[step->eliminations[i].square] |= value_bit(step->eliminations[i].value);

    const char *clauses = NULL;
    for (int square = 0; square < MAX_SQUARES; square++) {
        unsigned values = lost[square];
        if (!values)
            continue;
        SquareSet alike = take_squares_losing(lost, values);
        const char *clause =
            pool_printf(phrases.pool,
                        /* TRANSLATORS: a square or a list of squares, and a digit or a list such as "4 or 6". */
                        TR_PLURAL(phrases.words, "%s cannot be %s", "%s cannot be %s", set_count(&alike)),
                        phrase_squares(phrases, &alike), phrase_values(phrases, values, JOINT_OR));
        clauses = phrase_join(phrases, JOINT_CLAUSES, clauses, clause);
    }
    /* TRANSLATORS: one or more whole clauses such as "B2 cannot be 4". "It follows: %s." would do too. */
    return pool_printf(phrases.pool, TR(phrases.words, "So %s."), clauses);
}

static const char *what_to_write(Phrases phrases, Candidate place) {
    const char *value = phrase_value(phrases, place.value);
    /* TRANSLATORS: a digit, and a square. */
    return pool_printf(phrases.pool, TR(phrases.words, "Write %s in %s."), value, phrase_square(phrases, place.square));
}

static const char *offer_to_reveal(Phrases phrases) {
    const char *offer =
        TR(phrases.words,
           /* TRANSLATORS: leave "‹reveal› answer" as it is: it is an option and its value. */
           "No technique that sheetdoku knows goes further from here. ‹reveal› answer gives a square away.");
    g_autofree char *spelt = words_spell_options(phrases.words, offer);
    return g_string_chunk_insert(phrases.pool, spelt);
}

const char *hint_reason(Phrases phrases, const Step *step) {
    if (step->technique == TECHNIQUE_REVEAL)
        return TR(phrases.words,
                  "No technique that sheetdoku knows goes further from here, so this is from the solution.");
    return wording_of(phrases.located->cells.shape)->explain(phrases, step);
}

const char *hint_outcome(Phrases phrases, const Step *step) {
    if (step->place.value)
        return what_to_write(phrases, step->place);
    return step->elimination_count ? what_is_eliminated(phrases, step) : NULL;
}

const char *hint_technique_title(Phrases phrases, const Step *step) {
    if (step->technique == TECHNIQUE_REVEAL)
        return NULL;
    return technique_title(phrases.words, phrases.located->cells.shape, step->technique);
}

const char *hint_sentence(Phrases phrases, const Step *step, Reveal reveal) {
    if (step->technique == TECHNIQUE_REVEAL && reveal != REVEAL_ANSWER)
        return offer_to_reveal(phrases);
    const char *text = reveal == REVEAL_WHERE ? hint_where(phrases, step) : hint_reason(phrases, step);
    if (reveal == REVEAL_ANSWER || (reveal == REVEAL_HOW && !step->place.value))
        text = phrase_join(phrases, JOINT_SENTENCES, text, hint_outcome(phrases, step));
    const char *title = hint_technique_title(phrases, step);
    /* TRANSLATORS: the name of a technique, and a hint in whole sentences. */
    return title ? pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "hint", "%s: %s"), title, text) : text;
}

const char *hint_wrongly_struck_sentence(Phrases phrases, const SquareSet *squares) {
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a square or a list of squares. */
                       TR_PLURAL(phrases.words, "There is a mistake to mend first: the answer is struck out in %s.",
                                 "There is a mistake to mend first: the answers are struck out in %s.",
                                 set_count(squares)),
                       phrase_squares(phrases, squares));
}
