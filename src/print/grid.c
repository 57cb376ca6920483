#include "print/grid.h"

#include "model/palette.h"

/* Thinner lines than this break up in print on demand. */
#define THIN_WALL 0.75

/* A heavy wall grows with the squares, within these bounds. */
#define HEAVY_WALLS_IN_SQUARE 13
#define THINNEST_HEAVY_WALL 1.5
#define THICKEST_HEAVY_WALL 2.5

/* As a share of its type's size. */
#define CAPITAL_HEIGHT 0.7

/* A drawing at its place on the page. */
typedef struct {
    GlyphCache *glyphs;
    cairo_t *cairo;
    const Drawing *drawing;
    double x, y, square;
} PrintedGrid;

void glyph_cache_clear(GlyphCache *glyphs) {
    for (int value = 0; value <= MAX_SIZE; value++) {
        g_clear_object(&glyphs->values[false][value]);
        g_clear_object(&glyphs->values[true][value]);
    }
    for (int clue = 0; clue < CLUE_LIMIT; clue++)
        g_clear_object(&glyphs->clues[clue]);
}

static PangoLayout *new_glyph(const GlyphCache *glyphs, const char *text, bool is_bold) {
    return pdf_layout_text(glyphs->pdf, text, (TextStyle){.size = glyphs->type_size, .is_bold = is_bold}, 0);
}

static PangoLayout *value_glyph(GlyphCache *glyphs, const Symbols *symbols, const DrawnSquare *square) {
    PangoLayout **glyph = &glyphs->values[square->is_given][square->value];
    if (!*glyph)
        *glyph = new_glyph(glyphs, symbols->text[square->value], square->is_given);
    return *glyph;
}

static PangoLayout *clue_glyph(GlyphCache *glyphs, int clue) {
    if (!glyphs->clues[clue]) {
        g_autofree char *text = g_strdup_printf("%d", clue);
        glyphs->clues[clue] = new_glyph(glyphs, text, true);
    }
    return glyphs->clues[clue];
}

static double left_of_column(const PrintedGrid *grid, int column) {
    return grid->x + column * grid->square;
}

static double top_of_row(const PrintedGrid *grid, int row) {
    return grid->y + row * grid->square;
}

/* Centres a glyph in a square, by the height of a capital. */
static void draw_glyph(const PrintedGrid *grid, PangoLayout *glyph, int row, int column) {
    int width;
    pango_layout_get_size(glyph, &width, NULL);
    double left = left_of_column(grid, column) + (grid->square - (double)width / PANGO_SCALE) / 2;
    double baseline = top_of_row(grid, row) + (grid->square + CAPITAL_HEIGHT * grid->glyphs->type_size) / 2;
    cairo_move_to(grid->cairo, left, baseline);
    pango_cairo_show_layout_line(grid->cairo, pango_layout_get_line_readonly(glyph, 0));
}

static void draw_clue(const PrintedGrid *grid, int clue, int row, int column) {
    if (clue != NO_CLUE && clue < CLUE_LIMIT)
        draw_glyph(grid, clue_glyph(grid->glyphs, clue), row, column);
}

/* In reading order, so that text copied from the page makes sense. */
static void draw_clues_and_values(const PrintedGrid *grid) {
    const Drawing *drawing = grid->drawing;
    pdf_set_colour(grid->glyphs->pdf, PDF_BLACK);
    for (int column = 0; column < drawing->size; column++)
        draw_clue(grid, drawing->column_clues[column], -1, column);
    for (int row = 0; row < drawing->size; row++) {
        draw_clue(grid, drawing->row_clues[row], row, -1);
        for (int column = 0; column < drawing->size; column++) {
            const DrawnSquare *square = drawing_square(drawing, row, column);
            if (square->value && !square->is_solid)
                draw_glyph(grid, value_glyph(grid->glyphs, drawing->symbols, square), row, column);
        }
    }
}

static void fill_squares(const PrintedGrid *grid) {
    for (int row = 0; row < grid->drawing->size; row++) {
        for (int column = 0; column < grid->drawing->size; column++) {
            const DrawnSquare *square = drawing_square(grid->drawing, row, column);
            if (!square->fill && !square->is_solid)
                continue;
            pdf_set_colour(grid->glyphs->pdf, square->fill ? square->fill : PDF_BLACK);
            cairo_rectangle(grid->cairo, left_of_column(grid, column), top_of_row(grid, row), grid->square,
                            grid->square);
            cairo_fill(grid->cairo);
        }
    }
}

/* The wall beside square number `along` of a grid line. Line 0 is the top or left edge, and line `size` the other. */
static Wall wall_on_line(const Drawing *drawing, bool is_vertical, int line, int along) {
    int last = drawing->size - 1;
    if (is_vertical)
        return line <= last ? drawing_square(drawing, along, line)->walls[SIDE_LEFT]
                            : drawing_square(drawing, along, last)->walls[SIDE_RIGHT];
    return line <= last ? drawing_square(drawing, line, along)->walls[SIDE_TOP]
                        : drawing_square(drawing, last, along)->walls[SIDE_BOTTOM];
}

static void trace_run(const PrintedGrid *grid, bool is_vertical, int line, int start, int end) {
    double length = (end - start) * grid->square;
    if (is_vertical) {
        cairo_move_to(grid->cairo, left_of_column(grid, line), top_of_row(grid, start));
        cairo_rel_line_to(grid->cairo, 0, length);
    } else {
        cairo_move_to(grid->cairo, left_of_column(grid, start), top_of_row(grid, line));
        cairo_rel_line_to(grid->cairo, length, 0);
    }
}

/* Adds a grid line's walls of one weight to the path. Walls that meet make one stroke, which keeps the file small. */
static void trace_line(const PrintedGrid *grid, bool is_vertical, int line, Wall wall) {
    int size = grid->drawing->size;
    int start = 0;
    while (start < size) {
        int end = start;
        while (end < size && wall_on_line(grid->drawing, is_vertical, line, end) == wall)
            end++;
        if (end > start)
            trace_run(grid, is_vertical, line, start, end);
        start = end + 1;
    }
}

static void draw_walls(const PrintedGrid *grid, Wall wall, uint32_t ink, double thickness) {
    for (int line = 0; line <= grid->drawing->size; line++) {
        trace_line(grid, false, line, wall);
        trace_line(grid, true, line, wall);
    }
    pdf_set_colour(grid->glyphs->pdf, ink);
    cairo_set_line_cap(grid->cairo, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_width(grid->cairo, thickness);
    cairo_stroke(grid->cairo);
}

void pdf_draw_grid(GlyphCache *glyphs, const Drawing *drawing, double x, double y) {
    PrintedGrid grid = {
        .glyphs = glyphs, .cairo = glyphs->pdf->cairo, .drawing = drawing, .x = x, .y = y, .square = glyphs->square};
    double heavy_wall = CLAMP(grid.square / HEAVY_WALLS_IN_SQUARE, THINNEST_HEAVY_WALL, THICKEST_HEAVY_WALL);
    fill_squares(&grid);
    draw_walls(&grid, WALL_THIN, INK_THIN_LINE, THIN_WALL);
    draw_walls(&grid, WALL_HEAVY, PDF_BLACK, heavy_wall);
    draw_clues_and_values(&grid);
}
