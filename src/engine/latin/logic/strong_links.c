/*
 * Two units that each have just two places for a value, with a place of one seeing a place of the other. Those two
 * cannot both hold it, so one of the far ends does, and it leaves every square that sees both ends.
 */
#include "engine/latin/logic/techniques.h"

/* The only two places of a value in a unit. */
typedef struct {
    int unit;
    UnitType type;
    int ends[2];
} StrongLink;

static Technique technique_of(UnitType a, UnitType b) {
    if (a > UNIT_COLUMN || b > UNIT_COLUMN)
        return TURBOT_FISH;
    return a == b ? SKYSCRAPER : KITE;
}

static bool join_links(const PencilGrid *grid, int digit, const StrongLink *first, const StrongLink *second,
                       Step *step) {
    unsigned joints = 0; /* bit i is set where end i % 2 of the first link sees end i / 2 of the second */
    bool share_a_square = false;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        joints |= (unsigned)rules_sees(grid->rules, first->ends[i & 1], second->ends[i >> 1]) << i;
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
        step_add_base(step, rules_unit(grid->rules, first->unit));
        step_add_base(step, rules_unit(grid->rules, second->unit));
        for (int k = 0; k < 4; k++)
            step_link(step, path[k], digit + 1);
        return true;
    }
    return false;
}

/* Lists the links in the first `units` units. */
static int list_links(const PencilGrid *grid, int digit, int units, StrongLink *links) {
    int count = 0;
    for (int unit = 0; unit < units; unit++) {
        links[count].unit = unit;
        count += is_two_bits(grid->places[unit][digit]); /* a branch would be mispredicted */
    }
    for (StrongLink *link = links; link < links + count; link++) {
        link->type = (UnitType)rules_unit(grid->rules, link->unit).type;
        pencil_grid_two_places(grid, link->unit, digit, link->ends);
    }
    return count;
}

bool find_two_links(const PencilGrid *grid, int variant, Step *step) {
    for (unsigned digits = digits_in_focus(grid); digits;) {
        int digit = take_bit(&digits);
        StrongLink links[MAX_UNITS];
        int count =
            list_links(grid, digit, variant == TURBOT_FISH ? grid->rules->units : rules_lines(grid->rules).end, links);
        for (int i = 0; i < count; i++)
            for (int k = i + 1; k < count; k++)
                if ((int)technique_of(links[i].type, links[k].type) == variant &&
                    join_links(grid, digit, &links[i], &links[k], step))
                    return true;
    }
    return false;
}
