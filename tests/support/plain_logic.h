/* The commonest techniques by trying every combination. It shares no finder with the ladder. */
#pragma once

#include "engine/latin/logic/techniques.h"

/* Candidates by square, with none in a filled one. */
typedef struct {
    const Rules *rules;
    const uint16_t *marks;
} Pencilling;

static inline unsigned places_in(Pencilling grid, int unit, int digit) {
    unsigned places = 0;
    for (int i = 0; i < grid.rules->size; i++)
        places |= (grid.marks[grid.rules->members[unit][i]] >> digit & 1U) << i;
    return places;
}

/* Whether n of the sets have only n members between them, and (unless n is 1) another set has one of those too. */
static inline bool has_tight_sets(const unsigned *sets, int count, int n) {
    for (unsigned chosen = 1; chosen < 1U << count; chosen++) {
        unsigned inside = 0;
        unsigned outside = 0;
        bool has_empty = bit_count(chosen) != n;
        for (int i = 0; i < count && !has_empty; i++) {
            *(chosen >> i & 1 ? &inside : &outside) |= sets[i];
            has_empty = chosen >> i & 1 && !sets[i];
        }
        if (!has_empty && bit_count(inside) == n && (n == 1 || inside & outside))
            return true;
    }
    return false;
}

static inline bool has_subset(Pencilling grid, int n, bool is_naked) {
    for (int unit = 0; unit < grid.rules->units; unit++) {
        unsigned sets[MAX_SIZE];
        for (int i = 0; i < grid.rules->size; i++)
            sets[i] = is_naked ? grid.marks[grid.rules->members[unit][i]] : places_in(grid, unit, i);
        if (has_tight_sets(sets, grid.rules->size, n))
            return true;
    }
    return false;
}

static inline bool has_fish(Pencilling grid, int n) {
    int size = grid.rules->size;
    for (int first = 0; first < rules_lines(grid.rules).end; first += size) {
        for (int digit = 0; digit < size; digit++) {
            unsigned sets[MAX_SIZE];
            for (int i = 0; i < size; i++)
                sets[i] = places_in(grid, first + i, digit);
            if (has_tight_sets(sets, size, n))
                return true;
        }
    }
    return false;
}

/* Whether a digit's places in one unit all lie in another, which has further places for it. */
static inline bool is_locked(Pencilling grid, int base, int cover, int digit) {
    int inside = 0;
    for (unsigned places = places_in(grid, base, digit); places; inside++)
        if (!set_has(&grid.rules->member_set[cover], grid.rules->members[base][take_bit(&places)]))
            return false;
    return inside && bit_count(places_in(grid, cover, digit)) > inside;
}

static inline bool has_locked(Pencilling grid, bool from_boxes) {
    UnitRange boxes = rules_boxes(grid.rules);
    for (int box = boxes.first; box < boxes.end; box++)
        for (int line = 0; line < grid.rules->units; line++)
            for (int digit = 0; digit < grid.rules->size && !rules_is_box(grid.rules, line); digit++)
                if (from_boxes ? is_locked(grid, box, line, digit) : is_locked(grid, line, box, digit))
                    return true;
    return false;
}

typedef enum { STEP_ABSENT, STEP_PRESENT, STEP_UNKNOWN } Presence;

static inline Presence presence_of(Pencilling grid, Technique technique) {
    static const Technique by_size[][3] = {{NAKED_SINGLE, HIDDEN_SINGLE, TECHNIQUE_COUNT},
                                           {NAKED_PAIR, HIDDEN_PAIR, X_WING},
                                           {NAKED_TRIPLE, HIDDEN_TRIPLE, SWORDFISH},
                                           {NAKED_QUAD, HIDDEN_QUAD, JELLYFISH}};
    if (technique == POINTING || technique == CLAIMING)
        return (Presence)has_locked(grid, technique == POINTING);
    for (int n = 1; n <= 4; n++)
        for (int family = 0; family < 3; family++)
            if (by_size[n - 1][family] == technique)
                return (Presence)(family == 2 ? has_fish(grid, n) : has_subset(grid, n, family == 0));
    return STEP_UNKNOWN;
}
