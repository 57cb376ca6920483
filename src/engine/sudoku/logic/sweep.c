#include "engine/sudoku/logic/sweep.h"

#include "engine/core/bits.h"

#include <string.h>

typedef struct {
    const Geometry *geometry;
    uint8_t *values;
    uint16_t placed[MAX_UNITS];
} Sweep;

bool goal_is_met(const Geometry *geometry, const uint8_t *values, Goal goal) {
    for (int i = 0; i < goal.count; i++)
        if (!values[goal.squares[i]])
            return false;
    return goal.count || !memchr(values, 0, (size_t)geometry->squares);
}

static inline unsigned options_at(const Sweep *sweep, int square) {
    const uint8_t *units = sweep->geometry->unit_of[square];
    return sweep->geometry->all &
           ~(unsigned)(sweep->placed[units[0]] | sweep->placed[units[1]] | sweep->placed[units[2]]);
}

static inline void note_placed(Sweep *sweep, int square, unsigned bit) {
    for (int type = 0; type < UNIT_TYPES; type++)
        sweep->placed[sweep->geometry->unit_of[square][type]] |= (uint16_t)bit;
}

/* One pass over the blanks, which drops those it fills from the list. Returns how many are left. */
static int sweep_once(Sweep *sweep, uint8_t *blanks, int count, bool naked) {
    uint16_t twice[MAX_UNITS] = {0};
    uint16_t once[MAX_UNITS] = {0};
    for (int i = 0; i < count; i++) {
        uint16_t options = (uint16_t)options_at(sweep, blanks[i]);
        for (int type = 0; type < UNIT_TYPES; type++) {
            int unit = sweep->geometry->unit_of[blanks[i]][type];
            twice[unit] |= once[unit] & options;
            once[unit] |= options;
        }
    }
    int left = 0;
    for (int i = 0; i < count; i++) {
        int square = blanks[i];
        const uint8_t *units = sweep->geometry->unit_of[square];
        unsigned options = options_at(sweep, square);
        unsigned forced = options & ~(unsigned)(twice[units[0]] & twice[units[1]] & twice[units[2]]);
        if (naked && is_one_bit(options))
            forced = options;
        if (forced) {
            sweep->values[square] = (uint8_t)lowest_value(forced);
            note_placed(sweep, square, forced);
        } else {
            blanks[left++] = (uint8_t)square;
        }
    }
    return left;
}

bool sweep_singles(const Geometry *geometry, uint8_t *values, bool naked, Goal goal) {
    Sweep sweep = {.geometry = geometry};
    sweep.values = values;
    uint8_t blanks[MAX_SQUARES];
    int count = 0;
    for (int square = 0; square < geometry->squares; square++) {
        note_placed(&sweep, square, value_bit(values[square]));
        blanks[count] = (uint8_t)square;
        count += !values[square];
    }
    while (!goal_is_met(geometry, values, goal)) {
        int left = sweep_once(&sweep, blanks, count, naked);
        if (left == count)
            return false;
        count = left;
    }
    return true;
}
