/* A Doppelblock's level, rating, techniques and effort. */
#pragma once

#include "engine/core/kind.h"

/* As the same members of Kind. */
Grade doppelblock_grade(const Grid *givens, bool with_rating);
double doppelblock_effort(const Grid *givens, const Grid *solution, int rating);
