/* Singles: the only value for a square, or the only square for a value. */
#include "engine/sudoku/logic/techniques.h"

static bool place_single(int square, int value, Step *step) {
    step->place = candidate_at(square, value);
    step->values = value_bit(value);
    set_add(&step->pattern, square);
    return true;
}

static bool place_in_unit(const Board *board, int unit, int digit, Step *step) {
    step->base[step->base_count++] = geometry_unit(board->geometry, unit);
    return place_single(board->geometry->members[unit][lowest_bit(board->places[unit][digit])], digit + 1, step);
}

bool find_last_square(const Board *board, int variant, Step *step) {
    (void)variant;
    for (int unit = 0; unit < board->geometry->units; unit++) {
        uint16_t blanks = 0;
        for (int digit = 0; digit < MAX_SIZE; digit++)
            blanks |= board->places[unit][digit];
        if (is_one_bit(blanks))
            return place_in_unit(board, unit,
                                 lowest_bit(board->options[board->geometry->members[unit][lowest_bit(blanks)]]), step);
    }
    return false;
}

bool find_hidden_single(const Board *board, int variant, Step *step) {
    int size = board->geometry->size;
    int first_box = UNIT_BOX * size;
    for (int unit = variant ? first_box : 0; unit < (variant ? first_box + size : first_box); unit++) {
        unsigned singles = small_sets(board->places[unit], 1);
        if (singles)
            return place_in_unit(board, unit, lowest_bit(singles), step);
    }
    return false;
}

bool find_naked_single(const Board *board, int variant, Step *step) {
    (void)variant;
    for (int square = 0; square < board->geometry->squares; square++)
        if (is_one_bit(board->options[square]))
            return place_single(square, lowest_value(board->options[square]), step);
    return false;
}
