#include "engine/sudoku/logic/bulk_singles.h"

#include "engine/core/bits.h"

#include <string.h>

typedef struct {
    const Geometry *geometry;
    uint8_t *values;
    uint16_t placed[MAX_UNITS]; /* the values that each unit has */
} SinglesFill;

bool goal_is_met(const Geometry *geometry, const uint8_t *values, Goal goal) {
    for (int i = 0; i < goal.count; i++)
        if (!values[goal.squares[i]])
            return false;
    return goal.count || !memchr(values, 0, (size_t)geometry->squares);
}

static inline unsigned candidates_at(const SinglesFill *fill, int square) {
    const uint8_t *units = fill->geometry->unit_of[square];
    unsigned taken = fill->placed[units[UNIT_ROW]] | fill->placed[units[UNIT_COLUMN]] | fill->placed[units[UNIT_BOX]];
    return fill->geometry->full_set & ~taken;
}

static inline void note_placed(SinglesFill *fill, int square, unsigned bit) {
    for (int type = 0; type < UNIT_TYPES; type++)
        fill->placed[fill->geometry->unit_of[square][type]] |= (uint16_t)bit;
}

/* One pass over the blanks, which drops those it fills from the list. Returns how many are left. */
static int fill_once(SinglesFill *fill, uint8_t *blanks, int count, bool with_naked) {
    uint16_t twice[MAX_UNITS] = {0};
    uint16_t once[MAX_UNITS] = {0};
    for (int i = 0; i < count; i++) {
        uint16_t candidates = (uint16_t)candidates_at(fill, blanks[i]);
        for (int type = 0; type < UNIT_TYPES; type++) {
            int unit = fill->geometry->unit_of[blanks[i]][type];
            twice[unit] |= once[unit] & candidates;
            once[unit] |= candidates;
        }
    }
    int left = 0;
    for (int i = 0; i < count; i++) {
        int square = blanks[i];
        const uint8_t *units = fill->geometry->unit_of[square];
        unsigned candidates = candidates_at(fill, square);
        unsigned has_other_places = twice[units[UNIT_ROW]] & twice[units[UNIT_COLUMN]] & twice[units[UNIT_BOX]];
        unsigned forced = candidates & ~has_other_places;
        if (with_naked && is_one_bit(candidates))
            forced = candidates;
        if (forced) {
            fill->values[square] = (uint8_t)lowest_value(forced);
            note_placed(fill, square, forced);
        } else {
            blanks[left++] = (uint8_t)square;
        }
    }
    return left;
}

bool fill_singles(const Geometry *geometry, uint8_t *values, bool with_naked, Goal goal) {
    SinglesFill fill = {.geometry = geometry};
    fill.values = values;
    uint8_t blanks[MAX_SQUARES];
    int count = 0;
    for (int square = 0; square < geometry->squares; square++) {
        note_placed(&fill, square, value_bit(values[square]));
        blanks[count] = (uint8_t)square;
        count += !values[square];
    }
    while (!goal_is_met(geometry, values, goal)) {
        int left = fill_once(&fill, blanks, count, with_naked);
        if (left == count)
            return false;
        count = left;
    }
    return true;
}
