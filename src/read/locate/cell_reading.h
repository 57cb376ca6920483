/* What one cell would mean as a square. That depends on the size: 12 is a value at 16x16 and pencil marks at 9x9. */
#pragma once

#include "table/sheet.h"

typedef enum {
    READ_AS_EMPTY,
    READ_AS_BLANK, /* something that stands for a blank: 0, a dot, a dash, a space */
    READ_AS_VALUE,
    READ_AS_NOTES,
    READ_AS_UNREADABLE,
    READ_AS_UNCALCULATED,
} CellReadingType;

typedef struct {
    uint8_t type;
    uint8_t value;
    bool is_zero;
    bool is_letter;
    bool is_ordered; /* pencil marks in rising order, as people and solvers write them */
} CellReading;

/* `cell` may be NULL. */
CellReading cell_reading_of(const Cell *cell, int size);

static inline bool is_read_as_blank(CellReading reading) {
    return reading.type == READ_AS_EMPTY || reading.type == READ_AS_BLANK;
}

static inline bool is_read_as_unknown(CellReading reading) {
    return reading.type == READ_AS_UNREADABLE || reading.type == READ_AS_UNCALCULATED;
}

/* Whether a cell holds one of the ways to type a block. `cell` may be NULL. */
bool cell_is_block(const Cell *cell);

/* Whether a cell holds what only a play sheet takes for a note: `?`, or a strike such as -13. `cell` may be NULL. */
bool cell_is_play_note(const Cell *cell);

/* Whether they hold the same, typed or calculated. */
bool cells_are_alike(const Cell *a, const Cell *b);
