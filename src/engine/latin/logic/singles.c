/* Singles: the only value for a square, or the only square for a value. */
#include "engine/latin/logic/techniques.h"

/* Places a value in the one place that a unit has for it. */
static void place_in_unit(const PencilGrid *grid, int unit, int digit, Step *step) {
    step_add_base(step, rules_unit(grid->rules, unit));
    step_place_single(step, grid->rules->members[unit][lowest_bit(grid->places[unit][digit])], digit + 1);
}

bool find_last_square(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    for (int unit = 0; unit < grid->rules->units; unit++) {
        if (!unit_is_in_focus(grid, unit))
            continue;
        uint16_t blanks = 0;
        for (int digit = 0; digit < MAX_SIZE; digit++)
            blanks |= grid->places[unit][digit];
        if (is_one_bit(blanks)) {
            int square = grid->rules->members[unit][lowest_bit(blanks)];
            place_in_unit(grid, unit, lowest_bit(grid->candidates[square]), step);
            return true;
        }
    }
    return false;
}

bool find_hidden_single(const PencilGrid *grid, int variant, Step *step) {
    for (int unit = 0; unit < grid->rules->units; unit++) {
        if (rules_is_box(grid->rules, unit) != (variant == SEARCH_BOXES))
            continue;
        unsigned singles = small_sets(grid->places[unit], 1);
        if (singles) {
            place_in_unit(grid, unit, lowest_bit(singles), step);
            return true;
        }
    }
    return false;
}

bool find_naked_single(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    for (int square = 0; square < grid->rules->squares; square++) {
        if (is_one_bit(grid->candidates[square])) {
            step_place_single(step, square, lowest_value(grid->candidates[square]));
            return true;
        }
    }
    return false;
}
