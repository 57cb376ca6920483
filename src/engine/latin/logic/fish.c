/* Fish: a value whose places in n rows lie in just n columns leaves the rest of those columns, or the reverse. */
#include "engine/latin/logic/techniques.h"
#include "engine/latin/logic/tight_sets.h"

/* `first_base` is the number of a grid's first row or first column, and the cover is the other of the two. */
static void describe(const PencilGrid *grid, int first_base, int digit, TightSet tight, Step *step) {
    const Rules *rules = grid->rules;
    int rows = rules->first_unit[UNIT_COLUMN];
    int first_cover = first_base < rows ? first_base + rows : first_base - rows;
    step->values = 1U << digit;
    for (unsigned lines = tight.chosen; lines;) {
        int base = first_base + take_bit(&lines);
        step_add_base(step, rules_unit(rules, base));
        add_to_pattern(grid, base, grid->places[base][digit], step);
    }
    for (unsigned lines = tight.members; lines;) {
        int cover = first_cover + take_bit(&lines);
        step_add_cover(step, rules_unit(rules, cover));
        add_eliminations(grid, cover, grid->places[cover][digit] & ~tight.chosen, step->values, step);
    }
}

bool find_fish(const PencilGrid *grid, int variant, Step *step) {
    int size = grid->rules->size;
    for (unsigned digits = digits_in_focus(grid); digits;) {
        int digit = take_bit(&digits);
        for (int first_base = 0; first_base < rules_lines(grid->rules).end; first_base += size) {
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
