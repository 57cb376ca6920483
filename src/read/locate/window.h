/* A placement's cells and the ring of cells around it, fetched once for all the evidence that is weighed. */
#pragma once

#include "model/placement.h"
#include "table/table.h"

typedef struct {
    const Cell *cell; /* NULL if none is stored */
    const Style *style;
} StyledCell;

typedef struct {
    const Placement *placement; /* borrowed */
    int width;
    StyledCell *cells;
} Window;

void window_init(Window *window, const Table *table, const Sheet *sheet, const Placement *placement);
void window_clear(Window *window);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Window, window_clear)

/* The cell so many rows and columns from the corner; from -1, which is the ring. */
static inline StyledCell window_cell(const Window *window, int rows, int columns) {
    return window->cells[(rows + 1) * window->width + columns + 1];
}

/* The same, with `along` measured on the axis and `aside` on the other. */
static inline StyledCell window_cell_on(const Window *window, Axis axis, int along, int aside) {
    return axis == DOWN ? window_cell(window, along, aside) : window_cell(window, aside, along);
}

StyledCell window_square(const Window *window, int square);
