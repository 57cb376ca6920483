/* Subsets: n squares of a unit that hold just n options (naked), or n values that fit just n squares (hidden). */
#include "engine/sudoku/logic/techniques.h"
#include "engine/sudoku/logic/tight_sets.h"

static void describe(const Board *board, int unit, unsigned positions, unsigned values, Step *step) {
    step->values = values;
    step->base[step->base_count++] = geometry_unit(board->geometry, unit);
    board_show(board, unit, positions, step);
}

bool find_naked_subset(const Board *board, int variant, Step *step) {
    const Geometry *geometry = board->geometry;
    for (int unit = geometry->units - 1; unit >= 0; unit--) {
        uint16_t options[MAX_SIZE] = {0};
        for (int i = 0; i < geometry->size; i++)
            options[i] = board->options[geometry->members[unit][i]];
        TightSet tight;
        if (find_tight_set(options, geometry->size, variant, &tight)) {
            describe(board, unit, tight.chosen, tight.members, step);
            board_strike(board, unit, geometry->all & ~tight.chosen, tight.members, step);
            return true;
        }
    }
    return false;
}

bool find_hidden_subset(const Board *board, int variant, Step *step) {
    for (int unit = board->geometry->units - 1; unit >= 0; unit--) {
        TightSet tight;
        if (find_tight_set(board->places[unit], board->geometry->size, variant, &tight)) {
            describe(board, unit, tight.members, tight.chosen, step);
            board_strike(board, unit, tight.members, ~tight.chosen, step);
            return true;
        }
    }
    return false;
}
