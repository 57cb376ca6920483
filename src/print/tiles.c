#include "print/tiles.h"

#include "print/design/ornaments.h"
#include "print/symbol.h"

#define CUT_THICKNESS 0.9
#define CUT_DASH 4.0

/* Of the scissors, as a share of a tile. */
#define SCISSORS_SHARE 0.3

/* It counts what each value lacks, so it needs no solution. */
static int list_tiles(const Grid *givens, uint8_t *values) {
    Shape shape = givens->shape;
    int count = 0;
    for (int value = 1; value <= shape_values(shape); value++) {
        int lacking = shape.size * shape_copies(shape, value);
        for (int square = 0; square < shape_squares(shape); square++)
            lacking -= givens->squares[square] == value;
        while (lacking-- > 0)
            values[count++] = (uint8_t)value;
    }
    return count;
}

/* Neighbours share a cut, and each is drawn once, since two dashed lines would merge into a solid one. */
static void draw_cuts(PdfDocument *pdf, int count, int across, Box first) {
    cairo_t *cairo = pdf->cairo;
    int rows = tiles_rows(count, across);
    int in_last = count - (rows - 1) * across;
    for (int line = 0; line <= rows; line++) {
        cairo_move_to(cairo, first.x, first.y + line * first.height);
        cairo_rel_line_to(cairo, (line == rows ? in_last : MIN(across, count)) * first.width, 0);
    }
    for (int line = 0; line <= MIN(across, count); line++) {
        cairo_move_to(cairo, first.x + line * first.width, first.y);
        cairo_rel_line_to(cairo, 0, (line <= in_last ? rows : rows - 1) * first.height);
    }
    cairo_save(cairo);
    cairo_set_dash(cairo, &(double){CUT_DASH}, 1, 0);
    cairo_set_line_width(cairo, CUT_THICKNESS);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    pdf_set_colour(pdf, PDF_BLACK);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

/* Open, and pointing to the right, with their lower handle on the line at `y`. */
static void draw_scissors(PdfDocument *pdf, double x, double y, double length) {
    double ring = length / 8;
    double spread = length / 5;
    double middle = y - spread - 2 * ring;
    for (int side = -1; side <= 1; side += 2) {
        trace_circle(pdf->cairo, x + ring, middle + side * spread, ring);
        cairo_move_to(pdf->cairo, x + 2 * ring, middle + side * (spread - ring / 2));
        cairo_line_to(pdf->cairo, x + length, middle - side * spread);
    }
    ornament_stroke(pdf, PDF_BLACK, ring / 2);
}

void tiles_draw(GlyphCache *glyphs, const Grid *givens, const Symbols *symbols, int across, double x, double y) {
    uint8_t values[MAX_SQUARES];
    int count = list_tiles(givens, values);
    if (!count)
        return;
    double side = glyphs->square * TILE_SHARE;
    for (int tile = 0; tile < count; tile++) {
        int row = tile / across;
        Box box = {x + (tile % across) * side, y + row * side, side, side};
        pdf_draw_symbol(glyphs->pdf, symbols, values[tile], box);
    }
    draw_cuts(glyphs->pdf, count, across, (Box){x, y, side, side});
    draw_scissors(glyphs->pdf, x, y, side * SCISSORS_SHARE);
}
