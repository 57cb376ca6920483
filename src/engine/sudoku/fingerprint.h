/* A number for a puzzle that no shuffle changes, by which repeats are told. */
#pragma once

#include "engine/core/grid.h"

/* As Kind.id. */
uint64_t sudoku_id(const Grid *grid);
