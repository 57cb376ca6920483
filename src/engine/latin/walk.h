/* What hints need: the steps from a player's position, and the candidates in it. */
#pragma once

#include "engine/core/step.h"

/* As the same members of Kind. */
void latin_walk(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener, void *data);
void latin_candidates(const Grid *position, Candidates *candidates);

/* The same steps in less time, with nothing in Step.follows_eliminations. */
void latin_walk_to_measure(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener,
                           void *data);
