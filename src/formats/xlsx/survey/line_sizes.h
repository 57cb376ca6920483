/* The heights of a sheet's rows, or the widths of its columns, in points. A hidden one has none. */
#pragma once

#include <glib.h>

typedef struct {
    GArray *runs; /* of the lines that have a size of their own, in order */
    double usual; /* of all the others; set it before adding any */
    int count;    /* of lines on a sheet */
} LineSizes;

void line_sizes_init(LineSizes *sizes, int count, double usual);
void line_sizes_clear(LineSizes *sizes);

/* Gives a size to lines that come after all those given one so far. Any others are passed over. */
void line_sizes_add(LineSizes *sizes, int first, int last, double size);

/* How far from the sheet's edge a line begins. */
double line_sizes_start(const LineSizes *sizes, int line);

static inline double line_sizes_of(const LineSizes *sizes, int line) {
    return line_sizes_start(sizes, line + 1) - line_sizes_start(sizes, line);
}

/* The last line that begins less than this far from the sheet's edge, or else the first. */
int line_sizes_reached(const LineSizes *sizes, double distance);
