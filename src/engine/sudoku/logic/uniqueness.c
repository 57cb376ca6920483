/*
 * Patterns that would give a second solution, and so cannot occur in a puzzle that is known to have one.
 *
 * A rectangle is four squares that are not givens, in two rows, two columns and two boxes. If it held only two values
 * they could swap. Squares that were filled since count too, so that no other step can spoil the pattern, and a
 * puzzle's level does not depend on the order of its steps.
 */
#include "engine/sudoku/logic/techniques.h"

typedef struct {
    int floor[2]; /* in one line, and holding only the two values */
    int roof[2];
    unsigned values;
} Rectangle;

static unsigned possible_at(const Board *board, int square) {
    return board->options[square] | value_bit(board->values[square]);
}

/* One of the roof's squares holds the value, because no other square of a unit that they share can. */
static bool is_locked_in_roof(const Board *board, const Rectangle *rectangle, int digit, Step *step) {
    const Geometry *geometry = board->geometry;
    for (int type = 0; type < UNIT_TYPES; type++) {
        int unit = geometry->unit_of[rectangle->roof[0]][type];
        unsigned roof =
            1U << geometry->position[rectangle->roof[0]][type] | 1U << geometry->position[rectangle->roof[1]][type];
        unsigned places = board->places[unit][digit];
        if (unit == geometry->unit_of[rectangle->roof[1]][type] && places && !(places & ~roof)) {
            step->base[0] = geometry_unit(geometry, unit);
            return true;
        }
    }
    return false;
}

static bool break_rectangle(const Board *board, const Rectangle *rectangle, Step *step) {
    const int *roof = rectangle->roof;
    unsigned extra[2] = {possible_at(board, roof[0]) & ~rectangle->values,
                         possible_at(board, roof[1]) & ~rectangle->values};
    if (!extra[0] || !extra[1]) { /* three corners hold the two values, so the fourth holds neither */
        int odd = roof[!extra[0]];
        step_eliminate(step, odd, board->options[odd] & rectangle->values);
        return step->elimination_count;
    }
    if (extra[0] == extra[1] && is_one_bit(extra[0]) && board_strike_seen(board, roof, 2, lowest_bit(extra[0]), step))
        return true; /* one roof square must take the only other value that they have */
    for (unsigned values = rectangle->values; values && !step->elimination_count;) {
        int digit = take_bit(&values);
        unsigned other = rectangle->values & ~(1U << digit);
        if (!((board->options[roof[0]] | board->options[roof[1]]) & other) ||
            !is_locked_in_roof(board, rectangle, digit, step))
            continue;
        step->base_count = 1;
        for (int i = 0; i < 2; i++)
            step_eliminate(step, roof[i], board->options[roof[i]] & other);
    }
    return step->elimination_count;
}

/* The floor is positions `a` and `b` of a line; each parallel line offers a roof. */
static bool try_roofs(const Board *board, int line, int a, int b, Step *step) {
    const Geometry *geometry = board->geometry;
    Rectangle rectangle = {.floor = {geometry->members[line][a], geometry->members[line][b]}};
    rectangle.values = possible_at(board, rectangle.floor[0]) | possible_at(board, rectangle.floor[1]);
    int first = line < geometry->size ? 0 : geometry->size;
    int box = geometry->unit_of[rectangle.floor[0]][UNIT_BOX];
    bool floor_shares_box = box == geometry->unit_of[rectangle.floor[1]][UNIT_BOX];
    for (int other = first; other < first + geometry->size; other++) {
        int *roof = rectangle.roof;
        roof[0] = geometry->members[other][a];
        roof[1] = geometry->members[other][b];
        if (other == line || board->givens[roof[0]] || board->givens[roof[1]] ||
            !(board->options[roof[0]] | board->options[roof[1]]) ||
            floor_shares_box == (box == geometry->unit_of[roof[0]][UNIT_BOX]) ||
            !(possible_at(board, roof[0]) & rectangle.values) || !(possible_at(board, roof[1]) & rectangle.values) ||
            !break_rectangle(board, &rectangle, step))
            continue;
        step->values = rectangle.values;
        for (int i = 0; i < 4; i++)
            step_link(step, i < 2 ? rectangle.floor[i] : roof[i - 2], 0);
        return true;
    }
    return false;
}

bool find_unique_rectangle(const Board *board, int variant, Step *step) {
    (void)variant;
    const Geometry *geometry = board->geometry;
    for (int line = 0; board->givens && line < UNIT_BOX * geometry->size; line++) {
        uint16_t possible[MAX_SIZE] = {0};
        for (int i = 0; i < geometry->size; i++) {
            int square = geometry->members[line][i];
            possible[i] = (uint16_t)(board->givens[square] ? 0 : possible_at(board, square));
        }
        for (unsigned later = small_sets(possible, 2), earlier = 0; later;) {
            int a = take_bit(&later);
            for (unsigned rest = earlier; rest;) {
                int b = take_bit(&rest);
                if (is_two_bits(possible[a] | possible[b]) && try_roofs(board, line, b, a, step))
                    return true;
            }
            earlier |= 1U << a;
        }
    }
    return false;
}

/* Without the one option, every square has two options and every value two places in each unit. */
static bool is_grave_without(const Board *board, int square, int digit) {
    const Geometry *geometry = board->geometry;
    for (int unit = 0; unit < geometry->units; unit++) {
        int type = geometry_unit(geometry, unit).type;
        for (int other = 0; other < geometry->size; other++) {
            unsigned places = board->places[unit][other];
            if (other == digit && geometry->unit_of[square][type] == unit)
                places &= ~(1U << geometry->position[square][type]);
            if (places && !is_two_bits(places))
                return false;
        }
    }
    return true;
}

/* Such a grave has no solution or two, so the one option outside it is true. */
bool find_bug(const Board *board, int variant, Step *step) {
    (void)variant;
    int odd = -1;
    for (int square = 0; square < board->geometry->squares; square++) {
        int count = bit_count(board->options[square]);
        if (count == 3 && odd < 0)
            odd = square;
        else if (count && count != 2)
            return false;
    }
    for (unsigned options = board->givens && odd >= 0 ? board->options[odd] : 0; options;) {
        int digit = take_bit(&options);
        if (is_grave_without(board, odd, digit)) {
            step->place = candidate_at(odd, digit + 1);
            step->values = 1U << digit;
            set_add(&step->pattern, odd);
            return true;
        }
    }
    return false;
}
