/*
 * Patterns that would give a second solution, and so cannot occur in a puzzle that is known to have one. They hold
 * for plain shapes alone: any further rule may tell the two solutions apart.
 *
 * A rectangle is four squares that are not givens, in two rows, two columns and two boxes. If it held only two values
 * they could swap. Squares that were filled since count too, so that no other step can spoil the pattern, and a
 * puzzle's level does not depend on the order of its steps.
 */
#include "engine/latin/logic/techniques.h"

typedef struct {
    int pair[2];     /* two corners in one line that hold only the two values */
    int opposite[2]; /* the other two */
    unsigned values;
} Rectangle;

/* One of the opposite corners holds the value, because no other square of a unit that they share can. */
static bool is_locked_in_opposite(const PencilGrid *grid, const Rectangle *rectangle, int digit, Step *step) {
    const Rules *rules = grid->rules;
    for (int type = 0; type < CLASSIC_UNITS; type++) {
        int unit = rules->unit_of[rectangle->opposite[0]][type];
        unsigned corners =
            1U << rules->position[rectangle->opposite[0]][type] | 1U << rules->position[rectangle->opposite[1]][type];
        unsigned places = grid->places[unit][digit];
        if (unit == rules->unit_of[rectangle->opposite[1]][type] && places && !(places & ~corners)) {
            step->base[0] = rules_unit(rules, unit);
            return true;
        }
    }
    return false;
}

static bool eliminate_for_rectangle(const PencilGrid *grid, const Rectangle *rectangle, Step *step) {
    const int *opposite = rectangle->opposite;
    unsigned extra[2] = {pencil_grid_possible(grid, opposite[0]) & ~rectangle->values,
                         pencil_grid_possible(grid, opposite[1]) & ~rectangle->values};
    if (!extra[0] || !extra[1]) { /* three corners hold the two values, so the fourth holds neither */
        int fourth = extra[0] ? opposite[0] : opposite[1];
        step_eliminate(step, fourth, grid->candidates[fourth] & rectangle->values);
        return step->elimination_count;
    }
    if (extra[0] == extra[1] && is_one_bit(extra[0]) &&
        add_peer_eliminations(grid, opposite, 2, lowest_bit(extra[0]), step))
        return true; /* one opposite corner must take the only other value that they have */
    for (unsigned values = rectangle->values; values && !step->elimination_count;) {
        int digit = take_bit(&values);
        unsigned other = rectangle->values & ~(1U << digit);
        if (!((grid->candidates[opposite[0]] | grid->candidates[opposite[1]]) & other) ||
            !is_locked_in_opposite(grid, rectangle, digit, step))
            continue;
        step->base_count = 1;
        for (int i = 0; i < 2; i++)
            step_eliminate(step, opposite[i], grid->candidates[opposite[i]] & other);
    }
    return step->elimination_count;
}

/* Whether two squares are no givens, are not both filled, and can each hold one of the values. */
static inline bool can_be_corners(const PencilGrid *grid, const int squares[2], unsigned values) {
    if (grid->givens[squares[0]] || grid->givens[squares[1]])
        return false;
    if (!(grid->candidates[squares[0]] | grid->candidates[squares[1]]))
        return false;
    return (pencil_grid_possible(grid, squares[0]) & values) && (pencil_grid_possible(grid, squares[1]) & values);
}

/* The pair is positions `a` and `b` of a line; each parallel line offers opposite corners. */
static bool try_opposites(const PencilGrid *grid, int line, int a, int b, Step *step) {
    const Rules *rules = grid->rules;
    Rectangle rectangle = {.pair = {rules->members[line][a], rules->members[line][b]}};
    rectangle.values = pencil_grid_possible(grid, rectangle.pair[0]) | pencil_grid_possible(grid, rectangle.pair[1]);
    int first = line < rules->size ? 0 : rules->size;
    int box = rules->unit_of[rectangle.pair[0]][UNIT_BOX];
    bool pair_shares_box = box == rules->unit_of[rectangle.pair[1]][UNIT_BOX];
    for (int other = first; other < first + rules->size; other++) {
        int *opposite = rectangle.opposite;
        opposite[0] = rules->members[other][a];
        opposite[1] = rules->members[other][b];
        bool spans_two_boxes = pair_shares_box != (box == rules->unit_of[opposite[0]][UNIT_BOX]);
        if (other == line || !spans_two_boxes || !can_be_corners(grid, opposite, rectangle.values))
            continue;
        if (!eliminate_for_rectangle(grid, &rectangle, step))
            continue;
        step->values = rectangle.values;
        for (int i = 0; i < 4; i++)
            step_link(step, i < 2 ? rectangle.pair[i] : opposite[i - 2], 0);
        return true;
    }
    return false;
}

bool find_unique_rectangle(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    const Rules *rules = grid->rules;
    if (!grid->givens)
        return false;
    for (int line = 0; line < rules_lines(rules).end; line++) {
        uint16_t possible[MAX_SIZE] = {0};
        for (int i = 0; i < rules->size; i++) {
            int square = rules->members[line][i];
            possible[i] = (uint16_t)(grid->givens[square] ? 0 : pencil_grid_possible(grid, square));
        }
        for (unsigned later = small_sets(possible, 2), earlier = 0; later;) {
            int a = take_bit(&later);
            for (unsigned rest = earlier; rest;) {
                int b = take_bit(&rest);
                if (is_two_bits(possible[a] | possible[b]) && try_opposites(grid, line, b, a, step))
                    return true;
            }
            earlier |= 1U << a;
        }
    }
    return false;
}

/* Without the one candidate, every square has two candidates and every value two places in each unit. */
static bool is_bug_without(const PencilGrid *grid, int square, int digit) {
    const Rules *rules = grid->rules;
    for (int unit = 0; unit < rules->units; unit++) {
        int type = rules_unit(rules, unit).type;
        for (int other = 0; other < rules->size; other++) {
            unsigned places = grid->places[unit][other];
            if (other == digit && rules->unit_of[square][type] == unit)
                places &= ~(1U << rules->position[square][type]);
            if (places && !is_two_bits(places))
                return false;
        }
    }
    return true;
}

/* Such a position, known as a BUG, has no solution or two, so the one candidate beyond it is true. */
bool find_bug(const PencilGrid *grid, int variant, Step *step) {
    (void)variant;
    int triple = NO_SQUARE; /* the one square with three candidates */
    for (int square = 0; square < grid->rules->squares; square++) {
        int count = bit_count(grid->candidates[square]);
        if (count == 3 && triple == NO_SQUARE)
            triple = square;
        else if (count && count != 2)
            return false;
    }
    if (!grid->givens || triple == NO_SQUARE)
        return false;
    for (unsigned candidates = grid->candidates[triple]; candidates;) {
        int digit = take_bit(&candidates);
        if (is_bug_without(grid, triple, digit)) {
            step_place_single(step, triple, digit + 1);
            return true;
        }
    }
    return false;
}
