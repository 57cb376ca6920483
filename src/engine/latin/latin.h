/* The members of Kind that serve any rules. A kind adds its name, its shapes, its line and its generator. */
#pragma once

#include "engine/core/conflicts.h"
#include "engine/core/kind.h"
#include "engine/latin/logic/ladder.h"
#include "engine/latin/shuffle.h"
#include "engine/latin/solver.h"
#include "engine/latin/syllabus.h"
#include "engine/latin/walk.h"

Grade latin_grade(const Grid *givens, bool with_rating);
double latin_effort(const Grid *givens, const Grid *solution, int rating);

/* As band_miss(), for the request's band; 0 if it has none. */
double latin_effort_miss(const Request *request, const Puzzle *puzzle);

#define LATIN_KIND_MEMBERS                                                                                        \
    .technique_names = technique_names, .largest_size_with_few_ids = 4, .count_solutions = latin_count_solutions, \
    .conflicts = conflicts_of, .grade = latin_grade, .effort = latin_effort, .walk = latin_walk,                  \
    .syllabus = &latin_syllabus, .candidates = latin_candidates, .shuffle = latin_shuffle, .id = latin_id,        \
    .solution_key = latin_solution_key
