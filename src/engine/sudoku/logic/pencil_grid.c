#include "engine/sudoku/logic/pencil_grid.h"

#include <string.h>

void pencil_grid_init(PencilGrid *grid, const Geometry *geometry, const uint8_t *values) {
    grid->geometry = geometry;
    grid->givens = NULL;
    grid->acceptable_rating = SHORTEST_CHAIN;
    memcpy(grid->values, values, MAX_SQUARES);
    memset(grid->places, 0, sizeof grid->places[0] * (size_t)geometry->units);
    unsigned placed[MAX_UNITS] = {0};
    for (int square = 0; square < geometry->squares; square++)
        for (int type = 0; type < UNIT_TYPES; type++)
            placed[geometry->unit_of[square][type]] |= value_bit(values[square]);
    for (int square = 0; square < geometry->squares; square++) {
        const uint8_t *units = geometry->unit_of[square];
        unsigned taken = placed[units[UNIT_ROW]] | placed[units[UNIT_COLUMN]] | placed[units[UNIT_BOX]];
        unsigned candidates = values[square] ? 0 : geometry->full_set & ~taken;
        grid->candidates[square] = (uint16_t)candidates;
        while (candidates) {
            int digit = take_bit(&candidates);
            for (int type = 0; type < UNIT_TYPES; type++)
                grid->places[units[type]][digit] |= (uint16_t)(1U << geometry->position[square][type]);
        }
    }
}

void pencil_grid_place(PencilGrid *grid, int square, int value) {
    grid->values[square] = (uint8_t)value;
    for (unsigned candidates = grid->candidates[square]; candidates;)
        pencil_grid_eliminate(grid, square, take_bit(&candidates) + 1);
    for (int type = 0; type < UNIT_TYPES; type++) {
        int unit = grid->geometry->unit_of[square][type];
        for (unsigned places = grid->places[unit][value - 1]; places;)
            pencil_grid_eliminate(grid, grid->geometry->members[unit][take_bit(&places)], value);
    }
}

void pencil_grid_apply(PencilGrid *grid, const Step *step) {
    for (int i = 0; i < step->elimination_count; i++)
        pencil_grid_eliminate(grid, step->eliminations[i].square, step->eliminations[i].value);
    if (step->place.value)
        pencil_grid_place(grid, step->place.square, step->place.value);
}

void add_to_pattern(const PencilGrid *grid, int unit, unsigned positions, Step *step) {
    while (positions)
        set_add(&step->pattern, grid->geometry->members[unit][take_bit(&positions)]);
}

void add_eliminations(const PencilGrid *grid, int unit, unsigned positions, unsigned values, Step *step) {
    while (positions) {
        int square = grid->geometry->members[unit][take_bit(&positions)];
        step_eliminate(step, square, grid->candidates[square] & values);
    }
}

/* Whether a square is in neither the row nor the column of these units. */
static inline bool is_off_lines(const Geometry *geometry, int square, const uint8_t units[UNIT_TYPES]) {
    const uint8_t *its_units = geometry->unit_of[square];
    return its_units[UNIT_ROW] != units[UNIT_ROW] && its_units[UNIT_COLUMN] != units[UNIT_COLUMN];
}

bool add_peer_eliminations(const PencilGrid *grid, const int *squares, int count, int digit, Step *step) {
    const Geometry *geometry = grid->geometry;
    const uint8_t *units = geometry->unit_of[squares[0]];
    int before = step->elimination_count;
    /* A quick test against the second square rules out most peers of the first. */
    uint64_t second_units = geometry_units_at(geometry, squares[1]);
    for (int type = 0; type < UNIT_TYPES; type++) {
        for (unsigned places = grid->places[units[type]][digit]; places;) {
            int square = geometry->members[units[type]][take_bit(&places)];
            if (!(geometry_units_at(geometry, square) & second_units))
                continue;
            /* A square of the box that is also in one of the lines was dealt with there. */
            bool sees_all = type == UNIT_BOX ? is_off_lines(geometry, square, units) : square != squares[0];
            for (int i = 1; sees_all && i < count; i++)
                sees_all = geometry_sees(geometry, square, squares[i]);
            if (sees_all)
                step_eliminate(step, square, 1U << digit);
        }
    }
    return step->elimination_count > before;
}

void pencil_grid_two_places(const PencilGrid *grid, int unit, int digit, int squares[2]) {
    unsigned places = grid->places[unit][digit];
    for (int i = 0; i < 2; i++)
        squares[i] = grid->geometry->members[unit][take_bit(&places)];
}

bool pencil_grid_place_hidden_singles(PencilGrid *grid) {
    const Geometry *geometry = grid->geometry;
    bool has_placed = false;
    /* Goes round the units backwards, until a whole round has placed nothing. */
    for (int unit = 0, idle = 0; idle++ < geometry->units; unit = unit ? unit - 1 : geometry->units - 1) {
        for (unsigned singles; (singles = small_sets(grid->places[unit], 1));) {
            int digit = lowest_bit(singles);
            pencil_grid_place(grid, geometry->members[unit][lowest_bit(grid->places[unit][digit])], digit + 1);
            has_placed = true;
            idle = 0;
        }
    }
    return has_placed;
}
