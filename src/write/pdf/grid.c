#include "write/pdf/grid.h"

#include "write/palette.h"

/* Thinner lines than this break up in print on demand. */
#define THIN_LINE 0.75

void stamps_clear(Stamps *stamps) {
    for (int value = 0; value <= MAX_SIZE; value++) {
        g_clear_object(&stamps->values[false][value]);
        g_clear_object(&stamps->values[true][value]);
    }
    for (int clue = 0; clue < MOST_CLUE; clue++)
        g_clear_object(&stamps->clues[clue]);
}

/* Centres a text in the square whose corner is (x, y), by the height of a capital. */
static void stamp(Stamps *stamps, PangoLayout **layout, const char *text, bool is_bold, double x, double y) {
    if (!*layout)
        *layout = press_set(stamps->press, text, (Type){.size = stamps->type_size, .is_bold = is_bold}, 0);
    int width;
    pango_layout_get_size(*layout, &width, NULL);
    cairo_move_to(stamps->press->cairo, x + (stamps->square - (double)width / PANGO_SCALE) / 2,
                  y + (stamps->square + 0.7 * stamps->type_size) / 2);
    pango_cairo_show_layout_line(stamps->press->cairo, pango_layout_get_line_readonly(*layout, 0));
}

static void fill_squares(const Stamps *stamps, double x, double y, const Grid *shown) {
    int size = shown->shape.size;
    for (int square = 0; square < size * size; square++) {
        int value = shown->squares[square];
        int row = square / size;
        if (value != shape_block(shown->shape) && !(value && stamps->symbols->fills))
            continue;
        press_colour(stamps->press, stamps->symbols->fills ? stamps->symbols->fills[value] : 0);
        cairo_rectangle(stamps->press->cairo, x + square % size * stamps->square, y + row * stamps->square,
                        stamps->square, stamps->square);
        cairo_fill(stamps->press->cairo);
    }
}

static void draw_lines(const Stamps *stamps, double x, double y, Shape shape, bool heavy) {
    cairo_t *cairo = stamps->press->cairo;
    double side = shape.size * stamps->square;
    for (int line = 0; line <= shape.size; line++) {
        if ((line % shape.box_rows == 0) == heavy) {
            cairo_move_to(cairo, x, y + line * stamps->square);
            cairo_rel_line_to(cairo, side, 0);
        }
        if ((line % shape.box_columns == 0) == heavy) {
            cairo_move_to(cairo, x + line * stamps->square, y);
            cairo_rel_line_to(cairo, 0, side);
        }
    }
    press_colour(stamps->press, heavy ? 0 : INK_THIN_LINE);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_width(cairo, heavy ? CLAMP(stamps->square / 13, 1.5, 2.5) : THIN_LINE);
    cairo_stroke(cairo);
}

static void draw_clue(Stamps *stamps, int clue, double x, double y) {
    char text[8];
    g_snprintf(text, sizeof text, "%d", clue);
    if (clue != NO_CLUE && clue < MOST_CLUE)
        stamp(stamps, &stamps->clues[clue], text, true, x, y);
}

void pdf_draw_grid(Stamps *stamps, double x, double y, const Grid *givens, const Grid *shown) {
    int size = shown->shape.size;
    bool has_clues = grid_clue_count(givens);
    fill_squares(stamps, x, y, shown);
    draw_lines(stamps, x, y, shown->shape, false);
    draw_lines(stamps, x, y, shown->shape, true);
    for (int column = 0; has_clues && column < size; column++)
        draw_clue(stamps, grid_clue(givens, size + column), x + column * stamps->square, y - stamps->square);
    for (int row = 0; row < size; row++) {
        if (has_clues)
            draw_clue(stamps, grid_clue(givens, row), x - stamps->square, y + row * stamps->square);
        for (int column = 0; column < size; column++) {
            int value = shown->squares[row * size + column];
            bool is_given = givens->squares[row * size + column];
            if (value && value != shape_block(shown->shape))
                stamp(stamps, &stamps->values[is_given][value], stamps->symbols->text[value], is_given,
                      x + column * stamps->square, y + row * stamps->square);
        }
    }
}
