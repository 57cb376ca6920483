#include "engine/latin/walk.h"

#include "engine/latin/cages/tables.h"
#include "engine/latin/logic/ladder.h"

/* Whether the filled squares alone leave a single's square, or its value, some other way. */
static bool needs_eliminations(const PencilGrid *grid, const Step *step) {
    PencilGrid by_rules;
    pencil_grid_init(&by_rules, grid->rules, grid->values);
    if (!step->base_count)
        return by_rules.candidates[step->place.square] != grid->candidates[step->place.square];
    int unit = rules_unit_number(grid->rules, step->base[0]);
    return !is_one_bit(by_rules.places[unit][step->place.value - 1]);
}

static void walk(const Grid *position, const StruckOut *struck, const Grid *givens, bool explains,
                 StepListener *listener, void *data) {
    Rules rules;
    rules_init(&rules, position);
    CageTables tables;
    cage_tables_fill(&tables, &rules);
    PencilGrid grid;
    pencil_grid_init(&grid, &rules, position->squares);
    grid.givens = givens ? givens->squares : NULL;
    for (int square = 0; struck && square < rules.squares; square++)
        for (unsigned values = struck->of_square[square]; values;)
            pencil_grid_eliminate(&grid, square, take_bit(&values) + 1);
    Step step;
    while (!goal_is_met(&rules, grid.values, WHOLE_GRID) && ladder_step(&grid, LEVEL_EXPERT, &step)) {
        step.follows_eliminations =
            explains && step.place.value && step.technique <= FORCING_CHAIN && needs_eliminations(&grid, &step);
        if (step.technique == BUG || (step.technique >= X_CHAIN && step.technique <= WHAT_IF))
            step.reliance = RESTS_ON_ALL;
        if (!listener(&step, data))
            return;
        pencil_grid_apply(&grid, &step);
    }
}

void latin_walk(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener, void *data) {
    walk(position, struck, givens, true, listener, data);
}

void latin_walk_to_measure(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener,
                           void *data) {
    walk(position, struck, givens, false, listener, data);
}

/* The values that a unit neither holds nor has a place for. */
static unsigned values_without_place(const PencilGrid *grid, int unit) {
    unsigned values = grid->rules->full_set;
    for (int i = 0; i < grid->rules->size; i++) {
        int square = grid->rules->members[unit][i];
        values &= ~(grid->candidates[square] | value_bit(grid->values[square]));
    }
    return values;
}

void latin_candidates(const Grid *position, Candidates *candidates) {
    Rules rules;
    rules_init(&rules, position);
    PencilGrid grid;
    pencil_grid_init(&grid, &rules, position->squares);
    *candidates = (Candidates){0};
    for (int square = 0; square < rules.squares; square++)
        candidates->of_square[square] = grid.candidates[square];
    for (int number = 0; number < rules.units; number++) {
        Unit unit = rules_unit(&rules, number);
        candidates->without_place[unit.type][unit.index] = (uint16_t)values_without_place(&grid, number);
    }
}
