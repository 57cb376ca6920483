#include "workbook/live/squares_view.h"

#include "workbook/legal_text.h"

#include <string.h>

/* Adds to `is_square`, for so many cells from a grid's corner, and returns the line of squares that they are in. */
static const char *line_at(const Placement *placement, StringPool *pool, Axis axis, const char *cells, int label_lines,
                           const char **is_square) {
    int span = placement->span[axis];
    int gap = placement->gap[axis];
    if (gap) {
        int box_pitch = placement_offset(placement, axis, placement_box(placement, axis));
        *is_square = pool_printf(pool, "%s(MOD(%s,%d)<%d)*", *is_square, cells, box_pitch, box_pitch - gap);
        cells = pool_printf(pool, "(%s-INT(%s/%d)*%d)", cells, cells, box_pitch, gap);
    }
    if (span == 1)
        return cells;
    int past_first = span - (placement->inset[axis] - label_lines);
    *is_square = pool_printf(pool, "%s(MOD(%s+%d,%d)<=%d)*", *is_square, cells, past_first, span, label_lines);
    return pool_printf(pool, "INT(%s/%d)", cells, span);
}

static SquaresView view_at(const Placement *placement, StringPool *pool, const char *down, const char *across,
                           int label_rows) {
    int side = shape_side(placement->shape);
    SquaresView view = {.is_square = ""};
    if (placement->layout == LAYOUT_ROW) {
        view.row = pool_printf(pool, "INT(%s/%d)", across, side);
        view.column = pool_printf(pool, "MOD(%s,%d)", across, side);
    } else {
        view.row = line_at(placement, pool, DOWN, down, label_rows, &view.is_square);
        view.column = line_at(placement, pool, ACROSS, across, 0, &view.is_square);
    }
    view.number = pool_printf(pool, "(%s*%d+%s+1)", view.row, side, view.column);
    return view;
}

/* The same cells of the grid that the rule's own cell is in. */
static const char *in_own_grid(const LiveGrid *live, StringPool *pool, Range range) {
    A1 reference = range_reference(range, FIXED);
    if (!live->repeats)
        return g_string_chunk_insert(pool, reference.text);
    return pool_printf(pool, "OFFSET(%s,INT(%s/%d)*%d,0)", reference.text, live_distance(live, pool, DOWN), live->pitch,
                       live->pitch);
}

const char *squares_view_helper(const LiveGrid *live, StringPool *pool, Helper helper) {
    return in_own_grid(live, pool, range_at(helper_cell(live, helper), 1, 1));
}

static void read_from_helper(SquaresView *view, StringPool *pool, const char *values) {
    view->text = pool_printf(pool, "MID(%s,%s,1)", values, view->number);
    view->value = pool_printf(pool, "(%s*1)", view->text);
}

/* Through the helper row, arrays have one element for each square, however many cells it has. */
SquaresView squares_view_of_all(const LiveGrid *live, StringPool *pool, bool is_for_rule) {
    bool is_helped = helper_row_has_values(live);
    Placement placement = live->placement;
    if (is_helped)
        placement = placement_plain(LAYOUT_GRID, placement.shape, placement.corner);
    Anchoring anchoring = is_for_rule ? FIXED : RELATIVE;
    A1 cells = range_reference(placement_range(&placement), anchoring);
    SquaresView view = view_at(&placement, pool, pool_printf(pool, "(ROW(%s)-MIN(ROW(%s)))", cells.text, cells.text),
                               pool_printf(pool, "(COLUMN(%s)-MIN(COLUMN(%s)))", cells.text, cells.text), 0);
    Range source = is_helped ? range_at(helper_cell(live, HELPER_VALUES), 1, 1) : placement_range(&placement);
    const char *reference =
        is_for_rule ? in_own_grid(live, pool, source) : g_string_chunk_insert(pool, range_name(source).text);
    if (is_helped) {
        read_from_helper(&view, pool, reference);
    } else {
        view.text = live_text(live, pool, reference);
        view.value = live_value(live, pool, reference);
    }
    return view;
}

SquaresView squares_view_of_own(const LiveGrid *live, StringPool *pool) {
    const Placement *placement = &live->placement;
    bool is_helped = helper_row_has_values(live);
    const char *down = live_row_in_grid(live, pool);
    int label_rows = is_helped && placement->inset[DOWN];
    SquaresView view = view_at(placement, pool, down, live_distance(live, pool, ACROSS), label_rows);
    if (live->repeats)
        view.is_square = pool_printf(pool, "%s(%s<%d)*", view.is_square, down, placement_length(placement, DOWN));
    if (is_helped) {
        read_from_helper(&view, pool, squares_view_helper(live, pool, HELPER_VALUES));
    } else {
        view.text = live_text(live, pool, live_own_cell(live, pool));
        view.value = live_value(live, pool, live_own_cell(live, pool));
    }
    return view;
}

/* A conditional format takes no array constant, so the table is a text. Its first character serves number 0. */
const char *squares_view_look_up(const SquaresView *view, StringPool *pool, Shape shape, const int *table,
                                 int otherwise) {
    int side = shape_side(shape);
    g_autoptr(GString) text = g_string_new("");
    for (int number = 0; number <= side * side; number++) {
        int square = number ? shape_square_at(shape, (number - 1) / side, (number - 1) % side) : NO_SQUARE;
        if (number && number % LONGEST_QUOTED_TEXT == 0)
            g_string_append(text, "\"&\"");
        g_string_append_c(text, (char)('0' + (square == NO_SQUARE ? otherwise : table[square])));
    }
    return pool_printf(pool, "(CODE(MID(\"%s\",%s%s+1,1))-%d)", text->str, view->is_square, view->number, '0');
}
