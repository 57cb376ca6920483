#include "print/lines.h"

#include "book/arrangement.h"
#include "model/palette.h"

#include <math.h>

#define THIN_WALL THINNEST_LINE

/* A heavy wall grows with the squares, within these bounds. */
#define HEAVY_WALLS_IN_SQUARE 13
#define THINNEST_HEAVY_WALL 1.5
#define THICKEST_HEAVY_WALL 3.0

/* The outline of a square that stands apart, and a sign, as a share of a heavy wall. */
#define APART_LINE_SHARE 0.6

/* Shares of a square: from a heavy wall's edge to a cage, and from one dash to the next. */
#define CAGE_CLEARANCE 0.055
#define DASH_PERIOD 0.14
#define SHORTEST_DASH_PERIOD 2.6
#define DASH_SHARE 0.58

/* Shares of the gap that a sign stands in: from its point to its open end, and across that end. */
#define SIGN_DEPTH 0.44
#define SIGN_SPREAD 0.72

typedef struct {
    double x, y;
} Point;

PrintedGrid printed_grid_at(PdfDocument *pdf, const Drawing *drawing, double x, double y, double square) {
    PrintedGrid grid = {pdf, drawing, x, y, .square = square, .pitch = square};
    if (drawing_stands_apart(drawing->shape)) {
        /* There is one gap fewer than there are squares, so both can grow to fill the grid's room. */
        grid.pitch *= drawing->size / (drawing->size - 1 + APART_SQUARE_SHARE);
        grid.square = grid.pitch * APART_SQUARE_SHARE;
    }
    return grid;
}

double printed_heavy_wall(const PrintedGrid *grid) {
    return CLAMP(grid->square / HEAVY_WALLS_IN_SQUARE, THINNEST_HEAVY_WALL, THICKEST_HEAVY_WALL);
}

double printed_cage_inset(const PrintedGrid *grid) {
    return (printed_heavy_wall(grid) + THIN_WALL) / 2 + grid->square * CAGE_CLEARANCE;
}

static void stroke(const PrintedGrid *grid, uint32_t ink, double thickness, cairo_line_cap_t cap) {
    pdf_set_colour(grid->pdf, ink);
    cairo_set_line_cap(grid->pdf->cairo, cap);
    cairo_set_line_width(grid->pdf->cairo, thickness);
    cairo_stroke(grid->pdf->cairo);
}

/* ---- Walls ---- */

/* Whether such a wall runs beside square number `along` of a grid line. Line 0 is the top or left edge. */
static bool has_wall(const Drawing *drawing, bool is_vertical, int line, int along, Wall wall) {
    const DrawnSquare *after =
        is_vertical ? drawing_square(drawing, along, line) : drawing_square(drawing, line, along);
    if (after)
        return after->walls[is_vertical ? SIDE_LEFT : SIDE_TOP] == wall;
    const DrawnSquare *before =
        is_vertical ? drawing_square(drawing, along, line - 1) : drawing_square(drawing, line - 1, along);
    return before && before->walls[is_vertical ? SIDE_RIGHT : SIDE_BOTTOM] == wall;
}

static void trace_run(const PrintedGrid *grid, bool is_vertical, int line, int start, int end) {
    cairo_t *cairo = grid->pdf->cairo;
    double length = (end - start) * grid->square;
    if (is_vertical) {
        cairo_move_to(cairo, printed_left(grid, line), printed_top(grid, start));
        cairo_rel_line_to(cairo, 0, length);
    } else {
        cairo_move_to(cairo, printed_left(grid, start), printed_top(grid, line));
        cairo_rel_line_to(cairo, length, 0);
    }
}

/* Adds a grid line's walls of one weight to the path. Walls that meet make one stroke, which keeps the file small. */
static void trace_line(const PrintedGrid *grid, bool is_vertical, int line, Wall wall) {
    int size = grid->drawing->size;
    int start = 0;
    while (start < size) {
        int end = start;
        while (end < size && has_wall(grid->drawing, is_vertical, line, end, wall))
            end++;
        if (end > start)
            trace_run(grid, is_vertical, line, start, end);
        start = end + 1;
    }
}

/* Square caps fill the corners at which walls meet. */
static void draw_walls(const PrintedGrid *grid, Wall wall, uint32_t ink, double thickness) {
    for (int line = 0; line <= grid->drawing->size; line++) {
        trace_line(grid, false, line, wall);
        trace_line(grid, true, line, wall);
    }
    stroke(grid, ink, thickness, CAIRO_LINE_CAP_SQUARE);
}

void lines_draw_walls(const PrintedGrid *grid) {
    const Drawing *drawing = grid->drawing;
    if (!drawing_stands_apart(drawing->shape)) {
        draw_walls(grid, WALL_THIN, INK_THIN_LINE, THIN_WALL);
        draw_walls(grid, WALL_HEAVY, PDF_BLACK, printed_heavy_wall(grid));
        return;
    }
    for (int index = 0; index < shape_squares(drawing->shape); index++) {
        Spot spot = drawing->squares[index].spot;
        cairo_rectangle(grid->pdf->cairo, printed_left(grid, spot.column), printed_top(grid, spot.row), grid->square,
                        grid->square);
    }
    stroke(grid, PDF_BLACK, printed_heavy_wall(grid) * APART_LINE_SHARE, CAIRO_LINE_CAP_SQUARE);
}

/* ---- Cages ---- */

/* One side of the squares, seen as a line that runs to the right or downwards. */
typedef struct {
    Side side, start_side, end_side;
    bool is_vertical, is_far; /* the far sides are the right and the bottom */
} Edge;

static const DrawnSquare *square_along(const PrintedGrid *grid, const Edge *edge, int line, int along) {
    return edge->is_vertical ? drawing_square(grid->drawing, along, line) : drawing_square(grid->drawing, line, along);
}

/* The dashes are stretched so that one stands at each end, and so every corner is drawn whole. */
static void draw_dashes(const PrintedGrid *grid, Point from, Point to) {
    cairo_t *cairo = grid->pdf->cairo;
    double length = (to.x - from.x) + (to.y - from.y);
    double gaps = MAX(1, round(length / MAX(grid->square * DASH_PERIOD, SHORTEST_DASH_PERIOD) - DASH_SHARE));
    double period = length / (gaps + DASH_SHARE);
    cairo_set_dash(cairo, (double[]){period * DASH_SHARE, period * (1 - DASH_SHARE)}, 2, 0);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    cairo_stroke(cairo);
}

/* A run ends inside its last square where the cage turns there, and past it where the cage turns the other way. */
static void draw_run(const PrintedGrid *grid, const Edge *edge, const DrawnSquare *first, const DrawnSquare *last,
                     const LabelRoom *labels) {
    double inset = printed_cage_inset(grid);
    double across = edge->is_far ? grid->square - inset : inset;
    double start = (first->is_dashed[edge->start_side] ? inset : -inset) - THIN_WALL / 2;
    double end = grid->square + (last->is_dashed[edge->end_side] ? -inset : inset) + THIN_WALL / 2;
    LabelRoom label = labels[first - grid->drawing->squares];
    if (label.width > 0 && !edge->is_far)
        start = edge->is_vertical ? label.height : label.width;
    Point from = {printed_left(grid, first->spot.column), printed_top(grid, first->spot.row)};
    Point to = {printed_left(grid, last->spot.column), printed_top(grid, last->spot.row)};
    if (edge->is_vertical)
        draw_dashes(grid, (Point){from.x + across, from.y + start}, (Point){to.x + across, to.y + end});
    else
        draw_dashes(grid, (Point){from.x + start, from.y + across}, (Point){to.x + end, to.y + across});
}

static void draw_runs(const PrintedGrid *grid, const Edge *edge, int line, const LabelRoom *labels) {
    for (int along = 0; along < grid->drawing->size; along++) {
        const DrawnSquare *first = square_along(grid, edge, line, along);
        if (!first->is_dashed[edge->side])
            continue;
        const DrawnSquare *last = first;
        while (!last->is_dashed[edge->end_side] && square_along(grid, edge, line, along + 1)->is_dashed[edge->side])
            last = square_along(grid, edge, line, ++along);
        draw_run(grid, edge, first, last, labels);
    }
}

void lines_draw_cages(const PrintedGrid *grid, const LabelRoom *labels) {
    static const Edge edges[] = {{SIDE_TOP, SIDE_LEFT, SIDE_RIGHT, false, false},
                                 {SIDE_BOTTOM, SIDE_LEFT, SIDE_RIGHT, false, true},
                                 {SIDE_LEFT, SIDE_TOP, SIDE_BOTTOM, true, false},
                                 {SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, true, true}};
    cairo_t *cairo = grid->pdf->cairo;
    cairo_save(cairo);
    pdf_set_colour(grid->pdf, PDF_BLACK);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cairo, THIN_WALL);
    for (size_t edge = 0; edge < G_N_ELEMENTS(edges); edge++)
        for (int line = 0; line < grid->drawing->size; line++)
            draw_runs(grid, &edges[edge], line, labels);
    cairo_restore(cairo);
}

/* ---- Signs ---- */

static void trace_sign(const PrintedGrid *grid, const DrawnSquare *square, NeighbourSide side) {
    cairo_t *cairo = grid->pdf->cairo;
    double gap = grid->pitch - grid->square;
    double to_open_end = (square->signs[side] == SIGN_SMALLER ? gap : -gap) * SIGN_DEPTH / 2;
    cairo_save(cairo);
    cairo_translate(cairo, printed_left(grid, square->spot.column) + grid->square / 2,
                    printed_top(grid, square->spot.row) + grid->square / 2);
    if (side == BELOW)
        cairo_rotate(cairo, G_PI_2);
    cairo_move_to(cairo, grid->pitch / 2 + to_open_end, -gap * SIGN_SPREAD / 2);
    cairo_line_to(cairo, grid->pitch / 2 - to_open_end, 0);
    cairo_line_to(cairo, grid->pitch / 2 + to_open_end, gap * SIGN_SPREAD / 2);
    cairo_restore(cairo);
}

void lines_draw_signs(const PrintedGrid *grid) {
    for (int index = 0; index < shape_squares(grid->drawing->shape); index++)
        for (NeighbourSide side = TO_THE_RIGHT; side < NEIGHBOUR_SIDES; side++)
            if (grid->drawing->squares[index].signs[side])
                trace_sign(grid, &grid->drawing->squares[index], side);
    cairo_save(grid->pdf->cairo);
    cairo_set_line_join(grid->pdf->cairo, CAIRO_LINE_JOIN_ROUND);
    stroke(grid, PDF_BLACK, printed_heavy_wall(grid) * APART_LINE_SHARE, CAIRO_LINE_CAP_ROUND);
    cairo_restore(grid->pdf->cairo);
}
