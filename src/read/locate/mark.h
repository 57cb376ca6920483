/* What one cell would mean as a square. That depends on the size: 12 is a value at 16x16 and pencil marks at 9x9. */
#pragma once

#include "table/sheet.h"

typedef enum {
    MARK_EMPTY,
    MARK_BLANK, /* something that stands for a blank: 0, a dot, a dash, a space */
    MARK_VALUE,
    MARK_NOTES,
    MARK_UNREADABLE,
    MARK_UNCALCULATED,
} MarkType;

typedef struct {
    uint8_t type;
    uint8_t value;
    bool is_zero;
    bool is_letter;
    bool is_ordered; /* pencil marks in rising order, as people and solvers write them */
} Mark;

/* `cell` may be NULL. */
Mark mark_read(const Cell *cell, int size);

/* Whether a cell holds one of the ways to type a block. `cell` may be NULL. */
bool mark_is_block(const Cell *cell);
