/*
 * Patterns that place a digit at once, which a player sees without pencil marks. They count only for the rating: as
 * on Sudoku Explainer's scale, the step is the placement alone. They are for plain shapes.
 */
#include "engine/latin/logic/techniques.h"

static bool place_at(const PencilGrid *grid, int unit, unsigned position, int digit, Step *step) {
    step->place = candidate_at(grid->rules->members[unit][lowest_bit(position)], digit + 1);
    return true;
}

/* With the value locked into `cover`, another unit like `base` that crosses it has one place left. */
static bool lock_and_place(const PencilGrid *grid, int base, int digit, int cover, Step *step) {
    const Rules *rules = grid->rules;
    for (unsigned places = grid->places[cover][digit]; places;) {
        int square = rules->members[cover][take_bit(&places)];
        int other = rules->unit_of[square][rules_unit(rules, base).type];
        unsigned left = other == base ? 0 : places_outside(grid, other, digit, cover);
        if (is_one_bit(left))
            return place_at(grid, other, left, digit, step);
    }
    return false;
}

bool find_direct_locked(const PencilGrid *grid, int variant, Step *step) {
    return for_each_crossing(grid, variant == SEARCH_BOXES, lock_and_place, step);
}

/*
 * Adds `missing` more of the `eligible` values to a hidden subset, whose values so far are `chosen` and lie in
 * `squares`. Once it is whole, places any other value that has just one place outside it.
 */
static bool extend_subset_and_place(const PencilGrid *grid, int unit, unsigned eligible, int missing, unsigned chosen,
                                    unsigned squares, Step *step) {
    const uint16_t *places = grid->places[unit];
    for (int digit = 0; !missing && digit < grid->rules->size; digit++)
        if (!(chosen >> digit & 1) && is_one_bit(places[digit] & ~squares))
            return place_at(grid, unit, places[digit] & ~squares, digit, step);
    while (missing && eligible) {
        int digit = take_bit(&eligible);
        if (bit_count(squares | places[digit]) <= bit_count(chosen) + missing &&
            extend_subset_and_place(grid, unit, eligible, missing - 1, chosen | 1U << digit, squares | places[digit],
                                    step))
            return true;
    }
    return false;
}

bool find_direct_hidden_subset(const PencilGrid *grid, int variant, Step *step) {
    for (int unit = grid->rules->units - 1; unit >= 0; unit--) {
        unsigned eligible = unit_is_in_focus(grid, unit) ? small_sets(grid->places[unit], variant) : 0;
        if (bit_count(eligible) >= variant && extend_subset_and_place(grid, unit, eligible, variant, 0, 0, step))
            return true;
    }
    return false;
}
