#include "classroom/feedback/reviewed_grid.h"

#include "book/slot.h"
#include "classroom/feedback/tokens.h"
#include "model/palette.h"
#include "print/design/ornaments.h"
#include "print/glyph_run.h"
#include "print/grid.h"
#include "print/lines.h"
#include "print/symbol.h"

#include <math.h>

#define LARGEST_SQUARE 72.0

/* A square must have room for a tick beside what it holds. */
#define SMALLEST_SQUARE 20.0
#define SMALLEST_CROWDED_SQUARE 28.0

/* The numbers along the sides: their type, as a share of a square too, and in its sizes the room for them. */
#define SMALLEST_LABEL 8.0
#define LARGEST_LABEL 12.0
#define LABEL_SHARE 0.3
#define LARGEST_LABEL_SHARE 0.72
#define NUMBER_ROOM 1.7
#define WORD_ROOM 1.2

/* What shows of the band round a hint on each side of a wall. It must stop short of a cage's clue. */
#define BAND_REACH 2.4
#define CAGED_BAND_REACH 1.3

/* Shares of a square. */
#define TICK_SHARE 0.21
#define TICK_INSET 0.09
#define RING_SHARE 0.82
#define CAGED_RING_SHARE 0.6
#define CAGED_RING_DROP 0.09

#define QUESTION_IN_RING 0.6

static double label_room(double label_size) {
    return label_size * (NUMBER_ROOM + WORD_ROOM);
}

GridFit reviewed_grid_fit(const BookOptions *options, Shape shape, double side) {
    ArrangementRequest request = {.options = options, .shape = shape, .area.is_typeset = true};
    int across = slot_squares_across(shape);
    double label = floor(CLAMP(side / (across + 1) * LABEL_SHARE, SMALLEST_LABEL, LARGEST_LABEL));
    if (options->is_large_print)
        label = floor(CLAMP(side / (across + 2) * LARGEST_LABEL_SHARE, SMALLEST_LABEL, LARGE_PRINT_TYPE));
    /* In whole points, so that a class's pages share a few sizes of type. */
    double square = CLAMP(floor((side - label_room(label)) / across), 1, LARGEST_SQUARE);
    GridFit fit = {.label_size = label, .side = label_room(label) + across * square};
    slot_set_square(&request, &fit.sizes, square);
    bool is_crowded = shape_has(shape, RULES_OF_CAGES | RULE_SIGNS) || book_symbols(options, shape)->pictures;
    fit.is_comfortable =
        square >= (is_crowded ? SMALLEST_CROWDED_SQUARE : SMALLEST_SQUARE) && slot_is_legible(&request, &fit.sizes);
    return fit;
}

/* ---- Labels ---- */

static void draw_word(PdfDocument *pdf, const char *word, TextStyle style, Box box, double angle) {
    cairo_t *cairo = pdf->cairo;
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, word, style, 0);
    cairo_save(cairo);
    cairo_translate(cairo, box_middle_x(box), box_middle_y(box));
    cairo_rotate(cairo, angle);
    pdf_forget_last_font(pdf);
    cairo_translate(cairo, -pdf_layout_width(layout) / 2, 0);
    pdf_show_line(pdf, pango_layout_get_line_readonly(layout, 0), style, (Box){0});
    cairo_restore(cairo);
}

/* `numbers` is the near edge of their strip, down or across the page, and `word` that of the strip beyond. */
static void draw_labels(const PrintedGrid *grid, const Words *words, double size, Box numbers, Box word) {
    TextStyle style = {.size = size, .ink = INK_MUTED};
    g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func(g_object_unref);
    GlyphRun run = {.pdf = grid->pdf};
    pdf_set_colour(grid->pdf, INK_MUTED);
    double rise = size * CAPITAL_HEIGHT / 2;
    for (int line = 0; line < grid->drawing->size; line++) {
        g_autofree char *text = g_strdup_printf("%d", line + 1);
        PangoLayout *layout = pdf_layout_text(grid->pdf, text, style, 0);
        g_ptr_array_add(layouts, layout);
        double half = pdf_layout_width(layout) / 2;
        glyph_run_add(&run, layout, printed_left(grid, line) + grid->square / 2 - half, box_middle_y(numbers) + rise);
        glyph_run_add(&run, layout, box_middle_x(numbers) - half, printed_top(grid, line) + grid->square / 2 + rise);
    }
    glyph_run_flush(&run);
    double side = (grid->drawing->size - 1) * grid->pitch + grid->square;
    draw_word(grid->pdf, TR_CONTEXT(words, "beside a grid", "column"), style, (Box){grid->x, word.y, side, word.height},
              0);
    const char *row = TR_CONTEXT(words, "beside a grid", "row");
    /* A single character, as Japanese and Chinese have, fits upright. */
    draw_word(grid->pdf, row, style, (Box){word.x, grid->y, word.width, side},
              g_utf8_strlen(row, -1) > 1 ? -G_PI_2 : 0);
}

/* ---- The highlight ---- */

static void fill_box(const PrintedGrid *grid, Box box, uint32_t colour) {
    cairo_rectangle(grid->pdf->cairo, box.x, box.y, box.width, box.height);
    ornament_fill(grid->pdf, colour);
}

/* Squares that stand apart join no neighbour. */
static bool joins_area(const PrintedGrid *grid, const SquareSet *area, int row, int column) {
    int square = shape_square_at(grid->drawing->shape, row, column);
    return square != NO_SQUARE && set_has(area, square) && !drawing_stands_apart(grid->drawing->shape);
}

/* It runs along the walls and beneath them, since they say where regions and cages end. */
static void draw_band(const PrintedGrid *grid, const SquareSet *area) {
    cairo_t *cairo = grid->pdf->cairo;
    FOR_EACH_SQUARE (square, area) {
        Spot spot = grid->drawing->squares[square].spot;
        Box box = printed_square(grid, square);
        for (int far = 0; far < 2; far++) {
            if (!joins_area(grid, area, spot.row + 2 * far - 1, spot.column)) {
                cairo_move_to(cairo, box.x, box.y + far * box.height);
                cairo_rel_line_to(cairo, box.width, 0);
            }
            if (!joins_area(grid, area, spot.row, spot.column + 2 * far - 1)) {
                cairo_move_to(cairo, box.x + far * box.width, box.y);
                cairo_rel_line_to(cairo, 0, box.height);
            }
        }
    }
    cairo_save(cairo);
    pdf_set_colour(grid->pdf, INK_HINT);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    double reach = shape_has(grid->drawing->shape, RULES_OF_CAGES) ? CAGED_BAND_REACH : BAND_REACH;
    cairo_set_line_width(cairo, printed_heavy_wall(grid) + 2 * reach);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

/* Paints the drawing's tints and colours and takes them out of it, since they would hide the band. */
static void take_over_grounds(const PrintedGrid *grid, Drawing *drawing) {
    for (int index = 0; index < shape_squares(drawing->shape); index++) {
        DrawnSquare *square = &drawing->squares[index];
        Box box = printed_square(grid, index);
        if (square->is_tinted)
            fill_box(grid, box, FILL_TINT);
        if (square->fill)
            fill_box(grid, box_inset(box, square->is_tinted ? printed_cage_inset(grid) : 0), square->fill);
        square->is_tinted = false;
        square->fill = 0;
    }
}

static void draw_highlight(const PrintedGrid *grid, Drawing *drawing, const SquareSet *area) {
    FOR_EACH_SQUARE (square, area)
        fill_box(grid, printed_square(grid, square), FILL_HINT);
    take_over_grounds(grid, drawing);
    draw_band(grid, area);
}

/* ---- Pictures ---- */

/* They would fill their squares, and a ring could pass for part of one. So those with a token are drawn smaller. */
static void take_over_pictures(const PrintedGrid *grid, Drawing *drawing, const Review *review) {
    static const double shares[] = {[TOKEN_RIGHT] = 0.84, [TOKEN_LOOK_AGAIN] = 0.66, [TOKEN_CHANGED] = 0.56};
    for (Token token = TOKEN_RIGHT; token <= TOKEN_CHANGED; token++) {
        double side = grid->square * shares[token];
        FOR_EACH_SQUARE (square, &review->squares[token]) {
            Box box = printed_square(grid, square);
            box = token == TOKEN_RIGHT ? (Box){box.x, box.y, side, side} : box_centred(box, side, side);
            if (drawing->squares[square].value)
                pdf_draw_symbol(grid->pdf, drawing->symbols, drawing->squares[square].value, box);
            drawing->squares[square].value = 0;
        }
    }
}

/* ---- Tokens ---- */

static Box token_box(const PrintedGrid *grid, Token token, int square) {
    Box box = printed_square(grid, square);
    if (token == TOKEN_RIGHT) {
        double size = grid->square * TICK_SHARE;
        Box inner = box_inset(box, grid->square * TICK_INSET);
        return (Box){box_right(inner) - size, box_bottom(inner) - size, size, size};
    }
    bool is_caged = shape_has(grid->drawing->shape, RULES_OF_CAGES);
    double share = is_caged ? CAGED_RING_SHARE : RING_SHARE;
    if (token == TOKEN_UNREADABLE)
        share *= QUESTION_IN_RING;
    box.y += is_caged ? grid->square * CAGED_RING_DROP : 0;
    return box_centred(box, grid->square * share, grid->square * share);
}

static void draw_tokens(const PrintedGrid *grid, Token token, const SquareSet *squares) {
    const Drawing *drawing = grid->drawing;
    cairo_new_path(grid->pdf->cairo);
    FOR_EACH_SQUARE (square, squares)
        token_trace(grid->pdf->cairo, token, token_box(grid, token, square));
    bool has_halo = drawing->symbols->fills || drawing->shape.blocks ||
                    (token == TOKEN_RIGHT && shape_has(drawing->shape, RULE_SUM_CAGES));
    token_stroke(grid->pdf, token, grid->square, has_halo);
}

/* A given that was changed to something unreadable has two. */
static void draw_all_tokens(const PrintedGrid *grid, const Review *review) {
    SquareSet unreadable = review->squares[TOKEN_UNREADABLE];
    FOR_EACH_SQUARE (square, &review->squares[TOKEN_CHANGED])
        if (!review->shown.squares[square])
            set_add(&unreadable, square);
    for (Token token = TOKEN_RIGHT; token < TOKEN_UNREADABLE; token++)
        draw_tokens(grid, token, &review->squares[token]);
    draw_tokens(grid, TOKEN_UNREADABLE, &unreadable);
}

/* Clues outside a grid have its top and left sides, so the numbers then go to the other two. */
void reviewed_grid_draw(PdfDocument *pdf, const Words *words, const Review *review, const GridFit *fit, double x,
                        double y) {
    Drawing drawing;
    drawing_init(&drawing, &review->task->analysis.givens, &review->shown, task_symbols(review->task));
    FOR_EACH_SQUARE (square, &review->squares[TOKEN_CHANGED])
        drawing.squares[square].is_given = false;
    double square = fit->sizes.square;
    double number = fit->label_size * NUMBER_ROOM, word = fit->label_size * WORD_ROOM;
    double to_grid = drawing.margin ? drawing.margin * square : word + number;
    double to_word = drawing.margin ? fit->side - word : 0;
    double to_number = drawing.margin ? to_word - number : word;
    PrintedGrid grid = printed_grid_at(pdf, &drawing, x + to_grid, y + to_grid, square);
    pdf_save_unmirrored(pdf, x, fit->side);
    cairo_new_path(pdf->cairo);
    draw_highlight(&grid, &drawing, &review->squares[TOKEN_HINT]);
    if (symbols_fill_squares(drawing.symbols))
        take_over_pictures(&grid, &drawing, review);
    g_auto(GlyphCache) glyphs = glyph_cache_for(pdf, &fit->sizes);
    pdf_draw_grid(&glyphs, &drawing, grid.x, grid.y);
    draw_all_tokens(&grid, review);
    draw_labels(&grid, words, fit->label_size, (Box){x + to_number, y + to_number, number, number},
                (Box){x + to_word, y + to_word, word, word});
    cairo_restore(pdf->cairo);
}
