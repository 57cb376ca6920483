/*
 * A search of five overlapping grids for a technique would be twenty times as slow as one of a single grid. So the
 * middle grid is made alone, and the others are made to wait for it.
 */
#pragma once

#include "engine/core/random.h"
#include "engine/core/request.h"

bool middle_grid_comes_first(const Request *request);

/* The same request, for the middle grid alone. */
Request middle_grid_request(const Request *request);

/* A grid whose shared box is all but given would not wait for the middle one, and would have to be given whole. */
bool middle_grid_has_open_corners(const Grid *givens);

/* Sets it in the whole shape, with a solution for the other grids and no givens in them. */
bool middle_grid_surround(const Puzzle *middle, Shape shape, Random *random, Puzzle *puzzle);

/* Whether so much of the whole is given that most of the other grids cannot have waited. */
bool middle_grid_leaves_too_little(const Grid *givens);
