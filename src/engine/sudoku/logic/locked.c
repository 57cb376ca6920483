/* Locked candidates: a value whose places in one unit all lie in a second unit leaves the rest of that second unit. */
#include "engine/sudoku/logic/techniques.h"

static bool lock_into(const Board *board, int base, int digit, UnitType cover_type, Step *step) {
    const Geometry *geometry = board->geometry;
    unsigned places = board->places[base][digit];
    int cover = geometry->unit_of[geometry->members[base][lowest_bit(places)]][cover_type];
    unsigned outside = board->places[cover][digit];
    bool strays = false;
    for (unsigned rest = places; rest;) {
        int square = geometry->members[base][take_bit(&rest)];
        strays |= geometry->unit_of[square][cover_type] != cover;
        outside &= ~(1U << geometry->position[square][cover_type]);
    }
    if (strays || !outside)
        return false;
    step->values = 1U << digit;
    step->base[step->base_count++] = geometry_unit(geometry, base);
    step->cover[step->cover_count++] = geometry_unit(geometry, cover);
    board_show(board, base, places, step);
    board_strike(board, cover, outside, step->values, step);
    return true;
}

bool for_each_crossing(const Board *board, bool from_boxes, CrossingTest *test, Step *step) {
    int size = board->geometry->size;
    int first_box = UNIT_BOX * size;
    Shape shape = board->geometry->shape;
    int longest = shape.box_rows > shape.box_columns ? shape.box_rows : shape.box_columns; /* of the crossings */
    for (int base = from_boxes ? first_box : 0; base < (from_boxes ? first_box + size : first_box); base++) {
        for (unsigned digits = small_sets(board->places[base], longest); digits;) {
            int digit = take_bit(&digits);
            if (from_boxes ? test(board, base, digit, UNIT_ROW, step) || test(board, base, digit, UNIT_COLUMN, step)
                           : test(board, base, digit, UNIT_BOX, step))
                return true;
        }
    }
    return false;
}

bool find_locked(const Board *board, int variant, Step *step) {
    return for_each_crossing(board, variant, lock_into, step);
}
