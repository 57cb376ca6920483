/* A puzzle's level, found in bulk. It agrees with the ladder's single steps, and is quick enough to generate by. */
#pragma once

#include "engine/core/level.h"
#include "engine/latin/logic/bulk_singles.h"
#include "engine/latin/narrowing.h"

/* How far logic has come with a position that has a solution. */
typedef struct {
    Narrower narrower;
    NarrowedGrid grid;
    Level needed;    /* the highest so far; steps below LEVEL_MEDIUM are not told apart */
    int chains_left; /* expert steps that it may still take */
} Progress;

/* A new puzzle that needed more expert steps would be trial and error from end to end. */
enum { MOST_CHAINS_OF_NEW_PUZZLE = 3 };

/* Allows only that many. */
void progress_begin(Progress *progress, const Rules *rules, const uint8_t *values);

/* Takes steps up to `ceiling` until the goal is met. False if they run out. Naked singles are always taken. */
bool progress_advance(Progress *progress, Level ceiling, Goal goal);

/* A beginner's puzzle shows at least so many of its squares. A cage of one square counts as shown. */
int fewest_shown_to_beginner(Shape shape);
int squares_shown(const Rules *rules, const uint8_t *values);

/* The level of a puzzle that has a solution, looking no higher than `ceiling`: beyond that it is LEVEL_EXTREME. */
Level latin_level(const Rules *rules, const uint8_t *values, Level ceiling);

/* The same with only the expert steps that progress_begin() allows. */
Level latin_new_level(const Rules *rules, const uint8_t *values, Level ceiling);
