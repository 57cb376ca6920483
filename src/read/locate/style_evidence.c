#include "read/locate/style_evidence.h"

#include "read/locate/cell_reading.h"
#include "read/locate/ranges.h"

/* A side counts as bounded once a cue holds along this much of it. */
#define MOST 0.7

/* The two cells that meet where square number `line` begins on an axis, in the row or column `aside`. */
static void neighbours(const Window *window, Axis axis, int line, int aside, Spot *before, Spot *after) {
    const Placement *placement = window->placement;
    int along =
        line < placement->shape.size ? placement_offset(placement, axis, line) : placement_length(placement, axis);
    aside = placement_offset(placement, other_axis(axis), aside);
    *before = window_spot_on(window, axis, along - 1, aside);
    *after = window_spot_on(window, axis, along, aside);
}

/* The line between most squares of a box, by a running majority vote. */
static int ordinary_line(const Window *window) {
    int size = window->placement->shape.size;
    int leader = 0;
    int lead = 0;
    for (Axis axis = DOWN; axis < AXES; axis++) {
        for (int line = 1; line < size; line++) {
            for (int aside = 0; line % placement_box(window->placement, axis) && aside < size; aside++) {
                Spot before;
                Spot after;
                neighbours(window, axis, line, aside, &before, &after);
                int drawn = line_between(before.style, after.style, axis);
                leader = lead ? leader : drawn;
                lead += drawn == leader ? 1 : -1;
            }
        }
    }
    return leader;
}

/* How much more often a special line, or a change of shade, comes between boxes than inside them. */
static double weigh_boxes(const Window *window, Axis axis, int ordinary) {
    const Placement *placement = window->placement;
    int size = placement->shape.size;
    int seen[2] = {0};
    int lines[2] = {0};
    int shades[2] = {0};
    for (int line = 1; line < size; line++) {
        int between = line % placement_box(placement, axis) == 0;
        for (int aside = 0; aside < size; aside++) {
            Spot before;
            Spot after;
            neighbours(window, axis, line, aside, &before, &after);
            bool is_spacer =
                between && placement->gap[axis] && is_ruled(after.style, axis) != is_ruled(before.style, axis);
            seen[between]++;
            lines[between] += is_spacer || line_stands_out(line_between(before.style, after.style, axis), ordinary);
            shades[between] += before.style->fill != after.style->fill;
        }
    }
    double by_lines = (double)lines[1] / seen[1] - (double)lines[0] / seen[0];
    double by_shade = (double)shades[1] / seen[1] - (double)shades[0] / seen[0];
    return MAX(MAX(by_lines, by_shade), 0);
}

static bool spacers_hold_digits(const Window *window, Axis axis) {
    const Placement *placement = window->placement;
    int box = placement_box(placement, axis);
    for (int line = box; placement->gap[axis] && line < placement->shape.size; line += box)
        for (int aside = 0; aside < placement_length(placement, other_axis(axis)); aside++) {
            CellReading mark = cell_reading_of(
                window_spot_on(window, axis, placement_offset(placement, axis, line) - 1, aside).cell, MAX_SIZE);
            if (mark.value || mark.is_zero)
                return true;
        }
    return false;
}

/* Counts of the squares along one side for which each cue holds. */
typedef struct {
    int drawn, outlined, ruled, ruling_ends, shade_ends, content_ends, counting, strays;
    int shades_outside;          /* changes of shade among the cells just outside */
    int box_lines, box_lines_on; /* that reach the side, and that run on past it */
} Cues;

static Cues read_side(const Window *window, Axis axis, bool is_far, int ordinary) {
    int size = window->placement->shape.size;
    Cues cues = {0};
    int expected = -1;
    Spot last_inside = {0};
    Spot last_outside = {0};
    for (int aside = 0; aside < size; aside++) {
        Spot before;
        Spot after;
        neighbours(window, axis, is_far ? size : 0, aside, &before, &after);
        Spot inside = is_far ? before : after;
        Spot outside = is_far ? after : before;
        int line = line_between(before.style, after.style, axis);
        CellReading mark = cell_reading_of(outside.cell, MAX_SIZE);
        bool is_digit = mark.value && mark.value <= size && (!mark.is_letter || size > 9);
        bool is_label = mark.type == READ_AS_UNREADABLE || (!is_digit && mark.type > READ_AS_BLANK);
        cues.drawn += line != 0;
        cues.outlined += line_stands_out(line, ordinary);
        cues.ruled += is_ruled(inside.style, axis);
        cues.ruling_ends += is_ruled(inside.style, axis) && !is_ruled(outside.style, axis);
        cues.shade_ends += inside.style->fill != outside.style->fill;
        cues.content_ends += is_label || (inside.cell && (!outside.cell || outside.cell->type == CELL_OWN));
        cues.counting += (mark.value || mark.is_zero) && mark.value == expected;
        /* A formula beside a grid counts or sums it. */
        cues.strays += is_digit && (!outside.cell->is_formula || (inside.cell && inside.cell->is_formula));
        cues.shades_outside += aside && last_outside.style->fill != outside.style->fill;
        if (aside && aside % placement_box(window->placement, other_axis(axis)) == 0) {
            cues.box_lines +=
                line_stands_out(line_between(last_inside.style, inside.style, other_axis(axis)), ordinary);
            cues.box_lines_on +=
                line_stands_out(line_between(last_outside.style, outside.style, other_axis(axis)), ordinary);
        }
        expected = mark.value + 1;
        last_inside = inside;
        last_outside = outside;
    }
    return cues;
}

/* Returns how many squares along the side are ruled. */
static int weigh_side(const Window *window, Axis axis, bool is_far, int ordinary, StyleEvidence *drawing) {
    double size = window->placement->shape.size;
    Cues cues = read_side(window, axis, is_far, ordinary);
    Address corner = window->placement->corner;
    double ends = MAX(cues.shade_ends, cues.content_ends) / size;
    double ruling_ends = cues.ruled >= 2 && cues.drawn * 2 >= size ? (double)cues.ruling_ends / cues.ruled : 0;
    ends = MAX(ends, ruling_ends);
    /* On ruled paper only the box lines stop. Of chequered boxes, only some differ from the ground. */
    if ((size >= 9 && cues.outlined >= MOST * size && cues.box_lines && !cues.box_lines_on) ||
        (drawing->boxes >= MOST && cues.shade_ends * 3 >= size && !cues.shades_outside))
        ends = MAX(ends, MOST);
    if (cues.counting == size - 1)
        ends = 1;
    if (!is_far && (axis == DOWN ? corner.row : corner.column) == 0)
        ends = MAX(ends, MOST);
    double closed = MAX(ends, cues.outlined / size);
    drawing->free_sides += ends >= MOST;
    drawing->framed_sides += MAX(ruling_ends, cues.outlined / size) >= MOST;
    if (!is_far)
        drawing->begins[axis] = ends >= MOST || (!cues.ruled && !cues.strays && drawing->boxes < MOST);
    drawing->closed_sides += closed >= MOST;
    drawing->outline += closed >= MOST ? closed / SIDES : 0;
    drawing->stray_digits += closed >= MOST ? 0 : cues.strays;
    return cues.ruled;
}

StyleEvidence style_evidence_weigh(const Window *window) {
    StyleEvidence drawing = {.has_spacer_content =
                                 spacers_hold_digits(window, DOWN) || spacers_hold_digits(window, ACROSS)};
    int ordinary = ordinary_line(window);
    double down = weigh_boxes(window, DOWN, ordinary);
    double across = weigh_boxes(window, ACROSS, ordinary);
    /* Bands alone, as in any striped table, are no boxes. */
    drawing.boxes = MIN((down + across) / 2, 2 * MIN(down, across));
    for (Axis axis = DOWN; axis < AXES; axis++) {
        int near = weigh_side(window, axis, false, ordinary, &drawing);
        int far = weigh_side(window, axis, true, ordinary, &drawing);
        drawing.is_lopsided |= !MIN(near, far) && MAX(near, far) * 2 >= window->placement->shape.size;
    }
    return drawing;
}
