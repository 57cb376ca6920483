/* Subsets: n squares of a unit that hold just n candidates (naked), or n values that fit just n squares (hidden). */
#include "engine/latin/logic/techniques.h"
#include "engine/latin/logic/tight_sets.h"

static void describe(const PencilGrid *grid, int unit, unsigned positions, unsigned values, Step *step) {
    step->values = values;
    step_add_base(step, rules_unit(grid->rules, unit));
    add_to_pattern(grid, unit, positions, step);
}

bool find_naked_subset(const PencilGrid *grid, int variant, Step *step) {
    const Rules *rules = grid->rules;
    for (int unit = rules->units - 1; unit >= 0; unit--) {
        if (!unit_is_in_focus(grid, unit))
            continue;
        uint16_t candidates[MAX_SIZE] = {0};
        for (int i = 0; i < rules->size; i++)
            candidates[i] = grid->candidates[rules->members[unit][i]];
        TightSet tight;
        if (find_tight_set(candidates, rules->size, variant, &tight)) {
            describe(grid, unit, tight.chosen, tight.members, step);
            add_eliminations(grid, unit, rules->full_set & ~tight.chosen, tight.members, step);
            return true;
        }
    }
    return false;
}

bool find_hidden_subset(const PencilGrid *grid, int variant, Step *step) {
    for (int unit = grid->rules->units - 1; unit >= 0; unit--) {
        TightSet tight;
        if (unit_is_in_focus(grid, unit) && find_tight_set(grid->places[unit], grid->rules->size, variant, &tight)) {
            describe(grid, unit, tight.members, tight.chosen, step);
            add_eliminations(grid, unit, tight.members, ~tight.chosen, step);
            return true;
        }
    }
    return false;
}
