#include "print/grid.h"

#include "model/palette.h"

/* Thinner lines than this break up in print on demand. */
#define THIN_LINE 0.75

void glyph_cache_clear(GlyphCache *glyphs) {
    for (int value = 0; value <= MAX_SIZE; value++) {
        g_clear_object(&glyphs->values[false][value]);
        g_clear_object(&glyphs->values[true][value]);
    }
    for (int clue = 0; clue < MOST_CLUE; clue++)
        g_clear_object(&glyphs->clues[clue]);
}

/* Centres a text in the square whose corner is (x, y), by the height of a capital. */
static void stamp(GlyphCache *glyphs, PangoLayout **layout, const char *text, bool is_bold, double x, double y) {
    if (!*layout)
        *layout = pdf_layout_text(glyphs->pdf, text, (Type){.size = glyphs->type_size, .is_bold = is_bold}, 0);
    int width;
    pango_layout_get_size(*layout, &width, NULL);
    cairo_move_to(glyphs->pdf->cairo, x + (glyphs->square - (double)width / PANGO_SCALE) / 2,
                  y + (glyphs->square + 0.7 * glyphs->type_size) / 2);
    pango_cairo_show_layout_line(glyphs->pdf->cairo, pango_layout_get_line_readonly(*layout, 0));
}

static void fill_squares(const GlyphCache *glyphs, double x, double y, const Grid *shown) {
    int size = shown->shape.size;
    for (int square = 0; square < size * size; square++) {
        int value = shown->squares[square];
        int row = square / size;
        if (value != shape_block(shown->shape) && !(value && glyphs->symbols->fills))
            continue;
        pdf_set_colour(glyphs->pdf, glyphs->symbols->fills ? glyphs->symbols->fills[value] : 0);
        cairo_rectangle(glyphs->pdf->cairo, x + square % size * glyphs->square, y + row * glyphs->square,
                        glyphs->square, glyphs->square);
        cairo_fill(glyphs->pdf->cairo);
    }
}

static void draw_lines(const GlyphCache *glyphs, double x, double y, Shape shape, bool heavy) {
    cairo_t *cairo = glyphs->pdf->cairo;
    double side = shape.size * glyphs->square;
    for (int line = 0; line <= shape.size; line++) {
        if ((line % shape.box_rows == 0) == heavy) {
            cairo_move_to(cairo, x, y + line * glyphs->square);
            cairo_rel_line_to(cairo, side, 0);
        }
        if ((line % shape.box_columns == 0) == heavy) {
            cairo_move_to(cairo, x + line * glyphs->square, y);
            cairo_rel_line_to(cairo, 0, side);
        }
    }
    pdf_set_colour(glyphs->pdf, heavy ? 0 : INK_THIN_LINE);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_width(cairo, heavy ? CLAMP(glyphs->square / 13, 1.5, 2.5) : THIN_LINE);
    cairo_stroke(cairo);
}

static void draw_clue(GlyphCache *glyphs, int clue, double x, double y) {
    char text[8];
    g_snprintf(text, sizeof text, "%d", clue);
    if (clue != NO_CLUE && clue < MOST_CLUE)
        stamp(glyphs, &glyphs->clues[clue], text, true, x, y);
}

void pdf_draw_grid(GlyphCache *glyphs, double x, double y, const Grid *givens, const Grid *shown) {
    int size = shown->shape.size;
    bool has_clues = grid_clue_count(givens);
    fill_squares(glyphs, x, y, shown);
    draw_lines(glyphs, x, y, shown->shape, false);
    draw_lines(glyphs, x, y, shown->shape, true);
    for (int column = 0; has_clues && column < size; column++)
        draw_clue(glyphs, grid_clue(givens, size + column), x + column * glyphs->square, y - glyphs->square);
    for (int row = 0; row < size; row++) {
        if (has_clues)
            draw_clue(glyphs, grid_clue(givens, row), x - glyphs->square, y + row * glyphs->square);
        for (int column = 0; column < size; column++) {
            int value = shown->squares[row * size + column];
            bool is_given = givens->squares[row * size + column];
            if (value && value != shape_block(shown->shape))
                stamp(glyphs, &glyphs->values[is_given][value], glyphs->symbols->text[value], is_given,
                      x + column * glyphs->square, y + row * glyphs->square);
        }
    }
}
