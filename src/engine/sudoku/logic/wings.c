/* Wings: whichever way a pivot goes, one of two squares with two options is left with the same value. */
#include "engine/sudoku/logic/techniques.h"

static int list_pairs(const Board *board, int *squares) {
    int count = 0;
    for (int square = 0; square < board->geometry->squares; square++) {
        squares[count] = square;
        count += bit_count(board->options[square]) == 2;
    }
    return count;
}

/* The wings are {x, z} and {y, z}. The pivot is {x, y} in an XY-wing, and {x, y, z} in an XYZ-wing. */
static bool try_wings(const Board *board, int pivot, int left, int right, Step *step) {
    unsigned options = board->options[pivot];
    unsigned shared = board->options[left] & board->options[right];
    if (!is_one_bit(shared) || (unsigned)(board->options[left] | board->options[right]) != (options | shared) ||
        !board_strike_seen(board, (int[]){left, right, pivot}, options & shared ? 3 : 2, lowest_bit(shared), step))
        return false;
    step->values = shared;
    step_link(step, pivot, 0);
    step_link(step, left, lowest_value(board->options[left] & ~shared));
    step_link(step, right, lowest_value(board->options[right] & ~shared));
    return true;
}

bool find_wing(const Board *board, int variant, Step *step) {
    int pairs[MAX_SQUARES];
    int pair_count = list_pairs(board, pairs);
    int wings[MAX_SQUARES] = {0};
    uint64_t pair_units[MAX_SQUARES];
    for (int i = 0; i < pair_count; i++)
        pair_units[i] = board_units(board, pairs[i]);
    for (int pivot = 0; pivot < board->geometry->squares; pivot++) {
        if (bit_count(board->options[pivot]) != variant)
            continue;
        int count = 0;
        uint64_t units = board_units(board, pivot);
        for (int i = 0; i < pair_count; i++) {
            wings[count] = pairs[i];
            count += ((board->options[pairs[i]] & board->options[pivot]) != 0) & ((pair_units[i] & units) != 0) &
                     (pairs[i] != pivot);
        }
        for (int i = 0; i < count; i++)
            for (int k = i + 1; k < count; k++)
                if (try_wings(board, pivot, wings[i], wings[k], step))
                    return true;
    }
    return false;
}

/* Both squares are {x, z}. If neither were z both would be x, and would leave x no place in the unit. */
static bool try_bridge(const Board *board, int left, int right, int digit, int unit, Step *step) {
    const Geometry *geometry = board->geometry;
    int ends[2];
    board_pair(board, unit, digit, ends);
    unsigned other = board->options[left] & ~(1U << digit);
    for (int i = 0; i < 2; i++) {
        if (ends[i] == right || ends[!i] == left || !geometry_sees(geometry, left, ends[i]) ||
            !geometry_sees(geometry, right, ends[!i]) ||
            !board_strike_seen(board, (int[]){left, right}, 2, lowest_bit(other), step))
            continue;
        int path[] = {left, ends[i], ends[!i], right};
        for (int k = 0; k < 4; k++)
            step_link(step, path[k], digit + 1);
        step->values = other;
        step->base[step->base_count++] = geometry_unit(geometry, unit);
        return true;
    }
    return false;
}

static bool try_bridges(const Board *board, int left, int right, Step *step) {
    for (unsigned options = board->options[left]; options;) {
        int digit = take_bit(&options);
        for (int unit = 0; unit < board->geometry->units; unit++)
            if (is_two_bits(board->places[unit][digit]) && try_bridge(board, left, right, digit, unit, step))
                return true;
    }
    return false;
}

bool find_w_wing(const Board *board, int variant, Step *step) {
    (void)variant;
    int pairs[MAX_SQUARES];
    int count = list_pairs(board, pairs);
    for (int i = 0; i < count; i++)
        for (int k = i + 1; k < count; k++)
            if (board->options[pairs[i]] == board->options[pairs[k]] &&
                !geometry_sees(board->geometry, pairs[i], pairs[k]) && try_bridges(board, pairs[i], pairs[k], step))
                return true;
    return false;
}
