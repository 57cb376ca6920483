#include "engine/latin/logic/pencil_grid.h"

#include <string.h>

void pencil_grid_init_marked(PencilGrid *grid, const Rules *rules, const uint8_t *values, const uint16_t *candidates) {
    grid->rules = rules;
    grid->givens = NULL;
    grid->acceptable_rating = SHORTEST_CHAIN;
    grid->latest = grid->focus = ALL_CHANGES;
    memset(grid->unseen, 0, sizeof grid->unseen);
    memcpy(grid->values, values, (size_t)rules->squares);
    memcpy(grid->candidates, candidates, sizeof *candidates * (size_t)rules->squares);
    /* Each square of a unit adds its bit to all the values' places at once. */
    typedef uint16_t Places __attribute__((vector_size(16)));
    const Places bits = {1, 2, 4, 8, 16, 32, 64, 128};
    for (int unit = 0; unit < rules->units; unit++) {
        Places places[2] = {{0}, {0}};
        for (int position = rules->size - 1; position >= 0; position--) {
            uint16_t here = candidates[rules->members[unit][position]];
            places[0] = places[0] + places[0] - (Places)((bits & here) != 0);
            places[1] = places[1] + places[1] - (Places)((bits << 8 & here) != 0);
        }
        memcpy(grid->places[unit], places, sizeof places);
    }
}

void pencil_grid_init(PencilGrid *grid, const Rules *rules, const uint8_t *values) {
    uint16_t placed[MAX_UNITS];
    for (int unit = 0; unit < rules->units; unit++) {
        unsigned held = 0;
        for (int position = 0; position < rules->size; position++)
            held |= value_bit(values[rules->members[unit][position]]);
        placed[unit] = (uint16_t)held;
    }
    uint16_t candidates[MAX_SQUARES];
    for (int square = 0; square < rules->squares; square++) {
        unsigned taken = rules_cage_values(rules, values, square);
        for (int slot = 0; slot < rules->units_of_square[square]; slot++)
            taken |= placed[rules->unit_of[square][slot]];
        candidates[square] = (uint16_t)(values[square] ? 0 : rules->full_set & ~taken);
    }
    pencil_grid_init_marked(grid, rules, values, candidates);
}

void pencil_grid_copy(PencilGrid *copy, const PencilGrid *grid) {
    memcpy(copy, grid, offsetof(PencilGrid, places) + sizeof grid->places[0] * (size_t)grid->rules->units);
}

static void place(PencilGrid *grid, int square, int value) {
    const Rules *rules = grid->rules;
    grid->values[square] = (uint8_t)value;
    for (unsigned candidates = grid->candidates[square]; candidates;)
        pencil_grid_eliminate(grid, square, take_bit(&candidates) + 1);
    for (int slot = 0; slot < rules->units_of_square[square]; slot++) {
        int unit = rules->unit_of[square][slot];
        for (unsigned places = grid->places[unit][value - 1]; places;)
            pencil_grid_eliminate(grid, rules->members[unit][take_bit(&places)], value);
    }
    const Cage *cage = rules_distinct_cage(rules, square);
    for (int i = 0; cage && i < cage->length; i++)
        pencil_grid_eliminate(grid, cage->squares[i], value);
}

void pencil_grid_apply(PencilGrid *grid, const Step *step) {
    for (int i = 0; i < step->elimination_count; i++)
        pencil_grid_eliminate(grid, step->eliminations[i].square, step->eliminations[i].value);
    if (step->place.value)
        place(grid, step->place.square, step->place.value);
}

void add_to_pattern(const PencilGrid *grid, int unit, unsigned positions, Step *step) {
    while (positions)
        set_add(&step->pattern, grid->rules->members[unit][take_bit(&positions)]);
}

void add_eliminations(const PencilGrid *grid, int unit, unsigned positions, unsigned values, Step *step) {
    while (positions) {
        int square = grid->rules->members[unit][take_bit(&positions)];
        step_eliminate(step, square, grid->candidates[square] & values);
    }
}

bool add_peer_eliminations(const PencilGrid *grid, const int *squares, int count, int digit, Step *step) {
    const Rules *rules = grid->rules;
    int before = step->elimination_count;
    for (int word = 0; word < rules->words; word++) {
        uint64_t common = UINT64_MAX;
        for (int i = 0; i < count; i++)
            common &= rules->peers[squares[i]].words[word];
        for (; common; common &= common - 1) {
            int square = word * 64 + __builtin_ctzll(common);
            if (grid->candidates[square] >> digit & 1)
                step_eliminate(step, square, 1U << digit);
        }
    }
    return step->elimination_count > before;
}

void pencil_grid_two_places(const PencilGrid *grid, int unit, int digit, int squares[2]) {
    unsigned places = grid->places[unit][digit];
    for (int i = 0; i < 2; i++)
        squares[i] = grid->rules->members[unit][take_bit(&places)];
}

bool pencil_grid_place_hidden_singles(PencilGrid *grid) {
    const Rules *rules = grid->rules;
    bool has_placed = false;
    /* Goes round the units backwards, until a whole round has placed nothing. */
    for (int unit = 0, idle = 0; idle++ < rules->units; unit = unit ? unit - 1 : rules->units - 1) {
        for (unsigned singles; (singles = small_sets(grid->places[unit], 1));) {
            int digit = lowest_bit(singles);
            place(grid, rules->members[unit][lowest_bit(grid->places[unit][digit])], digit + 1);
            has_placed = true;
            idle = 0;
        }
    }
    return has_placed;
}
