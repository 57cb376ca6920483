/* What the styles of cells draw: the lines between them, and which of those stand out. */
#pragma once

#include "model/placement.h"
#include "table/colour.h"
#include "table/table.h"

/* The style that any cell shows, stored or not. */
static inline const Style *style_at(const Table *table, const Sheet *sheet, Address address) {
    return table_style(table, table_style_number(sheet, address));
}

/* The line drawn between two neighbours on an axis: the heavier of their two borders. */
static inline int line_between(const Style *before, const Style *after, Axis axis) {
    if (axis == DOWN)
        return MAX(before->borders[SIDE_BOTTOM], after->borders[SIDE_TOP]);
    return MAX(before->borders[SIDE_RIGHT], after->borders[SIDE_LEFT]);
}

/* Whether a cell has a border that runs along the axis, as the cells of a ruled grid do and those past it do not. */
static inline bool is_ruled(const Style *style, Axis axis) {
    if (axis == DOWN)
        return style->borders[SIDE_LEFT] || style->borders[SIDE_RIGHT];
    return style->borders[SIDE_TOP] || style->borders[SIDE_BOTTOM];
}

/* Whether a line stands out from the ordinary one: it is heavier, or as heavy in another colour. */
static inline bool line_stands_out(int line, int ordinary) {
    return line && line != ordinary && line_weight(line) >= line_weight(ordinary);
}
