/* Subsets: n squares of a unit that hold just n candidates (naked), or n values that fit just n squares (hidden). */
#include "engine/sudoku/logic/techniques.h"
#include "engine/sudoku/logic/tight_sets.h"

static void describe(const PencilGrid *grid, int unit, unsigned positions, unsigned values, Step *step) {
    step->values = values;
    step_add_base(step, geometry_unit(grid->geometry, unit));
    add_to_pattern(grid, unit, positions, step);
}

bool find_naked_subset(const PencilGrid *grid, int variant, Step *step) {
    const Geometry *geometry = grid->geometry;
    for (int unit = geometry->units - 1; unit >= 0; unit--) {
        uint16_t candidates[MAX_SIZE] = {0};
        for (int i = 0; i < geometry->size; i++)
            candidates[i] = grid->candidates[geometry->members[unit][i]];
        TightSet tight;
        if (find_tight_set(candidates, geometry->size, variant, &tight)) {
            describe(grid, unit, tight.chosen, tight.members, step);
            add_eliminations(grid, unit, geometry->full_set & ~tight.chosen, tight.members, step);
            return true;
        }
    }
    return false;
}

bool find_hidden_subset(const PencilGrid *grid, int variant, Step *step) {
    for (int unit = grid->geometry->units - 1; unit >= 0; unit--) {
        TightSet tight;
        if (find_tight_set(grid->places[unit], grid->geometry->size, variant, &tight)) {
            describe(grid, unit, tight.members, tight.chosen, step);
            add_eliminations(grid, unit, tight.members, ~tight.chosen, step);
            return true;
        }
    }
    return false;
}
