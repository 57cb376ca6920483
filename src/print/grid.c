#include "print/grid.h"

#include "print/design/ornaments.h"
#include "print/glyph_run.h"
#include "print/lines.h"
#include "print/symbol.h"

/* Light enough to write on, and dark enough to survive a photocopier. */
enum { TINT = 0xdedede };

/* The room that a label keeps around it, as a share of its type's size. */
#define LABEL_CLEARANCE 0.2

/* Below a label, a digit stands lower by this share of its square. */
#define DIGIT_DROP 0.07

/* The radius of a rounded corner, as a share of a square. */
#define CORNER_RADIUS 0.28

GlyphCache glyph_cache_for(PdfDocument *pdf, const Arrangement *arrangement) {
    return (GlyphCache){.pdf = pdf,
                        .square = arrangement->square,
                        .type_size = arrangement->digit_size,
                        .label_size = arrangement->clue_size};
}

void glyph_cache_clear(GlyphCache *glyphs) {
    for (int value = 0; value <= MAX_SIZE; value++) {
        g_clear_object(&glyphs->values[false][value]);
        g_clear_object(&glyphs->values[true][value]);
    }
    g_clear_pointer(&glyphs->clues, g_hash_table_unref);
}

static PangoLayout *value_glyph(GlyphCache *glyphs, const Symbols *symbols, const DrawnSquare *square) {
    PangoLayout **glyph = &glyphs->values[square->is_given][square->value];
    TextStyle style = {.face = FACE_DIGITS, .size = glyphs->type_size, .is_bold = square->is_given};
    if (!*glyph)
        *glyph = pdf_layout_text(glyphs->pdf, symbols->text[square->value], style, 0);
    return *glyph;
}

static PangoLayout *clue_glyph(GlyphCache *glyphs, const char *text, double size) {
    if (!glyphs->clues)
        glyphs->clues = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    PangoLayout *glyph = g_hash_table_lookup(glyphs->clues, text);
    if (!glyph) {
        glyph = pdf_layout_text(glyphs->pdf, text, (TextStyle){.face = FACE_DIGITS, .size = size, .is_bold = true}, 0);
        g_hash_table_insert(glyphs->clues, g_strdup(text), glyph);
    }
    return glyph;
}

/* Centres a glyph in a square, by the height of a capital. */
static void draw_centred(const PrintedGrid *grid, GlyphRun *run, const GlyphCache *glyphs, PangoLayout *glyph, int row,
                         int column) {
    double left = printed_left(grid, column) + (grid->square - pdf_layout_width(glyph)) / 2;
    double baseline = printed_top(grid, row) + (grid->square + CAPITAL_HEIGHT * glyphs->type_size) / 2;
    glyph_run_add(run, glyph, left, baseline + (glyphs->label_size > 0 ? grid->square * DIGIT_DROP : 0));
}

static void draw_clue(const PrintedGrid *grid, GlyphRun *run, GlyphCache *glyphs, int clue, int row, int column) {
    if (clue == NO_CLUE)
        return;
    char text[MAX_LABEL];
    g_snprintf(text, sizeof text, "%d", clue);
    draw_centred(grid, run, glyphs, clue_glyph(glyphs, text, glyphs->type_size), row, column);
}

static double label_margin(const PrintedGrid *grid, const GlyphCache *glyphs) {
    return printed_heavy_wall(grid) / 2 + glyphs->label_size * LABEL_CLEARANCE;
}

static double label_width(const PrintedGrid *grid, const GlyphCache *glyphs, PangoLayout *glyph) {
    return MIN(pdf_layout_width(glyph), grid->square - 2 * label_margin(grid, glyphs));
}

LabelRoom printed_label_room(const PrintedGrid *grid, GlyphCache *glyphs, const DrawnSquare *square) {
    if (!*square->label || glyphs->label_size <= 0)
        return (LabelRoom){0, 0};
    double clearance = glyphs->label_size * LABEL_CLEARANCE;
    double margin = label_margin(grid, glyphs);
    double width = label_width(grid, glyphs, clue_glyph(glyphs, square->label, glyphs->label_size));
    return (LabelRoom){margin + width + clearance / 2, margin + CAPITAL_HEIGHT * glyphs->label_size + clearance};
}

/* It stands where a dashed cage's corner would be. One that is too long for its square is narrowed. */
static LabelRoom draw_label(const PrintedGrid *grid, GlyphRun *run, GlyphCache *glyphs, const DrawnSquare *square) {
    cairo_t *cairo = grid->pdf->cairo;
    PangoLayout *glyph = clue_glyph(glyphs, square->label, glyphs->label_size);
    double clearance = glyphs->label_size * LABEL_CLEARANCE;
    double margin = label_margin(grid, glyphs);
    double width = label_width(grid, glyphs, glyph);
    double baseline = margin + CAPITAL_HEIGHT * glyphs->label_size;
    glyph_run_flush(run);
    cairo_save(cairo);
    cairo_translate(cairo, printed_left(grid, square->spot.column) + margin - clearance / 4,
                    printed_top(grid, square->spot.row));
    cairo_scale(cairo, width / pdf_layout_width(glyph), 1);
    glyph_run_add(run, glyph, 0, baseline);
    glyph_run_flush(run);
    cairo_restore(cairo);
    return printed_label_room(grid, glyphs, square);
}

static void draw_value(const PrintedGrid *grid, GlyphRun *run, GlyphCache *glyphs, const DrawnSquare *square) {
    const Symbols *symbols = grid->drawing->symbols;
    Spot spot = square->spot;
    if (symbols_fill_squares(symbols))
        pdf_draw_symbol(
            grid->pdf, symbols, square->value,
            (Box){printed_left(grid, spot.column), printed_top(grid, spot.row), grid->square, grid->square});
    else
        draw_centred(grid, run, glyphs, value_glyph(glyphs, symbols, square), spot.row, spot.column);
}

/* In reading order, so that text copied from the page makes sense. */
static void draw_texts(const PrintedGrid *grid, GlyphCache *glyphs, LabelRoom *labels) {
    const Drawing *drawing = grid->drawing;
    GlyphRun run = {.pdf = grid->pdf};
    pdf_set_colour(grid->pdf, PDF_BLACK);
    for (int column = 0; column < drawing->size; column++)
        draw_clue(grid, &run, glyphs, drawing->column_clues[column], -1, column);
    for (int index = 0; index < shape_squares(drawing->shape); index++) {
        const DrawnSquare *square = &drawing->squares[index];
        Spot spot = square->spot;
        if (spot.column == 0)
            draw_clue(grid, &run, glyphs, drawing->row_clues[spot.row], spot.row, -1);
        if (*square->label && glyphs->label_size > 0)
            labels[index] = draw_label(grid, &run, glyphs, square);
        if (square->value && !square->is_solid)
            draw_value(grid, &run, glyphs, square);
    }
    glyph_run_flush(&run);
}

static void fill_square(const PrintedGrid *grid, Spot spot, uint32_t colour, double inset) {
    pdf_set_colour(grid->pdf, colour);
    cairo_rectangle(grid->pdf->cairo, printed_left(grid, spot.column) + inset, printed_top(grid, spot.row) + inset,
                    grid->square - 2 * inset, grid->square - 2 * inset);
    cairo_fill(grid->pdf->cairo);
}

/* A symbol's colour leaves a rim of the tint around it. */
static void fill_squares(const PrintedGrid *grid) {
    for (int index = 0; index < shape_squares(grid->drawing->shape); index++) {
        const DrawnSquare *square = &grid->drawing->squares[index];
        if (square->is_tinted)
            fill_square(grid, square->spot, TINT, 0);
        if (square->fill || square->is_solid)
            fill_square(grid, square->spot, square->fill ? square->fill : PDF_BLACK,
                        square->is_tinted ? printed_cage_inset(grid) : 0);
    }
}

static void draw_rounded_board(const PrintedGrid *grid) {
    cairo_t *cairo = grid->pdf->cairo;
    double side = grid->drawing->size * grid->square;
    Box outline = {grid->x, grid->y, side, side};
    cairo_save(cairo);
    cairo_new_path(cairo);
    trace_rounded_box(cairo, outline, grid->square * CORNER_RADIUS);
    cairo_clip(cairo);
    fill_squares(grid);
    lines_draw_walls(grid);
    cairo_restore(cairo);
    trace_rounded_box(cairo, outline, grid->square * CORNER_RADIUS);
    ornament_stroke(grid->pdf, PDF_BLACK, printed_heavy_wall(grid));
}

void pdf_draw_grid(GlyphCache *glyphs, const Drawing *drawing, double x, double y) {
    PrintedGrid grid = printed_grid_at(glyphs->pdf, drawing, x, y, glyphs->square);
    double margin = drawing->margin * glyphs->square;
    pdf_save_unmirrored(grid.pdf, x - margin, margin + drawing->size * glyphs->square);
    LabelRoom labels[MAX_MARKED_SQUARES] = {{0}};
    /* A cage's clue needs its corner, and the other kinds have more corners than four. */
    if (grid.pdf->has_round_corners && !shape_has(drawing->shape, RULES_OF_CAGES | RULE_SIGNS | RULE_OVERLAPS)) {
        draw_rounded_board(&grid);
    } else {
        fill_squares(&grid);
        lines_draw_walls(&grid);
    }
    draw_texts(&grid, glyphs, labels);
    if (shape_has(drawing->shape, RULE_SUM_CAGES) && glyphs->label_size > 0)
        lines_draw_cages(&grid, labels);
    if (shape_has(drawing->shape, RULE_SIGNS))
        lines_draw_signs(&grid);
    cairo_restore(grid.pdf->cairo);
}
