#include "read/locate/drawn/frames.h"

#include "read/locate/borders.h"
#include "read/locate/ranges.h"

enum { SHORTEST_SIDE = 3, LONGEST_SIDE = 120, BY_FILL = 0 };

typedef struct {
    const Table *table;
    const Sheet *sheet;
    Address corner;
} FrameCorner;

/* Of the line along the top of a cell, or along its left if the axis is DOWN. */
static int weight_along(const FrameCorner *from, Address at, Axis axis) {
    Axis crossing = other_axis(axis);
    const Style *before = style_at(from->table, from->sheet, address_along(at, crossing, -1));
    return line_weight(line_between(before, style_at(from->table, from->sheet, at), crossing));
}

static bool goes_on(const FrameCorner *from, Axis axis, int offset, int weight) {
    Address at = address_along(from->corner, axis, offset);
    if (!address_is_on_sheet(at))
        return false;
    return weight == BY_FILL ? style_at(from->table, from->sheet, at)->fill != 0
                             : weight_along(from, at, axis) >= weight;
}

/* Of no cells, unless lines of this weight begin at the corner. */
static Range frame_of(const FrameCorner *from, int weight) {
    int lengths[AXES] = {0};
    if (!goes_on(from, ACROSS, -1, weight) && !goes_on(from, DOWN, -1, weight))
        for (Axis axis = DOWN; axis < AXES; axis++)
            while (lengths[axis] < LONGEST_SIDE && goes_on(from, axis, lengths[axis], weight))
                lengths[axis]++;
    return range_at(from->corner, lengths[DOWN], lengths[ACROSS]);
}

static int add_frame(Range *frames, int count, Range frame) {
    for (int i = 0; i < count; i++)
        if (range_equal(frames[i], frame))
            return count;
    if (MIN(range_rows(frame), range_columns(frame)) < SHORTEST_SIDE)
        return count;
    frames[count] = frame;
    return count + 1;
}

/* Most drawn cells are like the one before them, which tells at once that no frame begins there. */
static bool may_be_corner(const Table *table, const Sheet *sheet, const Cell *cell) {
    const Style *style = table_style(table, (int)cell->style);
    const Cell *neighbour = left_neighbour(sheet, cell);
    if (!neighbour)
        return style->borders[SIDE_TOP] || style->fill;
    const Style *left = table_style(table, (int)neighbour->style);
    return style->borders[SIDE_TOP] > left->borders[SIDE_TOP] || (style->fill && !left->fill);
}

int frames_from(const Table *table, const Sheet *sheet, const Cell *cell, Range frames[MOST_FRAMES]) {
    if (!may_be_corner(table, sheet, cell))
        return 0;
    FrameCorner from = {table, sheet, cell_address(cell)};
    const Style *own = table_style(table, (int)cell->style);
    const Style *above = style_at(table, sheet, address_along(from.corner, DOWN, -1));
    if (from.corner.row && own->borders[SIDE_LEFT] <= above->borders[SIDE_LEFT] && (!own->fill || above->fill))
        return 0;
    int own_weight = MIN(weight_along(&from, from.corner, DOWN), weight_along(&from, from.corner, ACROSS));
    int count = add_frame(frames, 0, frame_of(&from, 1));
    if (own_weight > 1)
        count = add_frame(frames, count, frame_of(&from, own_weight));
    Range filled = frame_of(&from, BY_FILL);
    /* White may be one of the colours, and cut a side short. */
    int side = MAX(range_rows(filled), range_columns(filled));
    return add_frame(frames, add_frame(frames, count, filled), range_at(from.corner, side, side));
}
