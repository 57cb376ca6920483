/* A rating and an effort from a puzzle's steps, for the kinds that have no players' times to follow. */
#pragma once

#include "engine/core/kind.h"

/* A puzzle's grade at a level that is known. Only `with_rating` are its steps taken, for the rest. */
Grade grade_by_steps(Walk *walk, const Grid *givens, Level level, bool with_rating);

/* The squares of the steps' ratings, added up. */
double effort_by_steps(Walk *walk, const Grid *givens);

/* As band_miss() of that, though it takes no more steps than tell that it is over the band, or in one with no top. */
double band_miss_by_steps(Walk *walk, const Grid *givens, EffortBand band);
