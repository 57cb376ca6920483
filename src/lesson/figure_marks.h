/* The marks of a figure that is being drawn. */
#pragma once

#include "lesson/figure.h"
#include "print/lines.h"

/* All are dark in grey. */
enum { INK_LOOK = 0x1f4e9e, INK_WRONG = 0xb81414, INK_RIGHT = 0x00664b };

/* The size of a step's number, as a share of its square. */
#define STEP_NUMBER_TYPE 0.29

/* The size of a pencil mark's type, as a share of its square. */
double marks_type_share(Shape shape);

/* The shading and the links lie beneath the grid. */
void marks_draw_shading(const PrintedGrid *grid, const Figure *figure);
void marks_draw_links(const PrintedGrid *grid, const Figure *figure);
void marks_draw_above(const PrintedGrid *grid, const Figure *figure, double smallest_type);

/* Whether marks_draw_shading() shades a square. */
bool marks_shade(const Figure *figure, int square);

/* A line of text in the middle of a box, in smaller type if it would be too wide. */
void marks_write(PdfDocument *pdf, const char *text, TextStyle style, Box box);

/* Adds the two strokes of a cross to the path. */
void trace_cross(cairo_t *cairo, double x, double y, double reach);
