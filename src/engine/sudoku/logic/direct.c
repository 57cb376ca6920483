/*
 * Patterns that place a digit at once, which a player sees without pencil marks. They count only for the rating: as
 * on Sudoku Explainer's scale, the step is the placement alone.
 */
#include "engine/sudoku/logic/techniques.h"

static bool place_at(const PencilGrid *grid, int unit, unsigned position, int digit, Step *step) {
    step->place = candidate_at(grid->geometry->members[unit][lowest_bit(position)], digit + 1);
    return true;
}

/* Places of a value in `unit` that are not in the unit `cover`, of type `type`. */
static unsigned places_outside(const PencilGrid *grid, int unit, int digit, UnitType type, int cover) {
    unsigned outside = 0;
    for (unsigned places = grid->places[unit][digit]; places;) {
        int position = take_bit(&places);
        if (grid->geometry->unit_of[grid->geometry->members[unit][position]][type] != cover)
            outside |= 1U << position;
    }
    return outside;
}

/* With the value locked into `cover`, another unit like `base` that crosses it has one place left. */
static bool lock_and_place(const PencilGrid *grid, int base, int digit, UnitType cover_type, Step *step) {
    const Geometry *geometry = grid->geometry;
    int cover = geometry->unit_of[geometry->members[base][lowest_bit(grid->places[base][digit])]][cover_type];
    if (places_outside(grid, base, digit, cover_type, cover))
        return false;
    for (unsigned places = grid->places[cover][digit]; places;) {
        int square = geometry->members[cover][take_bit(&places)];
        int other = geometry->unit_of[square][geometry_unit(geometry, base).type];
        unsigned left = other == base ? 0 : places_outside(grid, other, digit, cover_type, cover);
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
    for (int digit = 0; !missing && digit < grid->geometry->size; digit++)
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
    for (int unit = grid->geometry->units - 1; unit >= 0; unit--) {
        unsigned eligible = small_sets(grid->places[unit], variant);
        if (bit_count(eligible) >= variant && extend_subset_and_place(grid, unit, eligible, variant, 0, 0, step))
            return true;
    }
    return false;
}
