/* What a cage's clue allows: by itself, with its squares' candidates, and where the cage crosses a unit. */
#include "engine/latin/logic/cage_digits.h"

#include "engine/latin/logic/techniques.h"

enum { MOST_BLANKS_OF_ONE_COMBINATION = 4 };

void cage_digits_of(const PencilGrid *grid, const Cage *cage, CageDigits *digits) {
    for (int i = 0; i < cage->length; i++)
        digits->at[i] = (uint16_t)pencil_grid_possible(grid, cage->squares[i]);
}

bool eliminate_all_but(const PencilGrid *grid, const Cage *cage, const CageDigits *kept, Step *step) {
    for (int i = 0; i < cage->length; i++)
        step_eliminate(step, cage->squares[i], grid->candidates[cage->squares[i]] & ~(unsigned)kept->at[i]);
    for (int i = 0; step->elimination_count && i < cage->length; i++)
        set_add(&step->pattern, cage->squares[i]);
    return step->elimination_count;
}

static Unit name_of(const Rules *rules, const Cage *cage) {
    return (Unit){UNIT_CAGE, (uint8_t)(cage - rules->cages)};
}

typedef struct {
    const uint8_t *values;
    const Cage *cage;
    Step *step;
    bool are_too_many;
} CombinationList;

static void list_combination(const uint8_t *filling, void *data) {
    CombinationList *list = data;
    Step *step = list->step;
    Combination combination = 0;
    for (int i = 0; i < list->cage->length; i++)
        if (!list->values[list->cage->squares[i]])
            combination += (Combination)1 << COMBINATION_BITS * (filling[i] - 1);
    for (int i = 0; i < step->combination_count; i++)
        if (step->combinations[i] == combination)
            return;
    list->are_too_many |= step->combination_count == MAX_COMBINATIONS;
    if (!list->are_too_many)
        step->combinations[step->combination_count++] = combination;
}

static void list_combinations(const PencilGrid *grid, const Cage *cage, const CageDigits *digits, Step *step) {
    CombinationList list = {grid->values, cage, step, false};
    step->combination_count = 0;
    if (cage->length > MAX_MARKED_SIZE || !cage_visit_fillings(grid->rules, cage, digits, list_combination, &list) ||
        list.are_too_many)
        step->combination_count = 0;
}

static int count_blanks(const PencilGrid *grid, const Cage *cage) {
    int blanks = 0;
    for (int i = 0; i < cage->length; i++)
        blanks += !grid->values[cage->squares[i]];
    return blanks;
}

static bool cage_is_in_focus(const PencilGrid *grid, const Cage *cage) {
    bool has_changed = false;
    for (int i = 0; i < cage->length; i++)
        has_changed |= !(grid->rules->unit_bits[cage->squares[i]] & ~grid->focus.units);
    return has_changed;
}

/* What the clue and the cage's own digits allow, whatever stands outside it. False if that takes no candidate away. */
static bool filter_by_clue(const PencilGrid *grid, const Cage *cage, CageDigits *digits) {
    for (int i = 0; i < cage->length; i++) {
        int value = grid->values[cage->squares[i]];
        digits->at[i] = (uint16_t)(value ? value_bit(value) : grid->rules->full_set);
    }
    bool has_filling = cage_filter(grid->rules, cage, digits, NULL);
    unsigned lost = 0;
    for (int i = 0; i < cage->length; i++)
        lost |= grid->candidates[cage->squares[i]] & ~(unsigned)digits->at[i];
    return has_filling && lost;
}

bool find_cage_last_square(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    const Rules *rules = grid->rules;
    for (const Cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++) {
        if (count_blanks(grid, cage) != 1 || !cage_is_in_focus(grid, cage))
            continue;
        CageDigits digits;
        bool eliminates = filter_by_clue(grid, cage, &digits);
        int blank = 0;
        while (grid->values[cage->squares[blank]])
            blank++;
        if (is_one_bit(digits.at[blank]))
            step_place_single(step, cage->squares[blank], lowest_value(digits.at[blank]));
        else if (!eliminates || !eliminate_all_but(grid, cage, &digits, step))
            continue;
        step_add_base(step, name_of(rules, cage));
        step->values = digits.at[blank];
        step->reliance = RESTS_ON_DIGITS;
        return true;
    }
    return false;
}

bool find_one_combination(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    const Rules *rules = grid->rules;
    for (const Cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++) {
        CageDigits digits;
        int blanks = count_blanks(grid, cage);
        if (blanks < 2 || blanks > MOST_BLANKS_OF_ONE_COMBINATION || !cage_is_in_focus(grid, cage) ||
            !filter_by_clue(grid, cage, &digits))
            continue;
        unsigned of_blanks = 0;
        for (int i = 0; i < cage->length; i++)
            of_blanks |= grid->values[cage->squares[i]] ? 0 : digits.at[i];
        if (bit_count(of_blanks) > blanks)
            continue;
        list_combinations(grid, cage, &digits, step);
        if (step->combination_count != 1)
            continue;
        step_add_base(step, name_of(rules, cage));
        step->reliance = RESTS_ON_DIGITS;
        return eliminate_all_but(grid, cage, &digits, step);
    }
    return false;
}

/* The cage with the fewest candidates comes first, since it is the easiest to see through. */
bool find_cage_combinations(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    const Rules *rules = grid->rules;
    const Cage *easiest = NULL;
    CageDigits kept;
    int fewest = MAX_MARKED_SQUARES * MAX_MARKED_SIZE + 1;
    for (const Cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++) {
        int count = 0;
        for (int i = 0; i < cage->length; i++)
            count += bit_count(grid->candidates[cage->squares[i]]);
        if (!count || count >= fewest || !cage_is_in_focus(grid, cage))
            continue;
        CageDigits digits;
        cage_digits_of(grid, cage, &digits);
        if (!cage_filter(rules, cage, &digits, NULL))
            continue;
        for (int i = 0; i < cage->length && easiest != cage; i++) {
            if (grid->candidates[cage->squares[i]] & ~digits.at[i]) {
                easiest = cage;
                kept = digits;
                fewest = count;
            }
        }
    }
    if (!easiest)
        return false;
    step_add_base(step, name_of(rules, easiest));
    list_combinations(grid, easiest, &kept, step);
    return eliminate_all_but(grid, easiest, &kept, step);
}

/* The blanks that a cage and a unit share. */
typedef struct {
    const Cage *cage;
    int unit;
    unsigned positions; /* in the unit */
    int count;
    uint8_t indexes[MAX_SIZE]; /* in the cage */
} Crossing;

static void describe_crossing(const PencilGrid *grid, const Crossing *crossing, int digit, bool is_from_cage,
                              Step *step) {
    Unit cage = name_of(grid->rules, crossing->cage);
    Unit unit = rules_unit(grid->rules, crossing->unit);
    step->values = 1U << digit;
    step->reliance = RESTS_ON_PATTERN;
    step_add_base(step, is_from_cage ? cage : unit);
    step_add_cover(step, is_from_cage ? unit : cage);
    for (int i = 0; i < crossing->cage->length; i++)
        set_add(&step->pattern, crossing->cage->squares[i]);
}

/* The cage cannot be filled without the value in the squares that it shares with the unit. */
static bool cage_points(const PencilGrid *grid, const Crossing *crossing, int digit, Step *step) {
    unsigned elsewhere = grid->places[crossing->unit][digit] & ~crossing->positions;
    if (!elsewhere)
        return false;
    CageDigits digits;
    cage_digits_of(grid, crossing->cage, &digits);
    for (int i = 0; i < crossing->count; i++)
        digits.at[crossing->indexes[i]] &= (uint16_t) ~(1U << digit);
    if (cage_filter(grid->rules, crossing->cage, &digits, NULL))
        return false;
    cage_digits_of(grid, crossing->cage, &digits);
    if (grid->acceptable_rating != ANY_RATING)
        list_combinations(grid, crossing->cage, &digits, step);
    add_eliminations(grid, crossing->unit, elsewhere, 1U << digit, step);
    describe_crossing(grid, crossing, digit, true, step);
    return true;
}

/* The unit has the value nowhere but in the cage, so only fillings that have it there are left. */
static bool unit_claims(const PencilGrid *grid, const Crossing *crossing, int digit, Step *step) {
    if (grid->places[crossing->unit][digit] & ~crossing->positions)
        return false;
    const Cage *cage = crossing->cage;
    CageDigits kept = {{0}};
    for (int i = 0; i < crossing->count; i++) {
        CageDigits digits;
        cage_digits_of(grid, cage, &digits);
        digits.at[crossing->indexes[i]] &= (uint16_t)(1U << digit);
        if (!digits.at[crossing->indexes[i]] || !cage_filter(grid->rules, cage, &digits, NULL))
            continue;
        for (int k = 0; k < cage->length; k++)
            kept.at[k] |= digits.at[k];
    }
    if (!eliminate_all_but(grid, cage, &kept, step))
        return false;
    describe_crossing(grid, crossing, digit, false, step);
    return true;
}

/* The values that two or more of the shared blanks could hold. With one alone, a single does the same work. */
static unsigned cross(const PencilGrid *grid, int first, Crossing *crossing) {
    const Rules *rules = grid->rules;
    unsigned once = 0;
    unsigned twice = 0;
    for (int i = 0; i < crossing->cage->length; i++) {
        int square = crossing->cage->squares[i];
        if (!set_has(&rules->member_set[crossing->unit], square) || grid->values[square])
            continue;
        if (i < first)
            return 0; /* it was tried from that square */
        crossing->indexes[crossing->count++] = (uint8_t)i;
        crossing->positions |= 1U << rules_position_in(rules, crossing->unit, square);
        twice |= once & grid->candidates[square];
        once |= grid->candidates[square];
    }
    return twice;
}

/* Where a cage points, every filling has the value, and a pair gives it two partners at most. */
static unsigned values_to_try(const PencilGrid *grid, const Cage *cage, Technique technique) {
    enum { MOST_VALUES_OF_POINTING_PAIR = 3 };
    if (technique != CAGE_POINTING)
        return grid->rules->full_set;
    CageDigits digits;
    cage_digits_of(grid, cage, &digits);
    if (cage->length != 2 || cage->clue.operation == OPERATION_HIDDEN)
        return cage_may_need(cage, &digits);
    return bit_count(digits.at[0] | digits.at[1]) > MOST_VALUES_OF_POINTING_PAIR ? 0 : digits.at[0] & digits.at[1];
}

bool find_cage_overlap(const PencilGrid *grid, int variant, Step *step) {
    const Rules *rules = grid->rules;
    for (const Cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++) {
        unsigned worth_trying = count_blanks(grid, cage) > 1 ? values_to_try(grid, cage, (Technique)variant) : 0;
        for (int i = 0; worth_trying && i + 1 < cage->length; i++) {
            int square = cage->squares[i];
            for (int slot = 0; !grid->values[square] && slot < rules->units_of_square[square]; slot++) {
                Crossing crossing = {.cage = cage, .unit = rules->unit_of[square][slot]};
                for (unsigned digits = cross(grid, i, &crossing) & worth_trying; digits;)
                    if ((variant == CAGE_POINTING ? cage_points : unit_claims)(grid, &crossing, take_bit(&digits),
                                                                               step))
                        return true;
            }
        }
    }
    return false;
}
