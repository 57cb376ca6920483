/* Fish: a value whose places in n rows lie in just n columns leaves the rest of those columns; or the other way round.
 */
#include "engine/sudoku/logic/techniques.h"
#include "engine/sudoku/logic/tight_sets.h"

static void describe(const Board *board, int first_base, int digit, TightSet tight, Step *step) {
    const Geometry *geometry = board->geometry;
    int first_cover = geometry->size - first_base;
    step->values = 1U << digit;
    for (unsigned lines = tight.chosen; lines;) {
        int base = first_base + take_bit(&lines);
        step->base[step->base_count++] = geometry_unit(geometry, base);
        board_show(board, base, board->places[base][digit], step);
    }
    for (unsigned lines = tight.members; lines;) {
        int cover = first_cover + take_bit(&lines);
        step->cover[step->cover_count++] = geometry_unit(geometry, cover);
        board_strike(board, cover, board->places[cover][digit] & ~tight.chosen, step->values, step);
    }
}

bool find_fish(const Board *board, int variant, Step *step) {
    int size = board->geometry->size;
    for (int digit = 0; digit < size; digit++) {
        for (int first_base = 0; first_base <= size; first_base += size) {
            uint16_t places[MAX_SIZE] = {0};
            for (int line = 0; line < size; line++)
                places[line] = board->places[first_base + line][digit];
            TightSet tight;
            if (find_tight_set(places, size, variant, &tight)) {
                describe(board, first_base, digit, tight, step);
                return true;
            }
        }
    }
    return false;
}
