/* What a cell of a returned sheet holds as a square. `check` reads it in the same way. */
#pragma once

#include "engine/core/grid.h"
#include "table/table.h"

typedef struct {
    uint8_t value; /* 0 for none */
    bool is_unreadable;
    bool is_letter; /* for a value from 10 on */
} SquareReading;

/* `cell` may be NULL. */
SquareReading square_reading_of(const Cell *cell, const Style *style, Shape shape);
