/* A placement's cells and the ring of cells around it, fetched once for all the evidence that is weighed. */
#pragma once

#include "model/placement.h"
#include "table/table.h"

typedef struct {
    const Cell *cell; /* NULL if none is stored */
    const Style *style;
} Spot;

typedef struct {
    const Placement *placement; /* borrowed */
    int width;
    Spot *spots;
} Window;

void window_init(Window *window, const Table *table, const Sheet *sheet, const Placement *placement);
void window_clear(Window *window);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Window, window_clear)

/* The cell so many rows and columns from the corner; from -1, which is the ring. */
static inline Spot window_spot(const Window *window, int rows, int columns) {
    return window->spots[(rows + 1) * window->width + columns + 1];
}

/* The same, with `along` measured on the axis and `aside` on the other. */
static inline Spot window_spot_on(const Window *window, Axis axis, int along, int aside) {
    return axis == DOWN ? window_spot(window, along, aside) : window_spot(window, aside, along);
}

Spot window_square(const Window *window, int square);

/* The line drawn between two neighbours on an axis: the heavier of their two borders. */
static inline int line_between(const Style *before, const Style *after, Axis axis) {
    return axis == DOWN ? MAX(before->borders[SIDE_BOTTOM], after->borders[SIDE_TOP])
                        : MAX(before->borders[SIDE_RIGHT], after->borders[SIDE_LEFT]);
}

/* Whether a cell has a border that runs along the axis, as the cells of a ruled grid do and those past it do not. */
static inline bool is_ruled(const Style *style, Axis axis) {
    return axis == DOWN ? style->borders[SIDE_LEFT] || style->borders[SIDE_RIGHT]
                        : style->borders[SIDE_TOP] || style->borders[SIDE_BOTTOM];
}

/* Whether a line stands out from the ordinary one: it is heavier, or as heavy in another colour. */
static inline bool line_stands_out(int line, int ordinary) {
    return line && line != ordinary && (line + 255) >> 8 >= (ordinary + 255) >> 8;
}
