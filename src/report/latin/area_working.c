#include "report/latin/area_working.h"

#include "engine/kinds.h"
#include "engine/latin/logic/area_totals.h"
#include "engine/latin/logic/techniques.h"

/* A line may break before a sign, but not after it, nor within brackets. */
#define TIE "\u00a0"

typedef struct {
    Phrases phrases;
    const Grid *position;
    bool is_product;
    const char *with, *without; /* the signs that put a number in, and take it out */
} Working;

static Working working_for(Phrases phrases, const Step *step, const Grid *position) {
    return step->technique == LINE_PRODUCT ? (Working){phrases, position, true, "×", "÷"}
                                           : (Working){phrases, position, false, "+", "−"};
}

static const char *number(const Working *working, int64_t total) {
    return pool_printf(working->phrases.pool, "%" G_GINT64_FORMAT, (gint64)total);
}

/* `sum` may be NULL. */
static const char *extended(const Working *working, const char *sum, const char *sign, const char *term) {
    return sum ? pool_printf(working->phrases.pool, "%s %s" TIE "%s", sum, sign, term) : term;
}

static const char *with_result(const Working *working, const char *sum, const char *result) {
    if (!sum || g_str_equal(sum, result))
        return result;
    return left_to_right(working->phrases.words, working->phrases.pool, extended(working, sum, "=", result));
}

static const char *less_filled_squares(const Working *working, const char *sum, Unit unit) {
    SquareSet squares = unit_squares(unit, working->position);
    FOR_EACH_SQUARE (square, &squares)
        if (working->position->squares[square])
            sum = extended(working, sum, working->without, number(working, working->position->squares[square]));
    return sum;
}

bool area_pattern_sticks_out(const Grid *givens, const Step *step) {
    for (int i = 0; i < step->base_count; i++)
        if (unit_holds(step->base[i], givens, set_next(&step->pattern, 0)))
            return false;
    return true;
}

AreaFigures area_figures_plain(Phrases phrases, const Step *step) {
    Working working = working_for(phrases, step, NULL);
    int64_t left_over = working.is_product ? step->of_base / step->of_cages : ABS(step->of_base - step->of_cages);
    return (AreaFigures){number(&working, step->of_base), number(&working, step->of_cages), number(&working, left_over),
                         NULL};
}

static const char *sum_of_base(const Working *working, const Step *step) {
    int64_t of_unit = 1;
    for (int digit = 2; digit <= shape_digits(working->position->shape); digit++)
        of_unit = working->is_product ? of_unit * digit : of_unit + digit;
    const char *sum = NULL;
    for (int i = 0; i < step->base_count; i++)
        sum = extended(working, sum, working->with, number(working, of_unit));
    for (int i = 0; i < step->base_count; i++)
        sum = less_filled_squares(working, sum, step->base[i]);
    return sum;
}

static SquareSet blanks_of(const Grid *position, Unit unit) {
    SquareSet squares = unit_squares(unit, position);
    SquareSet blanks = {{0}};
    FOR_EACH_SQUARE (square, &squares)
        if (!position->squares[square])
            set_add(&blanks, square);
    return blanks;
}

/* It has a blank in the area; and none of those that are left over there. */
static bool is_counted(const Grid *position, const Step *step, Unit cage) {
    SquareSet blanks = blanks_of(position, cage);
    SquareSet left_over = set_in_both(blanks, &step->pattern);
    if (set_count(&left_over) && !area_pattern_sticks_out(position, step))
        return false;
    FOR_EACH_SQUARE (square, &blanks)
        for (int i = 0; i < step->base_count; i++)
            if (unit_holds(step->base[i], position, square))
                return true;
    return false;
}

static const char *term_from_clue(const Working *working, Unit cage) {
    const char *clue = number(working, grid_cage_clue(working->position, cage.index).target);
    const char *term = less_filled_squares(working, clue, cage);
    if (term == clue)
        return term;
    g_autoptr(GString) tied = g_string_new(term);
    g_string_replace(tied, " ", TIE, 0);
    return pool_printf(working->phrases.pool, "(%s)", tied->str);
}

static const char *note_on_options(const Working *working, Unit cage, const char *total) {
    Phrases phrases = working->phrases;
    /* TRANSLATORS: "the cage at r1c1"; a number. */
    const char *of_product = TR(phrases.words, "However %s is finished, its blank squares multiply to %s.");
    /* TRANSLATORS: "the cage at r1c1"; a number. */
    const char *of_sum = TR(phrases.words, "However %s is finished, its blank squares add up to %s.");
    return pool_printf(phrases.pool, working->is_product ? of_product : of_sum, phrase_unit(phrases, cage, AS_SUBJECT),
                       total);
}

static void add_cages(const Working *working, const Step *step, const StruckOut *struck, AreaFigures *figures) {
    const Grid *position = working->position;
    Candidates options;
    kind_of(position)->candidates(position, &options);
    for (int square = 0; square < shape_squares(position->shape); square++)
        options.of_square[square] &= (uint16_t)~struck->of_square[square];
    Rules rules;
    rules_init(&rules, position);
    PencilGrid grid;
    pencil_grid_init_marked(&grid, &rules, position->squares, options.of_square);
    Measure measure = working->is_product ? MEASURE_PRODUCT : MEASURE_SUM;
    Totals by_clues;
    Totals by_options;
    totals_init(&by_clues, &rules, position->squares, measure);
    totals_find(&grid, measure, &by_options);
    const char *sum = NULL;
    for (int index = 0; index < rules.cage_count; index++) {
        Unit cage = {UNIT_CAGE, (uint8_t)index};
        if (!is_counted(position, step, cage))
            continue;
        bool has_clue = by_clues.of_cage[index].total != UNKNOWN_TOTAL;
        const char *term = has_clue ? term_from_clue(working, cage) : number(working, by_options.of_cage[index].total);
        sum = extended(working, sum, working->with, term);
        if (!has_clue)
            figures->note =
                phrase_join(working->phrases, JOINT_SENTENCES, figures->note, note_on_options(working, cage, term));
    }
    figures->of_cages = with_result(working, sum, figures->of_cages);
}

AreaFigures area_figures_worked(Phrases phrases, const Step *step, const Grid *position, const StruckOut *struck) {
    Working working = working_for(phrases, step, position);
    AreaFigures plain = area_figures_plain(phrases, step);
    AreaFigures figures = plain;
    figures.of_base = with_result(&working, sum_of_base(&working, step), plain.of_base);
    if (step->technique == PARITY)
        return figures;
    add_cages(&working, step, struck, &figures);
    const char *difference = area_pattern_sticks_out(position, step)
                                 ? extended(&working, plain.of_cages, working.without, plain.of_base)
                                 : extended(&working, plain.of_base, working.without, plain.of_cages);
    figures.left_over = with_result(&working, difference, plain.left_over);
    return figures;
}
