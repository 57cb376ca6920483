/* A placement's score: the sum of its evidence, in roughly natural-log odds of being a grid. */
#pragma once

#include "read/locate/evidence.h"

/* Without its solutions, which cost too much to count for every placement. */
double score_of(const Evidence *evidence, const Placement *placement);

/* What a result of quick_count() adds to that. */
double score_for_solutions(int solutions);

/* The least that a grid with so many solutions must score. */
double score_needed(const Evidence *evidence, int solutions);
