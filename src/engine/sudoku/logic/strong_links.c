/*
 * Two units that each have just two places for a value, with a place of one seeing a place of the other. Those two
 * cannot both hold it, so one of the far ends does, and it leaves every square that sees both ends.
 */
#include "engine/sudoku/logic/techniques.h"

static Technique name_of(const Geometry *geometry, int first, int second) {
    UnitType a = geometry_unit(geometry, first).type;
    UnitType b = geometry_unit(geometry, second).type;
    return a == UNIT_BOX || b == UNIT_BOX ? TURBOT_FISH : a == b ? SKYSCRAPER : KITE;
}

static bool join_links(const Board *board, int digit, int first, int second, Step *step) {
    int mine[2];
    int yours[2];
    board_pair(board, first, digit, mine);
    board_pair(board, second, digit, yours);
    for (int i = 0; i < 4; i++) {
        int path[] = {mine[!(i & 1)], mine[i & 1], yours[i >> 1], yours[!(i >> 1)]};
        if (path[0] == path[2] || path[0] == path[3] || path[1] == path[3] ||
            !geometry_sees(board->geometry, path[1], path[2]) ||
            !board_strike_seen(board, (int[]){path[0], path[3]}, 2, digit, step))
            continue;
        step->values = 1U << digit;
        step->base[step->base_count++] = geometry_unit(board->geometry, first);
        step->base[step->base_count++] = geometry_unit(board->geometry, second);
        for (int k = 0; k < 4; k++)
            step_link(step, path[k], digit + 1);
        return true;
    }
    return false;
}

bool find_two_links(const Board *board, int variant, Step *step) {
    const Geometry *geometry = board->geometry;
    int units = variant == TURBOT_FISH ? geometry->units : UNIT_BOX * geometry->size;
    for (int digit = 0; digit < geometry->size; digit++) {
        int linked[MAX_UNITS];
        int count = 0;
        for (int unit = 0; unit < units; unit++)
            if (is_two_bits(board->places[unit][digit]))
                linked[count++] = unit;
        for (int i = 0; i < count; i++)
            for (int k = i + 1; k < count; k++)
                if ((int)name_of(geometry, linked[i], linked[k]) == variant &&
                    join_links(board, digit, linked[i], linked[k], step))
                    return true;
    }
    return false;
}
