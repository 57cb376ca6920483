/* A number for a puzzle that no shuffle changes, by which repeats are told. */
#pragma once

#include "engine/core/grid.h"

/* As Kind.id and Kind.solution_key. */
uint64_t sudoku_id(const Grid *grid);
uint64_t sudoku_solution_key(const Grid *solution);
