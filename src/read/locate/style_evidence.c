#include "read/locate/style_evidence.h"

#include "read/locate/borders.h"
#include "read/locate/cell_reading.h"
#include "read/locate/ranges.h"
#include "read/thresholds.h"

/* A side counts as bounded once a sign of its end holds along this much of it. */
#define MOST_OF_SIDE 0.7

/* Bands alone, as in any striped table, are no boxes: they count for at most so many times the weaker axis. */
#define MOST_TIMES_WEAKER_AXIS 2

enum { FEWEST_RULED_SQUARES = 2 };

/* Of a side of chequered boxes, where only some differ from the ground. */
static const Fraction FEWEST_CHEQUERED = {1, 3};

/* The two cells that meet at a line between squares. */
typedef struct {
    StyledCell before, after;
} CellPair;

/* Those where square number `line` begins on an axis, in the row or column `aside`. */
static inline CellPair cells_at_line(const Window *window, Axis axis, int line, int aside) {
    const Placement *placement = window->placement;
    int along =
        line < placement->shape.size ? placement_offset(placement, axis, line) : placement_length(placement, axis);
    aside = placement_offset(placement, other_axis(axis), aside);
    return (CellPair){window_cell_on(window, axis, along - 1, aside), window_cell_on(window, axis, along, aside)};
}

static int line_in(CellPair pair, Axis axis) {
    return line_between(pair.before.style, pair.after.style, axis);
}

/* The line between most squares of a box, by a running majority vote. */
static int ordinary_line(const Window *window) {
    int size = window->placement->shape.size;
    int leader = 0;
    int lead = 0;
    for (Axis axis = DOWN; axis < AXES; axis++) {
        for (int line = 1; line < size; line++) {
            if (line % placement_box(window->placement, axis) == 0)
                continue;
            for (int aside = 0; aside < size; aside++) {
                int drawn = line_in(cells_at_line(window, axis, line, aside), axis);
                if (!lead)
                    leader = drawn;
                lead += drawn == leader ? 1 : -1;
            }
        }
    }
    return leader;
}

/* Counts of pairs of neighbouring squares. */
typedef struct {
    int all, with_special_line, with_change_of_shade;
} PairCounts;

/* How much more often a special line, or a change of shade, comes between boxes than inside them. */
static double clarity_of_boxes(const Window *window, Axis axis, int ordinary) {
    const Placement *placement = window->placement;
    PairCounts between = {0};
    PairCounts inside = {0};
    for (int line = 1; line < placement->shape.size; line++) {
        bool is_between = line % placement_box(placement, axis) == 0;
        PairCounts *counts = is_between ? &between : &inside;
        for (int aside = 0; aside < placement->shape.size; aside++) {
            CellPair pair = cells_at_line(window, axis, line, aside);
            bool is_spacer = is_between && placement->gap[axis] &&
                             is_ruled(pair.after.style, axis) != is_ruled(pair.before.style, axis);
            counts->all++;
            counts->with_special_line += is_spacer || line_stands_out(line_in(pair, axis), ordinary);
            counts->with_change_of_shade += pair.before.style->fill != pair.after.style->fill;
        }
    }
    double by_lines = (double)between.with_special_line / between.all - (double)inside.with_special_line / inside.all;
    double by_shade =
        (double)between.with_change_of_shade / between.all - (double)inside.with_change_of_shade / inside.all;
    return MAX(MAX(by_lines, by_shade), 0);
}

static bool spacers_hold_digits(const Window *window, Axis axis) {
    const Placement *placement = window->placement;
    if (!placement->gap[axis])
        return false;
    int box = placement_box(placement, axis);
    for (int line = box; line < placement->shape.size; line += box) {
        int spacer = placement_offset(placement, axis, line) - 1;
        for (int aside = 0; aside < placement_length(placement, other_axis(axis)); aside++) {
            CellReading reading = cell_reading_of(window_cell_on(window, axis, spacer, aside).cell, MAX_SIZE);
            if (reading.value || reading.is_zero)
                return true;
        }
    }
    return false;
}

/* Counts of the squares along one side of a window. */
typedef struct {
    int drawn, outlined;         /* with any line outside, and with one that stands out */
    int ruled, ruling_ends;      /* that are ruled, and those of them whose outer neighbour is not */
    int shade_ends;              /* whose outer neighbour has another fill */
    int content_ends;            /* whose outer neighbour is a label, or is not stored as they are */
    int counting;                /* whose outer neighbour is one more than the last, as in a header */
    int strays;                  /* whose outer neighbour is a digit */
    int shades_outside;          /* changes of shade among the outer neighbours */
    int box_lines, box_lines_on; /* that reach the side, and that run on past it */
} SideCounts;

static void count_styles(SideCounts *counts, const Style *inside, const Style *outside, Axis axis) {
    counts->ruled += is_ruled(inside, axis);
    counts->ruling_ends += is_ruled(inside, axis) && !is_ruled(outside, axis);
    counts->shade_ends += inside->fill != outside->fill;
}

/* `reading` is that of the cell outside. Either cell may be NULL. */
static void count_contents(SideCounts *counts, const Cell *inside, const Cell *outside, CellReading reading, int size) {
    if (!outside) {
        counts->content_ends += inside != NULL;
        return;
    }
    bool is_digit = reading.value && reading.value <= size && (!reading.is_letter || size > HIGHEST_DIGIT);
    bool is_label = !is_digit && !is_read_as_blank(reading);
    counts->content_ends += is_label || (inside && outside->type == CELL_OWN);
    /* A formula beside a grid counts or sums it. */
    counts->strays += is_digit && (!outside->is_formula || (inside && inside->is_formula));
}

static SideCounts count_side(const Window *window, Axis axis, bool is_far, int ordinary) {
    int size = window->placement->shape.size;
    Axis along_side = other_axis(axis);
    SideCounts counts = {0};
    int next_in_count = -1;
    StyledCell last_inside = {0};
    StyledCell last_outside = {0};
    for (int aside = 0; aside < size; aside++) {
        CellPair pair = cells_at_line(window, axis, is_far ? size : 0, aside);
        StyledCell inside = is_far ? pair.before : pair.after;
        StyledCell outside = is_far ? pair.after : pair.before;
        int line = line_in(pair, axis);
        CellReading reading = cell_reading_of(outside.cell, MAX_SIZE);
        counts.drawn += line != 0;
        counts.outlined += line_stands_out(line, ordinary);
        count_styles(&counts, inside.style, outside.style, axis);
        count_contents(&counts, inside.cell, outside.cell, reading, size);
        counts.counting += (reading.value || reading.is_zero) && reading.value == next_in_count;
        counts.shades_outside += aside && last_outside.style->fill != outside.style->fill;
        if (aside && aside % placement_box(window->placement, along_side) == 0) {
            counts.box_lines += line_stands_out(line_between(last_inside.style, inside.style, along_side), ordinary);
            counts.box_lines_on +=
                line_stands_out(line_between(last_outside.style, outside.style, along_side), ordinary);
        }
        next_in_count = reading.value + 1;
        last_inside = inside;
        last_outside = outside;
    }
    return counts;
}

/* From 0 to 1. */
static double share_where_ruling_ends(const SideCounts *counts, int size) {
    if (counts->ruled < FEWEST_RULED_SQUARES || !is_at_least(counts->drawn, ONE_HALF, size))
        return 0;
    return (double)counts->ruling_ends / counts->ruled;
}

static bool has_header(const SideCounts *counts, int size) {
    return counts->counting == size - 1;
}

/* From 0 to 1: how clearly the drawing or the content stops at a side. */
static double clarity_of_end(const SideCounts *counts, int size, double boxes, bool is_sheet_edge) {
    if (has_header(counts, size))
        return 1;
    double ends = (double)MAX(counts->shade_ends, counts->content_ends) / size;
    ends = MAX(ends, share_where_ruling_ends(counts, size));
    /* On ruled paper only the box lines stop. */
    bool box_lines_stop =
        size >= USUAL_SIZE && counts->outlined >= MOST_OF_SIDE * size && counts->box_lines && !counts->box_lines_on;
    bool chequers_stop =
        boxes >= BOXES_CLEAR && is_at_least(counts->shade_ends, FEWEST_CHEQUERED, size) && !counts->shades_outside;
    if (box_lines_stop || chequers_stop || is_sheet_edge)
        return MAX(ends, MOST_OF_SIDE);
    return ends;
}

/* Returns how many squares along the side are ruled. */
static int add_side(const Window *window, Axis axis, bool is_far, int ordinary, StyleEvidence *evidence) {
    int size = window->placement->shape.size;
    SideCounts counts = count_side(window, axis, is_far, ordinary);
    bool is_sheet_edge = !is_far && address_on_axis(window->placement->corner, axis) == 0;
    double ends = clarity_of_end(&counts, size, evidence->boxes, is_sheet_edge);
    double outlined = (double)counts.outlined / size;
    double closed = MAX(ends, outlined);
    bool is_free = ends >= MOST_OF_SIDE;
    evidence->free_sides += is_free;
    evidence->headed_sides += has_header(&counts, size);
    evidence->framed_sides += outlined >= MOST_OF_SIDE || share_where_ruling_ends(&counts, size) >= MOST_OF_SIDE;
    if (!is_far)
        evidence->begins[axis] = is_free || (!counts.ruled && !counts.strays && evidence->boxes < BOXES_CLEAR);
    if (closed >= MOST_OF_SIDE) {
        evidence->closed_sides++;
        evidence->outline += closed / SIDES;
    } else {
        evidence->stray_digits += counts.strays;
    }
    return counts.ruled;
}

StyleEvidence style_evidence_of(const Window *window) {
    StyleEvidence evidence = {0};
    evidence.has_spacer_content = spacers_hold_digits(window, DOWN) || spacers_hold_digits(window, ACROSS);
    int ordinary = ordinary_line(window);
    double down = clarity_of_boxes(window, DOWN, ordinary);
    double across = clarity_of_boxes(window, ACROSS, ordinary);
    evidence.boxes = MIN((down + across) / AXES, MOST_TIMES_WEAKER_AXIS * MIN(down, across));
    for (Axis axis = DOWN; axis < AXES; axis++) {
        int near = add_side(window, axis, false, ordinary, &evidence);
        int far = add_side(window, axis, true, ordinary, &evidence);
        evidence.is_lopsided |= (!near || !far) && is_at_least(near + far, ONE_HALF, window->placement->shape.size);
    }
    return evidence;
}

double style_of_boxes(const Table *table, const Sheet *sheet, const Placement *placement) {
    g_auto(Window) window;
    window_init(&window, table, sheet, placement);
    return style_evidence_of(&window).boxes;
}
