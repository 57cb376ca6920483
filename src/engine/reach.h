/* How many clues puzzles can be made with. Far more can exist than a search finds, so this tries. */
#pragma once

#include "engine/core/request.h"

/*
 * The number of clues nearest to a request's own for which several hasty searches all succeed, so that a full one is
 * as good as sure to. 0 if there is none. `solution` is the grid to mask, or NULL.
 */
int reach_nearest_clues(const Request *request, const Grid *solution);

/* How many clues a new puzzle gets when the request names no number and no pattern; likewise 0. */
int reach_usual_clues(const Request *request);
