/* A puzzle's level, rating and techniques. */
#pragma once

#include "engine/core/kind.h"
#include "engine/core/rules.h"
#include "engine/sudoku/sizes.h"

/* The fewest givens of a 4x4 of these levels. With fewer still it is medium. */
enum { SMALLEST_BEGINNER_CLUES = 10, SMALLEST_EASY_CLUES = 7 };

/* At other sizes, a beginner's puzzle shows at least half of its squares. */
static inline int fewest_beginner_clues(int squares) {
    return (squares + 1) / 2;
}

/* What a new easy one shows: 36 at 9x9. */
static inline int usual_easy_clues(int squares) {
    enum { EASY_NINTHS = 4 };
    return squares * EASY_NINTHS / 9;
}

/* The level of a puzzle that has one solution, looking no higher than `ceiling`: beyond that it is LEVEL_EXTREME. */
Level sudoku_level(const Rules *rules, const Grid *givens, Level ceiling);

/* Whether such a puzzle has the level asked for, or for LEVEL_ANY one that the ladder can finish. */
bool sudoku_has_level(const Rules *rules, const Grid *givens, Level wanted);

/* As Kind.grade. */
Grade sudoku_grade(const Grid *givens, bool with_rating);
