/* The arithmetic of cells and ranges that the locator needs, much of it along either axis. */
#pragma once

#include "model/placement.h"
#include "table/sheet.h"

#include <glib.h>

/* Holds no cell, so that range_around() grows it to just the cells that it is given. */
#define EMPTY_EXTENT ((Range){SHEET_ROWS, SHEET_COLUMNS, -1, -1})

static inline Axis other_axis(Axis axis) {
    return axis == DOWN ? ACROSS : DOWN;
}

/* Its row or its column. */
static inline int address_on_axis(Address address, Axis axis) {
    return axis == DOWN ? address.row : address.column;
}

static inline Address address_along(Address address, Axis axis, int cells) {
    if (axis == DOWN)
        return (Address){address.row + cells, address.column};
    return (Address){address.row, address.column + cells};
}

/* The stored cell just to the left of this one, or NULL. */
static inline const Cell *left_neighbour(const Sheet *sheet, const Cell *cell) {
    if (cell == sheet_begin(sheet))
        return NULL;
    const Cell *previous = cell - 1;
    return previous->row == cell->row && previous->column + 1 == cell->column ? previous : NULL;
}

static inline int range_length(Range range, Axis axis) {
    return axis == DOWN ? range_rows(range) : range_columns(range);
}

/* A row if the axis is DOWN, and otherwise a column. `line` is counted from the corner, and may be outside the range.
 */
static inline Range range_line(Range range, Axis axis, int line) {
    Address corner = address_along(range_corner(range), axis, line);
    return axis == DOWN ? range_at(corner, 1, range_columns(range)) : range_at(corner, range_rows(range), 1);
}

/* Whether it is a square of cells, with no spacers and none merged. */
static inline bool is_compact(const Placement *placement) {
    int size = placement->shape.size;
    return range_equal(placement_range(placement), range_at(placement->corner, size, size));
}

/* Whether both corners of `inner` are in `outer`. */
static inline bool range_encloses(Range outer, Range inner) {
    return range_holds(outer, range_corner(inner)) && range_holds(outer, (Address){inner.bottom, inner.right});
}

/* With the ring of cells around it, which may be off the sheet. */
static inline Range range_with_ring(Range range) {
    return (Range){range.top - 1, range.left - 1, range.bottom + 1, range.right + 1};
}

/* The cells that are in both. If there are none, its bottom is above its top or its right before its left. */
static inline Range range_common(Range a, Range b) {
    return (Range){MAX(a.top, b.top), MAX(a.left, b.left), MIN(a.bottom, b.bottom), MIN(a.right, b.right)};
}
