/* The conditions for a Sudoku that no score makes up for. */
#pragma once

#include "read/locate/evidence.h"

bool meets_requirements(const Evidence *evidence);
