/* Singles in bulk. It reaches what the ladder's single steps reach, for callers that need no explanation. */
#pragma once

#include "engine/core/rules.h"

/* The squares that a caller wants filled. With none, the goal is the whole grid. */
typedef struct {
    const uint16_t *squares;
    int count;
} Goal;

#define WHOLE_GRID ((Goal){0})

bool goal_is_met(const Rules *rules, const uint8_t *values, Goal goal);

/*
 * Goes by the units alone. Fills hidden singles, and naked ones if asked, in a grid that has a solution. True once the
 * goal is met.
 */
bool fill_singles(const Rules *rules, uint8_t *values, bool with_naked, Goal goal);
