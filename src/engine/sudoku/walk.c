#include "engine/sudoku/walk.h"

#include "engine/sudoku/logic/ladder.h"

/* Whether the filled squares alone leave a single's square, or its value, some other way. */
static bool needs_eliminations(const PencilGrid *grid, const Step *step) {
    PencilGrid by_rules;
    pencil_grid_init(&by_rules, grid->geometry, grid->values);
    if (!step->base_count)
        return by_rules.candidates[step->place.square] != grid->candidates[step->place.square];
    int unit = step->base[0].type * grid->geometry->size + step->base[0].index;
    return !is_one_bit(by_rules.places[unit][step->place.value - 1]);
}

void sudoku_walk(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener,
                 void *data) {
    Geometry geometry;
    geometry_init(&geometry, position->shape);
    PencilGrid grid;
    pencil_grid_init(&grid, &geometry, position->squares);
    grid.givens = givens ? givens->squares : NULL;
    for (int square = 0; struck && square < geometry.squares; square++)
        for (unsigned values = struck->of_square[square]; values;)
            pencil_grid_eliminate(&grid, square, take_bit(&values) + 1);
    Step step;
    while (ladder_step(&grid, LEVEL_EXPERT, &step)) {
        step.follows_eliminations = step.place.value && needs_eliminations(&grid, &step);
        step.rests_on_all = step.technique == BUG || step.technique >= X_CHAIN;
        if (!listener(&step, data))
            return;
        pencil_grid_apply(&grid, &step);
    }
}

/* The values that a unit neither holds nor has a place for. */
static unsigned values_without_place(const PencilGrid *grid, int unit) {
    unsigned values = grid->geometry->full_set;
    for (int i = 0; i < grid->geometry->size; i++) {
        int square = grid->geometry->members[unit][i];
        values &= ~(grid->candidates[square] | value_bit(grid->values[square]));
    }
    return values;
}

void sudoku_candidates(const Grid *position, Candidates *candidates) {
    Geometry geometry;
    geometry_init(&geometry, position->shape);
    PencilGrid grid;
    pencil_grid_init(&grid, &geometry, position->squares);
    *candidates = (Candidates){0};
    for (int square = 0; square < geometry.squares; square++)
        candidates->of_square[square] = grid.candidates[square];
    for (int number = 0; number < geometry.units; number++) {
        Unit unit = geometry_unit(&geometry, number);
        candidates->without_place[unit.type][unit.index] = (uint16_t)values_without_place(&grid, number);
    }
}
