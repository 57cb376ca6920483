/* How hard a puzzle is: the smallest set of techniques that finishes it. */
#pragma once

#include <stdbool.h>

typedef enum {
    LEVEL_BEGINNER,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_EXTREME, /* the ladder cannot finish it; never generated */
    LEVEL_COUNT,
    LEVEL_ANY = LEVEL_COUNT /* in a request: whatever the ladder can finish */
} Level;

/* Whether a puzzle's level is one that a request for `wanted` accepts. */
static inline bool level_meets(Level level, Level wanted) {
    return wanted == LEVEL_ANY ? level != LEVEL_EXTREME : level == wanted;
}

static inline bool needs_more_than_singles(Level level) {
    return level > LEVEL_EASY && level != LEVEL_ANY;
}

/* Indexed by Level, and ended by NULL. */
extern const char *const level_names[LEVEL_COUNT + 1];
