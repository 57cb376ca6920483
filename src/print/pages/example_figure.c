#include "print/pages/example_figure.h"

#include "print/grid.h"
#include "print/symbol.h"

/* Shares of a square. */
#define MARK_THICKNESS 0.055

typedef struct {
    double ring_radius, ring_corner, clear_of_symbol, frame_inset;
} MarkSizes;

/* A picture fills its square, so its marks keep to the edges. */
static const MarkSizes round_digits = {0.44, 0.44, 0.3, 0.06};
static const MarkSizes round_pictures = {0.47, 0.2, 0.45, 0};

static const MarkSizes *mark_sizes(const Drawing *drawing) {
    return symbols_fill_squares(drawing->symbols) ? &round_pictures : &round_digits;
}

double example_figure_height(const Example *example) {
    return example_height(example) + example->arrangement.label_size;
}

static int sign_of(int number) {
    return (number > 0) - (number < 0);
}

/* The line leaves a gap for each digit in its way. `square` is the grid's first. */
static void trace_ruling_line(cairo_t *cairo, const Drawing *drawing, RulingLine line, Box square) {
    int down = sign_of(line.to.row - line.from.row);
    int across = sign_of(line.to.column - line.from.column);
    int length = MAX(ABS(line.to.row - line.from.row), ABS(line.to.column - line.from.column));
    double side = square.width;
    double x = box_middle_x(square) + line.from.column * side;
    double y = box_middle_y(square) + line.from.row * side;
    double start = mark_sizes(drawing)->ring_radius;
    double clear = mark_sizes(drawing)->clear_of_symbol;
    for (int step = 1; step <= length; step++) {
        bool is_filled = drawing_square(drawing, line.from.row + down * step, line.from.column + across * step)->value;
        if (!is_filled && step < length)
            continue;
        double end = step + (is_filled ? -clear : clear);
        cairo_move_to(cairo, x + across * start * side, y + down * start * side);
        cairo_line_to(cairo, x + across * end * side, y + down * end * side);
        start = step + clear;
    }
}

static Box square_at(Box first, Spot spot) {
    return (Box){first.x + spot.column * first.width, first.y + spot.row * first.height, first.width, first.height};
}

/* Its lines are dotted, so that they are not taken for walls. */
static void mark_step(PdfDocument *pdf, const FirstStep *step, const Drawing *drawing, Box square) {
    double side = square.width;
    const MarkSizes *sizes = mark_sizes(drawing);
    for (const RulingLine *line = step->lines; line < step->lines + step->line_count; line++) {
        trace_ruling_line(pdf->cairo, drawing, *line, square);
        ornament_dots(pdf, PDF_BLACK, side * MARK_THICKNESS * 2, side / 5);
        double width = 2 * side * sizes->ring_radius;
        trace_rounded_box(pdf->cairo, box_centred(square_at(square, line->from), width, width),
                          side * sizes->ring_corner);
        ornament_stroke(pdf, PDF_BLACK, side * MARK_THICKNESS);
    }
    Box frame = box_inset(square_at(square, drawing->squares[step->square].spot), side * sizes->frame_inset);
    cairo_rectangle(pdf->cairo, frame.x, frame.y, frame.width, frame.height);
    ornament_stroke(pdf, PDF_BLACK, side * MARK_THICKNESS * 2);
}

void example_figure_draw(const PageCanvas *canvas, const Example *example, int page, double y) {
    const Arrangement *arrangement = &example->arrangement;
    g_auto(GlyphCache) glyphs = glyph_cache_for(canvas->pdf, arrangement);
    Shape shape = example->puzzle.givens.shape;
    double margin = drawing_margin(shape) * arrangement->square;
    double side = margin + shape_side(shape) * arrangement->square;
    double width = arrangement->across * (side + arrangement->gap) - arrangement->gap;
    Box column = page_column(canvas, page);
    bool is_flush = canvas->design->alignment == PANGO_ALIGN_LEFT && width <= column.width;
    double x = is_flush ? column.x : box_middle_x(column) - width / 2;
    double right = box_right(page_area(canvas, page));
    for (int index = 0; index < arrangement->across; index++) {
        Drawing drawing;
        example_draw(example, index, &drawing);
        Box square = {x + margin, y + arrangement->label_height + margin, arrangement->square, arrangement->square};
        TextStyle style = {.size = arrangement->label_size, .is_bold = true};
        page_write_line(
            canvas, example_label(canvas->options->words, example, index), style,
            (Box){x, y, MIN(side + arrangement->gap - style.size / 2, right - x), arrangement->label_height});
        pdf_save_unmirrored(canvas->pdf, x, side);
        pdf_draw_grid(&glyphs, &drawing, square.x, square.y);
        if (example->step.value && !example_shows_solution(example, index))
            mark_step(canvas->pdf, &example->step, &drawing, square);
        cairo_restore(canvas->pdf->cairo);
        x += side + arrangement->gap;
    }
}
