#include "report/latin/explain_clues.h"

#include "engine/latin/logic/techniques.h"
#include "report/latin/area_working.h"
#include "report/latin/explain.h"

static const char *explain_sum(Phrases phrases, const Step *step, const char *area, const char *squares,
                               AreaFigures figures) {
    const Words *words = phrases.words;
    int count = set_count(&step->pattern);
    if (area_pattern_sticks_out(&phrases.located->givens, step))
        return pool_printf(
            phrases.pool,
            /* TRANSLATORS: 1 is rows, columns or boxes, after of; 4 is one or more squares; the rest are numbers. */
            TR_PLURAL(
                words,
                "The blank squares of %1$s must add up to %2$s. The cages that cover them still need %3$s, so %4$s, "
                "which sticks out, is %5$s.",
                "The blank squares of %1$s must add up to %2$s. The cages that cover them still need %3$s, so %4$s, "
                "which stick out, add up to %5$s.",
                count),
            area, figures.of_base, figures.of_cages, squares, figures.left_over);
    if (!step->of_cages)
        /* TRANSLATORS: a row, column or box, or a list of them, after of; a list of squares; a number. */
        return pool_printf(phrases.pool, TR(words, "The blank squares of %s are %s, and must add up to %s."), area,
                           squares, figures.of_base);
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: 1 is rows, columns or boxes, after of; 4 is one or more squares; the rest are numbers. */
        TR_PLURAL(
            words,
            "The blank squares of %1$s must add up to %2$s. The cages there account for %3$s, which leaves %5$s for "
            "%4$s.",
            "The blank squares of %1$s must add up to %2$s. The cages there account for %3$s, which leaves %5$s for "
            "%4$s together.",
            count),
        area, figures.of_base, figures.of_cages, squares, figures.left_over);
}

static const char *explain_product(Phrases phrases, const Step *step, const char *area, const char *squares,
                                   AreaFigures figures) {
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: 1 is rows or columns, after of; 4 is a square or a list of squares; the rest are numbers. */
        TR_PLURAL(phrases.words,
                  "The blank squares of %1$s must multiply to %2$s. The cages there account for %3$s, which leaves "
                  "%5$s for %4$s.",
                  "The blank squares of %1$s must multiply to %2$s. The cages there account for %3$s, which leaves a "
                  "product of %5$s for %4$s.",
                  set_count(&step->pattern)),
        area, figures.of_base, figures.of_cages, squares, figures.left_over);
}

static const char *parity_word(Phrases phrases, int64_t total) {
    /* TRANSLATORS: it ends "their total is ..." and "B2 is ...", so give it a form that suits both. */
    return total % 2 ? TR_CONTEXT(phrases.words, "of a number", "odd")
                     : TR_CONTEXT(phrases.words, "of a number", "even");
}

static const char *explain_parity(Phrases phrases, const Step *step, const char *area, const char *squares,
                                  AreaFigures figures) {
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: 1 is lines, after of; 2 a number; 3 and 5 are "odd" or "even"; 4 is one or more squares. */
        TR_PLURAL(
            phrases.words,
            "The blank squares of %1$s must add up to %2$s. However the other cages there are filled, their total is "
            "%3$s, so %4$s is %5$s.",
            "The blank squares of %1$s must add up to %2$s. However the other cages there are filled, their total is "
            "%3$s, so the total of %4$s is %5$s.",
            set_count(&step->pattern)),
        area, figures.of_base, parity_word(phrases, step->of_cages), squares,
        parity_word(phrases, step->of_base + step->of_cages));
}

static const char *explain_with(Phrases phrases, const Step *step, AreaFigures figures) {
    const char *area = phrase_units(phrases, step->base, step->base_count, AFTER_OF);
    const char *squares = phrase_squares(phrases, &step->pattern);
    if (step->technique == LINE_PRODUCT)
        return explain_product(phrases, step, area, squares, figures);
    if (step->technique == PARITY)
        return explain_parity(phrases, step, area, squares, figures);
    return explain_sum(phrases, step, area, squares, figures);
}

const char *explain_area_total(Phrases phrases, const Step *step) {
    const char *more = TR(phrases.words, "A cage of any operation counts, once its options leave it just one total.");
    return phrase_join(phrases, JOINT_SENTENCES, explain_with(phrases, step, area_figures_plain(phrases, step)),
                       step->technique == LINE_SUM ? more : NULL);
}

const char *latin_work_out(Phrases phrases, const Step *step, const Grid *position, const StruckOut *struck) {
    Technique technique = (Technique)step->technique;
    if (technique != RULE_OF_45 && technique != INNIES_AND_OUTIES && technique != LINE_SUM &&
        technique != LINE_PRODUCT && technique != PARITY)
        return NULL;
    AreaFigures figures = area_figures_worked(phrases, step, position, struck);
    return phrase_join(phrases, JOINT_SENTENCES, figures.note, explain_with(phrases, step, figures));
}

const char *explain_leftovers(Phrases phrases, const Step *step) {
    SquareSet matched = {{0}};
    for (int i = 0; i < step->chain_length; i++)
        set_add(&matched, step->chain[i].square);
    SquareSet losing = set_without(step->pattern, &matched);
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: 1 is rows or columns, after in; 2 and 3 are as many squares each; 4 is a list such as "3 or 7".
         */
        TR_PLURAL(
            phrases.words,
            "The regions that lie mostly in %1$s hold the same digits as those lines. So what is left over on each "
            "side matches: %2$s holds the same as %3$s, which can only be %4$s.",
            "The regions that lie mostly in %1$s hold the same digits as those lines. So what is left over on each "
            "side matches: %2$s hold the same as %3$s, which can only be %4$s.",
            step->chain_length),
        phrase_units(phrases, step->cover, step->cover_count, AFTER_IN), phrase_squares(phrases, &losing),
        phrase_squares(phrases, &matched), phrase_values(phrases, step->values, JOINT_OR));
}
