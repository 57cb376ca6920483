/*
 * Two units that each have just two places for a value, with a place of one seeing a place of the other. Those two
 * cannot both hold it, so one of the far ends does, and it leaves every square that sees both ends.
 */
#include "engine/sudoku/logic/techniques.h"

typedef struct {
    int unit;
    UnitType type;
    int ends[2];
    uint64_t units[2]; /* of each end */
} Link;

static Technique name_of(UnitType a, UnitType b) {
    return a == UNIT_BOX || b == UNIT_BOX ? TURBOT_FISH : a == b ? SKYSCRAPER : KITE;
}

static bool join_links(const Board *board, int digit, const Link *first, const Link *second, Step *step) {
    unsigned joints = 0; /* bit i is set where end i % 2 of the first link sees end i / 2 of the second */
    bool share_a_square = false;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        joints |= (unsigned)((first->units[i & 1] & second->units[i >> 1]) != 0) << i;
        share_a_square |= first->ends[i & 1] == second->ends[i >> 1];
    }
    for (joints = share_a_square ? 0 : joints; joints;) {
        int i = take_bit(&joints);
        int path[] = {first->ends[!(i & 1)], first->ends[i & 1], second->ends[i >> 1], second->ends[!(i >> 1)]};
        if (!board_strike_seen(board, (int[]){path[0], path[3]}, 2, digit, step))
            continue;
        step->values = 1U << digit;
        step->base[step->base_count++] = geometry_unit(board->geometry, first->unit);
        step->base[step->base_count++] = geometry_unit(board->geometry, second->unit);
        for (int k = 0; k < 4; k++)
            step_link(step, path[k], digit + 1);
        return true;
    }
    return false;
}

static int list_links(const Board *board, int digit, int types, Link *links) {
    int size = board->geometry->size;
    int count = 0;
    for (int type = 0; type < types; type++) {
        uint16_t places[MAX_SIZE] = {0};
        for (int i = 0; i < size; i++)
            places[i] = board->places[type * size + i][digit];
        for (unsigned pairs = small_sets(places, 2) & ~small_sets(places, 1); pairs; count++) {
            Link *link = &links[count];
            link->unit = type * size + take_bit(&pairs);
            link->type = (UnitType)type;
            board_pair(board, link->unit, digit, link->ends);
            link->units[0] = board_units(board, link->ends[0]);
            link->units[1] = board_units(board, link->ends[1]);
        }
    }
    return count;
}

bool find_two_links(const Board *board, int variant, Step *step) {
    for (int digit = 0; digit < board->geometry->size; digit++) {
        Link links[MAX_UNITS];
        int count = list_links(board, digit, variant == TURBOT_FISH ? UNIT_TYPES : UNIT_BOX, links);
        for (int i = 0; i < count; i++)
            for (int k = i + 1; k < count; k++)
                if ((int)name_of(links[i].type, links[k].type) == variant &&
                    join_links(board, digit, &links[i], &links[k], step))
                    return true;
    }
    return false;
}
