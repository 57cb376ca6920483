#include "engine/doppelblock/level.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/candidate_grid.h"

LineStrength line_strength_for(Level level) {
    if (level == LEVEL_BEGINNER)
        return STRENGTH_SETS;
    return level == LEVEL_EASY ? STRENGTH_PAIRS : STRENGTH_COMPLETE;
}

/* Eliminates each candidate of a square that leads to a dead end. False if none does. */
static bool eliminate_dead_ends(CandidateGrid *grid, int square, int rounds) {
    bool has_eliminated = false;
    unsigned untried = grid->candidates[square];
    while (untried && !is_one_bit(grid->candidates[square])) {
        int value = take_bit(&untried) + 1;
        CandidateGrid outcome;
        if (candidate_grid_suppose(grid, square, value, rounds, &outcome) == NO_LINE)
            continue;
        grid->candidates[square] &= (uint16_t)~value_bit(value);
        candidate_grid_narrow(grid, STRENGTH_COMPLETE, square, ANY_ROUNDS);
        untried &= grid->candidates[square];
        has_eliminated = true;
    }
    return has_eliminated;
}

static void narrow_by_what_ifs(CandidateGrid *grid, int rounds) {
    int squares = shape_squares(grid->puzzle->shape);
    int idle = 0; /* squares looked at since the last elimination */
    for (int square = 0; idle < squares; square = (square + 1) % squares)
        idle = eliminate_dead_ends(grid, square, rounds) ? 0 : idle + 1;
}

Level doppelblock_level(const Grid *puzzle, Level ceiling, LineCache *cache) {
    CandidateGrid grid;
    candidate_grid_init(&grid, puzzle, cache);
    for (Level level = LEVEL_BEGINNER; level <= ceiling && level <= LEVEL_EXPERT; level++) {
        if (level <= LEVEL_MEDIUM)
            candidate_grid_narrow(&grid, line_strength_for(level), ALL_LINES, ANY_ROUNDS);
        else
            narrow_by_what_ifs(&grid, level == LEVEL_HARD ? SHORT_WHAT_IF_ROUNDS : ANY_ROUNDS);
        if (!candidate_grid_surplus(&grid))
            return level;
    }
    return LEVEL_EXTREME;
}
