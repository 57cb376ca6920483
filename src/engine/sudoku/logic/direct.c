/*
 * Patterns that place a digit at once, which a player sees without pencil marks. They count only for the rating: as
 * on Sudoku Explainer's scale, the step is the placement alone.
 */
#include "engine/sudoku/logic/techniques.h"

static bool place_at(const Board *board, int unit, unsigned position, int digit, Step *step) {
    step->place = candidate_at(board->geometry->members[unit][lowest_bit(position)], digit + 1);
    return true;
}

/* Places of a value in `unit` that are not in the unit `cover`, of type `type`. */
static unsigned places_outside(const Board *board, int unit, int digit, UnitType type, int cover) {
    unsigned outside = 0;
    for (unsigned places = board->places[unit][digit]; places;) {
        int position = take_bit(&places);
        if (board->geometry->unit_of[board->geometry->members[unit][position]][type] != cover)
            outside |= 1U << position;
    }
    return outside;
}

/* With the value locked into `cover`, another unit like `base` that crosses it has one place left. */
static bool lock_and_place(const Board *board, int base, int digit, UnitType cover_type, Step *step) {
    const Geometry *geometry = board->geometry;
    int cover = geometry->unit_of[geometry->members[base][lowest_bit(board->places[base][digit])]][cover_type];
    if (places_outside(board, base, digit, cover_type, cover))
        return false;
    for (unsigned places = board->places[cover][digit]; places;) {
        int other = geometry->unit_of[geometry->members[cover][take_bit(&places)]][geometry_unit(geometry, base).type];
        unsigned left = other == base ? 0 : places_outside(board, other, digit, cover_type, cover);
        if (is_one_bit(left))
            return place_at(board, other, left, digit, step);
    }
    return false;
}

bool find_direct_locked(const Board *board, int variant, Step *step) {
    return for_each_crossing(board, variant, lock_and_place, step);
}

static bool set_aside_and_place(const Board *board, int unit, unsigned eligible, int missing, unsigned chosen,
                                unsigned squares, Step *step) {
    const uint16_t *places = board->places[unit];
    for (int digit = 0; !missing && digit < board->geometry->size; digit++)
        if (!(chosen >> digit & 1) && is_one_bit(places[digit] & ~squares))
            return place_at(board, unit, places[digit] & ~squares, digit, step);
    while (missing && eligible) {
        int digit = take_bit(&eligible);
        if (bit_count(squares | places[digit]) <= bit_count(chosen) + missing &&
            set_aside_and_place(board, unit, eligible, missing - 1, chosen | 1U << digit, squares | places[digit],
                                step))
            return true;
    }
    return false;
}

bool find_direct_hidden_subset(const Board *board, int variant, Step *step) {
    for (int unit = board->geometry->units - 1; unit >= 0; unit--) {
        unsigned eligible = small_sets(board->places[unit], variant);
        if (bit_count(eligible) >= variant && set_aside_and_place(board, unit, eligible, variant, 0, 0, step))
            return true;
    }
    return false;
}
