/* Fish: a value whose places in n rows lie in just n columns leaves the rest of those columns, or the reverse. */
#include "engine/sudoku/logic/techniques.h"
#include "engine/sudoku/logic/tight_sets.h"

/* `first_base` is the number of the first row or of the first column, and the cover is the other of the two. */
static void describe(const PencilGrid *grid, int first_base, int digit, TightSet tight, Step *step) {
    const Geometry *geometry = grid->geometry;
    int first_cover = geometry->size - first_base;
    step->values = 1U << digit;
    for (unsigned lines = tight.chosen; lines;) {
        int base = first_base + take_bit(&lines);
        step_add_base(step, geometry_unit(geometry, base));
        add_to_pattern(grid, base, grid->places[base][digit], step);
    }
    for (unsigned lines = tight.members; lines;) {
        int cover = first_cover + take_bit(&lines);
        step_add_cover(step, geometry_unit(geometry, cover));
        add_eliminations(grid, cover, grid->places[cover][digit] & ~tight.chosen, step->values, step);
    }
}

bool find_fish(const PencilGrid *grid, int variant, Step *step) {
    int size = grid->geometry->size;
    for (int digit = 0; digit < size; digit++) {
        for (int first_base = 0; first_base <= size; first_base += size) {
            uint16_t places[MAX_SIZE] = {0};
            for (int line = 0; line < size; line++)
                places[line] = grid->places[first_base + line][digit];
            TightSet tight;
            if (find_tight_set(places, size, variant, &tight)) {
                describe(grid, first_base, digit, tight, step);
                return true;
            }
        }
    }
    return false;
}
