/* A grid with its verdict. */
#pragma once

#include "engine/core/verdict.h"
#include "model/located_grid.h"

typedef struct {
    LocatedGrid located; /* first, so that a JudgedGrid is also a LocatedGrid */
    Verdict verdict;
} JudgedGrid;
