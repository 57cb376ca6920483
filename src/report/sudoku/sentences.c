/* Why each Sudoku step holds, in words that a beginner can follow. */
#include "engine/sudoku/logic/techniques.h"
#include "report/sudoku/wording.h"

#define SAY(...) pool_printf(phrases.pool, __VA_ARGS__)

static const char *link_square(Phrases phrases, const Step *step, int index) {
    return phrase_square(phrases, step->chain[index].square);
}

static const char *link_value(Phrases phrases, const Step *step, int index) {
    return phrase_value(phrases, step->chain[index].value);
}

static const char *explain_single(Phrases phrases, const Step *step) {
    const char *square = phrase_square(phrases, step->place.square);
    const char *value = phrase_value(phrases, step->place.value);
    const char *a_value = phrase_a_value(phrases, step->place.value);
    if (step->technique == NAKED_SINGLE)
        return SAY("%s can only be %s: its row, column and box%s rule out everything else.", square, a_value,
                   step->follows_eliminations ? ", with the earlier steps," : "");
    const char *unit = phrase_unit(phrases, step->base[0]);
    if (step->technique == LAST_SQUARE)
        return SAY("In %s, %s is the last blank square, and only %s is missing.", unit, square, value);
    return SAY("In %s, only %s can hold %s: every other blank square there shares a row, column or box with %s%s.",
               unit, square, a_value, a_value, step->follows_eliminations ? ", or has lost it in an earlier step" : "");
}

static const char *explain_subset(Phrases phrases, const Step *step, bool is_naked) {
    const char *unit = phrase_unit(phrases, step->base[0]);
    const char *squares = phrase_squares(phrases, &step->pattern);
    const char *values = phrase_values(phrases, step->values, " and ");
    return is_naked
               ? SAY("In %s, the squares %s have only %s between them, and so use those up.", unit, squares, values)
               : SAY("In %s, %s fit only in %s, and so fill those squares.", unit, values, squares);
}

static const char *explain_wing(Phrases phrases, const Step *step, const char *value) {
    if (step->technique == W_WING)
        return SAY("%s and %s can each be only %s or %s. They cannot both be %s, which would rule out %s and %s, its "
                   "only places in %s. So one of them is %s.",
                   link_square(phrases, step, 0), link_square(phrases, step, 3), link_value(phrases, step, 0), value,
                   link_value(phrases, step, 0), link_square(phrases, step, 1), link_square(phrases, step, 2),
                   phrase_unit(phrases, step->base[0]), value);
    return SAY("If %s is %s, then %s is %s. If it is %s, then %s is %s. %s, so one of these squares is %s.",
               link_square(phrases, step, 0), link_value(phrases, step, 1), link_square(phrases, step, 1), value,
               link_value(phrases, step, 2), link_square(phrases, step, 2), value,
               step->technique == XY_WING ? "It has no other option" : SAY("Its only other option is %s", value),
               value);
}

static const char *explain_rectangle(Phrases phrases, const Step *step) {
    const char *values = phrase_values(phrases, step->values, " and ");
    const char *danger = SAY("If %s held only %s, those could swap, and the puzzle would have two solutions.",
                             phrase_squares(phrases, &step->pattern), values);
    Candidate lost = step->eliminations[0];
    if (step->base_count)
        return SAY("%s In %s, one of %s and %s must be %s.", danger, phrase_unit(phrases, step->base[0]),
                   link_square(phrases, step, 2), link_square(phrases, step, 3),
                   phrase_values(phrases, step->values & ~value_bit(lost.value), ""));
    if (set_has(&step->pattern, lost.square))
        return SAY("%s Three of them can hold nothing else.", danger);
    return SAY("%s The only way out is %s in %s or %s.", danger, phrase_a_value(phrases, lost.value),
               link_square(phrases, step, 2), link_square(phrases, step, 3));
}

static const char *explain_chain(Phrases phrases, const Step *step) {
    const char *text = SAY("If %s is not %s, then", link_square(phrases, step, 0), link_value(phrases, step, 0));
    for (int i = 1; i < step->chain_length; i++)
        text = SAY("%s%s %s is %s%s", text, i > 1 ? ", so" : "", link_square(phrases, step, i), i % 2 ? "" : "not ",
                   link_value(phrases, step, i));
    int last = step->chain_length - 1;
    return SAY("%s. Either way, %s is %s or %s is %s.", text, link_square(phrases, step, 0),
               link_value(phrases, step, 0), link_square(phrases, step, last), link_value(phrases, step, last));
}

static const char *explain_forcing_chain(Phrases phrases, const Step *step) {
    int placements = step->chain_length - !step->base_count;
    const char *text = SAY("Suppose that %s is %s.", link_square(phrases, step, 0), link_value(phrases, step, 0));
    for (int i = 1; i < placements; i++)
        text = SAY("%s%s %s is %s%s", text, i == 1 ? " Then" : ",", link_square(phrases, step, i),
                   link_value(phrases, step, i), i == placements - 1 ? "." : "");
    if (step->base_count)
        return SAY("%s That leaves no place for %s in %s.", text, phrase_a_value(phrases, lowest_value(step->values)),
                   phrase_unit(phrases, step->base[0]));
    return SAY("%s That leaves nothing for %s.", text, link_square(phrases, step, placements));
}

const char *sudoku_explain(Phrases phrases, const Step *step) {
    const char *value = step->values ? phrase_value(phrases, lowest_value(step->values)) : "";
    const char *base = phrase_units(phrases, step->base, step->base_count);
    const char *cover = phrase_units(phrases, step->cover, step->cover_count);
    switch ((Technique)step->technique) {
    case LAST_SQUARE:
    case HIDDEN_SINGLE:
    case NAKED_SINGLE:
        return explain_single(phrases, step);
    case POINTING:
    case CLAIMING:
        return SAY("In %s, the %s must go in one of %s, which all lie in %s.", base, value,
                   phrase_squares(phrases, &step->pattern), cover);
    case NAKED_PAIR:
    case NAKED_TRIPLE:
    case NAKED_QUAD:
        return explain_subset(phrases, step, true);
    case HIDDEN_PAIR:
    case HIDDEN_TRIPLE:
    case HIDDEN_QUAD:
        return explain_subset(phrases, step, false);
    case X_WING:
    case SWORDFISH:
    case JELLYFISH:
        return SAY("In %s, the %s can go only in %s. That uses up the %s of %s.", base, value,
                   phrase_squares(phrases, &step->pattern), value, cover);
    case XY_WING:
    case XYZ_WING:
    case W_WING:
        return explain_wing(phrases, step, value);
    case UNIQUE_RECTANGLE:
        return explain_rectangle(phrases, step);
    case BUG:
        return SAY("%s must be %s: without that option every blank square would have two options, each of them twice "
                   "in its row, column and box, "
                   "and such a grid never has exactly one solution.",
                   phrase_square(phrases, step->place.square), phrase_a_value(phrases, step->place.value));
    case FORCING_CHAIN:
        return explain_forcing_chain(phrases, step);
    default:
        return explain_chain(phrases, step);
    }
}
