/* The rule of 45 and its relatives: what an area's cages leave of its sum, its product, or its being odd or even. */
#include "engine/latin/logic/area_totals.h"

#include "engine/latin/logic/cage_digits.h"
#include "engine/latin/logic/techniques.h"

enum { MOST_LEFT_OVER = 4, SEVERAL_TOTALS = -2 };

/* The total of some of a cage's squares in each of its fillings. */
typedef struct {
    const Cage *cage;
    Measure measure;
    bool counts[MAX_MARKED_SQUARES]; /* by position */
    int total;                       /* that all fillings so far have; or that a filling must have to be kept */
    CageDigits kept;
} FillingTotals;

static int total_of(const FillingTotals *totals, const uint8_t *filling) {
    int64_t total = totals->measure == MEASURE_PRODUCT;
    for (int i = 0; i < totals->cage->length && total <= MAX_TARGET; i++)
        if (totals->counts[i])
            total = totals->measure == MEASURE_PRODUCT ? total * filling[i] : total + filling[i];
    if (total > MAX_TARGET)
        return SEVERAL_TOTALS;
    return (int)(totals->measure == MEASURE_PARITY ? total % 2 : total);
}

static void compare_total(const uint8_t *filling, void *data) {
    FillingTotals *totals = data;
    int total = total_of(totals, filling);
    totals->total = totals->total == UNKNOWN_TOTAL || totals->total == total ? total : SEVERAL_TOTALS;
}

static void keep_if_total(const uint8_t *filling, void *data) {
    FillingTotals *totals = data;
    for (int i = 0; total_of(totals, filling) == totals->total && i < totals->cage->length; i++)
        totals->kept.at[i] |= (uint16_t)value_bit(filling[i]);
}

void totals_find(const PencilGrid *grid, Measure measure, Totals *totals) {
    const Rules *rules = grid->rules;
    totals_init(totals, rules, grid->values, measure);
    for (int index = 0; index < rules->cage_count; index++) {
        Blanks *blanks = &totals->of_cage[index];
        if (blanks->total != UNKNOWN_TOTAL || !(blanks->blanks[0] | blanks->blanks[1]))
            continue;
        FillingTotals fillings = {.cage = &rules->cages[index], .measure = measure, .total = UNKNOWN_TOTAL};
        for (int i = 0; i < fillings.cage->length; i++)
            fillings.counts[i] = !grid->values[fillings.cage->squares[i]];
        CageDigits digits;
        cage_digits_of(grid, fillings.cage, &digits);
        if (cage_visit_fillings(rules, fillings.cage, &digits, compare_total, &fillings) && fillings.total >= 0)
            blanks->total = fillings.total;
    }
}

/* Odd or even says something only of squares that lie in one cage. */
static bool filter_by_parity(const PencilGrid *grid, const Cage *left_over, CageDigits *digits) {
    const Rules *rules = grid->rules;
    int index = (int)rules->cage_of[left_over->squares[0]];
    for (int i = 0; i < left_over->length; i++)
        if (index == NO_GROUP || rules->cage_of[left_over->squares[i]] != index)
            return false;
    const Cage *cage = &rules->cages[index];
    FillingTotals fillings = {.cage = cage, .measure = MEASURE_PARITY, .total = left_over->clue.target};
    int positions[MOST_LEFT_OVER] = {0};
    for (int i = 0; i < left_over->length; i++) {
        while (cage->squares[positions[i]] != left_over->squares[i])
            positions[i]++;
        fillings.counts[positions[i]] = true;
    }
    CageDigits whole;
    cage_digits_of(grid, cage, &whole);
    if (!cage_visit_fillings(rules, cage, &whole, keep_if_total, &fillings))
        return false;
    for (int i = 0; i < left_over->length; i++)
        digits->at[i] = fillings.kept.at[positions[i]];
    return digits->at[0];
}

static bool use_remainder(const PencilGrid *grid, Measure measure, const Remainder *remainder, Step *step) {
    const Cage *cage = &remainder->cage;
    if (!cage->length)
        return false;
    CageDigits digits;
    cage_digits_of(grid, cage, &digits);
    if (!(measure == MEASURE_PARITY ? filter_by_parity(grid, cage, &digits)
                                    : cage_filter(grid->rules, cage, &digits, NULL)))
        return false;
    if (cage->length == 1 && measure != MEASURE_PARITY)
        step_place_single(step, cage->squares[0], cage->clue.target);
    else if (!eliminate_all_but(grid, cage, &digits, step))
        return false;
    step->of_base = remainder->of_area;
    step->of_cages = remainder->of_cages;
    return true;
}

static Measure measure_of(Technique technique) {
    if (technique == LINE_PRODUCT)
        return MEASURE_PRODUCT;
    return technique == PARITY ? MEASURE_PARITY : MEASURE_SUM;
}

bool find_area_total(const PencilGrid *grid, int variant, Step *step) {
    const Rules *rules = grid->rules;
    Measure measure = measure_of((Technique)variant);
    int most = variant == RULE_OF_45 ? 1 : MOST_LEFT_OVER;
    Totals totals;
    totals_find(grid, measure, &totals);
    Area areas[MAX_AREAS];
    for (int i = 0, count = areas_list(rules, areas); i < count; i++) {
        Remainder inside;
        Remainder outside;
        area_remainders(&totals, &areas[i], most, &inside, &outside);
        if (!use_remainder(grid, measure, &inside, step) && !use_remainder(grid, measure, &outside, step))
            continue;
        for (int k = 0; k < areas[i].count; k++)
            step_add_base(step, rules_unit(rules, areas[i].units[k]));
        step->values = 0;
        if (shape_has(rules->shape, RULE_ARITHMETIC_CAGES))
            step->reliance = RESTS_ON_CAGES_OF_BASE;
        else if (step->place.value)
            step->reliance = RESTS_ON_DIGITS;
        return true;
    }
    return false;
}
