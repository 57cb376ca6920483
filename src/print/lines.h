/* The lines of a printed grid: its walls, its dashed cages and its signs. */
#pragma once

#include "model/drawing.h"
#include "print/pdf_document.h"

/* A drawing at its place on the page. */
typedef struct {
    PdfDocument *pdf;
    const Drawing *drawing;
    double x, y;
    double square, pitch; /* they differ where squares stand apart */
} PrintedGrid;

/* `square` is the room for each, some of which goes to the gaps where squares stand apart. */
PrintedGrid printed_grid_at(PdfDocument *pdf, const Drawing *drawing, double x, double y, double square);

static inline double printed_left(const PrintedGrid *grid, int column) {
    return grid->x + column * grid->pitch;
}

static inline double printed_top(const PrintedGrid *grid, int row) {
    return grid->y + row * grid->pitch;
}

static inline Box printed_square(const PrintedGrid *grid, int square) {
    Spot spot = grid->drawing->squares[square].spot;
    return (Box){printed_left(grid, spot.column), printed_top(grid, spot.row), grid->square, grid->square};
}

double printed_heavy_wall(const PrintedGrid *grid);

/* How far inside its squares a dashed cage runs. */
double printed_cage_inset(const PrintedGrid *grid);

void lines_draw_walls(const PrintedGrid *grid);

/* The corner of a square that its label takes; all 0 if it has none. */
typedef struct {
    double width, height;
} LabelRoom;

/* `labels` has one for each square, and the dashes stop short of them. */
void lines_draw_cages(const PrintedGrid *grid, const LabelRoom *labels);

void lines_draw_signs(const PrintedGrid *grid);
