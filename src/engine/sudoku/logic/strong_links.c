/*
 * Two units that each have just two places for a value, with a place of one seeing a place of the other. Those two
 * cannot both hold it, so one of the far ends does, and it leaves every square that sees both ends.
 */
#include "engine/sudoku/logic/techniques.h"

/* The only two places of a value in a unit. */
typedef struct {
    int unit;
    UnitType type;
    int ends[2];
    uint64_t units[2]; /* of each end */
} StrongLink;

static Technique technique_of(UnitType a, UnitType b) {
    if (a == UNIT_BOX || b == UNIT_BOX)
        return TURBOT_FISH;
    return a == b ? SKYSCRAPER : KITE;
}

static bool join_links(const PencilGrid *grid, int digit, const StrongLink *first, const StrongLink *second,
                       Step *step) {
    unsigned joints = 0; /* bit i is set where end i % 2 of the first link sees end i / 2 of the second */
    bool share_a_square = false;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        joints |= (unsigned)((first->units[i & 1] & second->units[i >> 1]) != 0) << i;
        share_a_square |= first->ends[i & 1] == second->ends[i >> 1];
    }
    if (share_a_square)
        return false;
    while (joints) {
        int joint = take_bit(&joints);
        int near_first = joint & 1;
        int near_second = joint >> 1;
        int path[] = {first->ends[!near_first], first->ends[near_first], second->ends[near_second],
                      second->ends[!near_second]};
        if (!add_peer_eliminations(grid, (int[]){path[0], path[3]}, 2, digit, step))
            continue;
        step->values = 1U << digit;
        step_add_base(step, geometry_unit(grid->geometry, first->unit));
        step_add_base(step, geometry_unit(grid->geometry, second->unit));
        for (int k = 0; k < 4; k++)
            step_link(step, path[k], digit + 1);
        return true;
    }
    return false;
}

/* Lists the links in units of the first `types` types. */
static int list_links(const PencilGrid *grid, int digit, int types, StrongLink *links) {
    int size = grid->geometry->size;
    int count = 0;
    for (int type = 0; type < types; type++) {
        uint16_t places[MAX_SIZE] = {0};
        for (int i = 0; i < size; i++)
            places[i] = grid->places[type * size + i][digit];
        for (unsigned pairs = sets_of_two(places); pairs; count++) {
            StrongLink *link = &links[count];
            link->unit = type * size + take_bit(&pairs);
            link->type = (UnitType)type;
            pencil_grid_two_places(grid, link->unit, digit, link->ends);
            link->units[0] = geometry_units_at(grid->geometry, link->ends[0]);
            link->units[1] = geometry_units_at(grid->geometry, link->ends[1]);
        }
    }
    return count;
}

bool find_two_links(const PencilGrid *grid, int variant, Step *step) {
    for (int digit = 0; digit < grid->geometry->size; digit++) {
        StrongLink links[MAX_UNITS];
        int count = list_links(grid, digit, variant == TURBOT_FISH ? UNIT_TYPES : UNIT_BOX, links);
        for (int i = 0; i < count; i++)
            for (int k = i + 1; k < count; k++)
                if ((int)technique_of(links[i].type, links[k].type) == variant &&
                    join_links(grid, digit, &links[i], &links[k], step))
                    return true;
    }
    return false;
}
