/* Puzzles under any rules, made by hiding squares of a finished grid for as long as logic finds them again. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/request.h"
#include "engine/core/rules.h"

/* As Kind.resolve, for the kinds whose only clues are givens. `hardest` is the highest level that the size has. */
Refusal givens_resolve(Request *request, Level hardest);

/* Whether a puzzle is of the sort that its kind wants. */
typedef bool PuzzleTest(const Request *request, const Grid *givens);

/* Makes `puzzle->solution`, with any marks, and its rules. False if this attempt failed. */
typedef bool SolutionMaker(Shape shape, Random *random, Grid *solution, Rules *rules);

/* One for the shapes that have no marks. */
SolutionMaker fill_blank_grid;

/* As Kind.generate and Kind.mask. `test` may be NULL. */
bool givens_generate(const Request *request, SolutionMaker *make, PuzzleTest *test, Random *random, Puzzle *puzzle);
Masking givens_mask(const Request *request, PuzzleTest *test, Random *random, Puzzle *puzzle);

/* Masks a grid that has its own cages or signs. Those may settle the level, which then only matters if it was named. */
Masking givens_mask_clued(const Request *request, Random *random, Puzzle *puzzle);
