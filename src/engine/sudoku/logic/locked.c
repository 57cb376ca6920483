/* Locked candidates: a value whose places in one unit all lie in a second unit leaves the rest of that second unit. */
#include "engine/sudoku/logic/techniques.h"

static bool lock_into(const PencilGrid *grid, int base, int digit, UnitType cover_type, Step *step) {
    const Geometry *geometry = grid->geometry;
    unsigned places = grid->places[base][digit];
    int cover = geometry->unit_of[geometry->members[base][lowest_bit(places)]][cover_type];
    unsigned outside = grid->places[cover][digit];
    bool is_elsewhere_too = false;
    for (unsigned rest = places; rest;) {
        int square = geometry->members[base][take_bit(&rest)];
        is_elsewhere_too |= geometry->unit_of[square][cover_type] != cover;
        outside &= ~(1U << geometry->position[square][cover_type]);
    }
    if (is_elsewhere_too || !outside)
        return false;
    step->values = 1U << digit;
    step_add_base(step, geometry_unit(geometry, base));
    step_add_cover(step, geometry_unit(geometry, cover));
    add_to_pattern(grid, base, places, step);
    add_eliminations(grid, cover, outside, step->values, step);
    return true;
}

bool for_each_crossing(const PencilGrid *grid, bool from_boxes, CrossingTest *test, Step *step) {
    UnitRange bases = from_boxes ? geometry_boxes(grid->geometry) : geometry_lines(grid->geometry);
    Shape shape = grid->geometry->shape;
    int longest_crossing = shape.box_rows > shape.box_columns ? shape.box_rows : shape.box_columns;
    for (int base = bases.first; base < bases.end; base++) {
        for (unsigned digits = small_sets(grid->places[base], longest_crossing); digits;) {
            int digit = take_bit(&digits);
            if (from_boxes) {
                if (test(grid, base, digit, UNIT_ROW, step) || test(grid, base, digit, UNIT_COLUMN, step))
                    return true;
            } else if (test(grid, base, digit, UNIT_BOX, step)) {
                return true;
            }
        }
    }
    return false;
}

bool find_locked(const PencilGrid *grid, int variant, Step *step) {
    return for_each_crossing(grid, variant == SEARCH_BOXES, lock_into, step);
}
