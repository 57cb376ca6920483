/* Singles in bulk. It reaches what the ladder's single steps reach, for callers that need no explanation. */
#pragma once

#include "engine/sudoku/geometry.h"

/* The squares that a caller wants filled. With none, the goal is the whole grid. */
typedef struct {
    const uint8_t *squares;
    int count;
} Goal;

#define WHOLE_GRID ((Goal){0})

bool goal_is_met(const Geometry *geometry, const uint8_t *values, Goal goal);

/* Fills hidden singles, and naked ones if asked, in a grid that has a solution. True once the goal is met. */
bool fill_singles(const Geometry *geometry, uint8_t *values, bool with_naked, Goal goal);
