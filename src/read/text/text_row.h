/* The squares of one line of text, such as `|..9|..7|..1|`, `5 3 0 0 7 0 0 0 0` or `[16, 2, 0, ...]`. */
#pragma once

#include "engine/core/grid.h"

typedef struct {
    int count; /* of squares; 0 for a rule or an empty line; -1 if there are more than any grid has */
    int highest;
    int box_columns; /* squares before its first inner bar, or 0 */
    int strange;     /* characters that are neither squares nor decoration */
    uint8_t values[MAX_SQUARES];
} TextRow;

/* `blank` is a dash or underscore that the rows before used for blanks, so that a run of it is no rule; or 0. */
void text_row_read(const char *line, char blank, TextRow *row);
