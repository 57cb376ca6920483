/* Wings: whichever way a pivot goes, one of two squares with two candidates is left with the same value. */
#include "engine/latin/logic/techniques.h"

/* The squares with two candidates. */
static int list_pairs(const PencilGrid *grid, int *squares) {
    int count = 0;
    for (int square = 0; square < grid->rules->squares; square++) {
        squares[count] = square;
        count += is_two_bits(grid->candidates[square]);
    }
    return count;
}

/* The wings are {x, z} and {y, z}. The pivot is {x, y} in an XY-wing, and {x, y, z} in an XYZ-wing. */
static bool try_wings(const PencilGrid *grid, int pivot, int left, int right, Step *step) {
    unsigned candidates = grid->candidates[pivot];
    unsigned shared = grid->candidates[left] & grid->candidates[right];
    unsigned in_wings = grid->candidates[left] | grid->candidates[right];
    if (!is_one_bit(shared) || in_wings != (candidates | shared))
        return false;
    int holders = candidates & shared ? 3 : 2; /* of z: the wings, and perhaps the pivot */
    if (!add_peer_eliminations(grid, (int[]){left, right, pivot}, holders, lowest_bit(shared), step))
        return false;
    step->values = shared;
    step_link(step, pivot, 0);
    step_link(step, left, lowest_value(grid->candidates[left] & ~shared));
    step_link(step, right, lowest_value(grid->candidates[right] & ~shared));
    return true;
}

bool find_wing(const PencilGrid *grid, int variant, Step *step) {
    int pairs[MAX_SQUARES];
    int pair_count = list_pairs(grid, pairs);
    int wings[MAX_SQUARES] = {0};
    for (int pivot = 0; pivot < grid->rules->squares; pivot++) {
        if (bit_count(grid->candidates[pivot]) != variant)
            continue;
        int count = 0;
        for (int i = 0; i < pair_count; i++) {
            bool shares_value = grid->candidates[pairs[i]] & grid->candidates[pivot];
            wings[count] = pairs[i];
            count += shares_value & rules_sees(grid->rules, pivot, pairs[i]); /* a branch would be mispredicted */
        }
        for (int i = 0; i < count; i++)
            for (int k = i + 1; k < count; k++)
                if (try_wings(grid, pivot, wings[i], wings[k], step))
                    return true;
    }
    return false;
}

/* Both squares are {x, z}. If neither were z both would be x, and would leave x no place in the unit. */
static bool try_link(const PencilGrid *grid, int left, int right, int digit, int unit, Step *step) {
    const Rules *rules = grid->rules;
    int ends[2];
    pencil_grid_two_places(grid, unit, digit, ends);
    unsigned other = grid->candidates[left] & ~(1U << digit);
    for (int i = 0; i < 2; i++) {
        if (ends[i] == right || ends[!i] == left)
            continue;
        if (!rules_sees(rules, left, ends[i]) || !rules_sees(rules, right, ends[!i]))
            continue;
        if (!add_peer_eliminations(grid, (int[]){left, right}, 2, lowest_bit(other), step))
            continue;
        int path[] = {left, ends[i], ends[!i], right};
        for (int k = 0; k < 4; k++)
            step_link(step, path[k], digit + 1);
        step->values = other;
        step_add_base(step, rules_unit(rules, unit));
        return true;
    }
    return false;
}

static bool try_links(const PencilGrid *grid, int left, int right, Step *step) {
    for (unsigned candidates = grid->candidates[left]; candidates;) {
        int digit = take_bit(&candidates);
        for (int unit = 0; unit < grid->rules->units; unit++)
            if (is_two_bits(grid->places[unit][digit]) && try_link(grid, left, right, digit, unit, step))
                return true;
    }
    return false;
}

bool find_w_wing(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    int pairs[MAX_SQUARES];
    int count = list_pairs(grid, pairs);
    for (int i = 0; i < count; i++)
        for (int k = i + 1; k < count; k++)
            if (grid->candidates[pairs[i]] == grid->candidates[pairs[k]] &&
                !rules_sees(grid->rules, pairs[i], pairs[k]) && try_links(grid, pairs[i], pairs[k], step))
                return true;
    return false;
}
