/* Locked candidates: a value whose places in one unit all lie in a second unit leaves the rest of that second unit. */
#include "engine/latin/logic/techniques.h"

unsigned places_outside(const PencilGrid *grid, int unit, int digit, int other) {
    const Rules *rules = grid->rules;
    unsigned outside = 0;
    for (unsigned places = grid->places[unit][digit]; places;) {
        int position = take_bit(&places);
        outside |= (unsigned)!set_has(&rules->member_set[other], rules->members[unit][position]) << position;
    }
    return outside;
}

static bool lock_into(const PencilGrid *grid, int base, int digit, int cover, Step *step) {
    unsigned outside = places_outside(grid, cover, digit, base);
    if (!outside)
        return false;
    step->values = 1U << digit;
    step_add_base(step, rules_unit(grid->rules, base));
    step_add_cover(step, rules_unit(grid->rules, cover));
    add_to_pattern(grid, base, grid->places[base][digit], step);
    add_eliminations(grid, cover, outside, step->values, step);
    return true;
}

/* Tries each unit that holds all of a value's places in `base`, and more. Of the two, just one is a box or a region. */
static bool try_covers(const PencilGrid *grid, int base, int digit, CrossingTest *test, Step *step) {
    const Rules *rules = grid->rules;
    unsigned places = grid->places[base][digit];
    int first = rules->members[base][lowest_bit(places)];
    int last = rules->members[base][highest_bit(places)];
    unsigned slots = 0; /* gathered first, since a branch for each would be mispredicted */
    for (int slot = 0; slot < rules->units_of_square[first]; slot++) {
        int cover = rules->unit_of[first][slot];
        bool crosses = rules_is_box(rules, cover) != rules_is_box(rules, base);
        bool has_more = bit_count(grid->places[cover][digit]) > bit_count(places);
        slots |= (unsigned)(crosses & has_more & set_has(&rules->member_set[cover], last)) << slot;
    }
    while (slots) {
        int cover = rules->unit_of[first][take_bit(&slots)];
        if (!places_outside(grid, base, digit, cover) && test(grid, base, digit, cover, step))
            return true;
    }
    return false;
}

bool for_each_crossing(const PencilGrid *grid, bool from_boxes, CrossingTest *test, Step *step) {
    const Rules *rules = grid->rules;
    Shape shape = rules->shape;
    int longest_crossing = shape.box_rows > shape.box_columns ? shape.box_rows : shape.box_columns;
    for (int base = 0; rules->units > rules_lines(rules).end && base < rules->units; base++) {
        if (rules_is_box(rules, base) != from_boxes)
            continue;
        for (unsigned digits = small_sets(grid->places[base], longest_crossing) & digits_in_focus(grid); digits;)
            if (try_covers(grid, base, take_bit(&digits), test, step))
                return true;
    }
    return false;
}

bool find_locked(const PencilGrid *grid, int variant, Step *step) {
    return for_each_crossing(grid, variant == SEARCH_BOXES, lock_into, step);
}

bool find_common_peer(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    const Rules *rules = grid->rules;
    for (int unit = 0; unit < rules->units; unit++) {
        for (unsigned digits = digits_in_focus(grid); digits;) {
            int digit = take_bit(&digits);
            int squares[MAX_SIZE];
            int count = 0;
            for (unsigned places = grid->places[unit][digit]; places;)
                squares[count++] = rules->members[unit][take_bit(&places)];
            if (!count || !add_peer_eliminations(grid, squares, count, digit, step))
                continue;
            step->values = 1U << digit;
            step_add_base(step, rules_unit(rules, unit));
            add_to_pattern(grid, unit, grid->places[unit][digit], step);
            return true;
        }
    }
    return false;
}
