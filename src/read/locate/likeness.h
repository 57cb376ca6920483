/* How well one grid's content suits another's puzzle. The two have the same shape. */
#pragma once

#include "read/locate/pairing_grid.h"

/* Each rating is 0 if the grid does not suit the puzzle in that way, and otherwise the higher the better. */

/* The grid holds only the player's digits. */
int rate_as_entries_only(const PairingGrid *grid, const PairingGrid *puzzle);

/* The grid repeats the puzzle's givens, all but a few, and adds more. */
int rate_as_copy(const PairingGrid *grid, const PairingGrid *puzzle);

/* Whether the grid repeats enough of the puzzle's givens for a label that calls it the answer to be believed. */
bool could_be_answer(const PairingGrid *grid, const PairingGrid *puzzle);

/* Of two puzzles, whether an answer contradicts the first less; or else, whether the first is less played. */
bool is_likelier_puzzle_of(const PairingGrid *answer, const PairingGrid *puzzle, const PairingGrid *other);
