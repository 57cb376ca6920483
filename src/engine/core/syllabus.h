/* What a kind's ladder tells about its techniques, so that puzzles can be made for one of them. */
#pragma once

#include "engine/core/kind.h"

typedef struct {
    Level level; /* LEVEL_EXTREME if the shape does not have it */
    int rating;  /* within a level, the ladder tries the lower first */
} TechniqueFacts;

struct Syllabus {
    TechniqueFacts (*facts)(Shape shape, int technique);
};
