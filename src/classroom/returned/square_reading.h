/* What a cell of a returned sheet holds as a square. `check` reads it in the same way. */
#pragma once

#include "classroom/class_key.h"
#include "table/table.h"

typedef struct {
    uint8_t value; /* 0 for none */
    bool is_unreadable;
    bool is_pencilled;
    bool is_letter; /* for a value from 10 on */
} SquareReading;

/* In the task's symbols, or by their numbers. `cell` may be NULL. */
SquareReading square_reading_of(const Cell *cell, const Style *style, const Task *task);
