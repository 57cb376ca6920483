#include "print/picture.h"

#include "book/slot.h"
#include "print/grid.h"
#include "print/png_file.h"

#include <cairo-svg.h>
#include <math.h>

/* Unless a width is asked for, it is this, or as much more as gives each square room to write in. */
#define USUAL_WIDTH (90 * MILLIMETRE)
#define USUAL_SQUARE (8 * MILLIMETRE)
#define USUAL_CAGED_SQUARE (10 * MILLIMETRE)

/* A book's lines are right for squares between these sizes. Other grids are drawn at the nearer, and then scaled. */
#define SMALLEST_DRAWN_SQUARE 16.0
#define LARGEST_DRAWN_SQUARE 36.0

/* White around the grid, which takes the outer half of its wall, as a share of a square. */
#define RIM 0.08

enum { MOST_PIXELS = 8000, FEWEST_PIXELS_IN_SQUARE = 10 };

double picture_width(PictureSize size, Shape shape) {
    double square = shape_has(shape, RULES_OF_CAGES) ? USUAL_CAGED_SQUARE : USUAL_SQUARE;
    return size.width > 0 ? size.width : fmax(USUAL_WIDTH, slot_squares_across(shape) * square);
}

static double square_of(PictureSize size, Shape shape) {
    return picture_width(size, shape) / (slot_squares_across(shape) + 2 * RIM);
}

int picture_pixels(PictureSize size, Shape shape) {
    return (int)round(picture_width(size, shape) / INCH * size.dpi);
}

bool picture_check(PictureSize size, Shape shape, GError **error) {
    if (size.format != PICTURE_PNG)
        return true;
    int pixels = picture_pixels(size, shape);
    int fewest = slot_squares_across(shape) * FEWEST_PIXELS_IN_SQUARE;
    if (pixels > MOST_PIXELS)
        return fail_option(error, FAIL_LIMIT, "dpi",
                           "a PNG would be %d pixels wide, and the limit is %d. Lower ‹dpi› or ‹width›, or write SVG, "
                           "which is sharp at any size.",
                           pixels, MOST_PIXELS);
    return pixels >= fewest || fail_option(error, FAIL_DOES_NOT_FIT, "dpi",
                                           "a PNG would be %d pixels wide, and this grid needs %d to be read. Raise "
                                           "‹dpi› or ‹width›.",
                                           pixels, fewest);
}

/* Type is to a square as it is in a book that has all the room it wants. */
static Arrangement drawn_sizes(PictureSize size, const Drawing *drawing) {
    Arrangement roomy;
    arrange_puzzles(&(BookOptions){.paper = paper_a4, .per_page = 1, .symbols = drawing->symbols}, drawing->shape,
                    (PageArea){.width = LONGEST_PAPER_SIDE, .height = LONGEST_PAPER_SIDE}, 0, &roomy, NULL);
    double square = CLAMP(square_of(size, drawing->shape), SMALLEST_DRAWN_SQUARE, LARGEST_DRAWN_SQUARE);
    return (Arrangement){.square = square,
                         .digit_size = roomy.digit_size * square / roomy.square,
                         .clue_size = roomy.clue_size * square / roomy.square};
}

double picture_smallest_type(PictureSize size, const Drawing *drawing) {
    Arrangement sizes = drawn_sizes(size, drawing);
    double type = sizes.clue_size > 0 ? fmin(sizes.clue_size, sizes.digit_size) : sizes.digit_size;
    return type * square_of(size, drawing->shape) / sizes.square;
}

/* Hinting would bend the digits to a grid of points, and smoothing by subpixels would colour their edges. */
static void keep_outlines_true(PdfDocument *pdf) {
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pdf->context, options);
    cairo_font_options_destroy(options);
}

/* `side` is the surface's, in its own units. */
static void draw(PdfDocument *pdf, const Drawing *drawing, PictureSize size, double side) {
    Arrangement sizes = drawn_sizes(size, drawing);
    double scale = side / ((slot_squares_across(drawing->shape) + 2 * RIM) * sizes.square);
    double corner = (drawing->margin + RIM) * sizes.square;
    keep_outlines_true(pdf);
    pdf_set_colour(pdf, PDF_WHITE);
    cairo_rectangle(pdf->cairo, 0, 0, side, side);
    cairo_fill(pdf->cairo);
    cairo_scale(pdf->cairo, scale, scale);
    g_auto(GlyphCache)
        glyphs = {.pdf = pdf, .square = sizes.square, .type_size = sizes.digit_size, .label_size = sizes.clue_size};
    pdf_draw_grid(&glyphs, drawing, corner, corner);
}

static bool write_svg(const Drawing *drawing, PictureSize size, const BookOptions *options, AtomicFile *output,
                      GError **error) {
    double side = picture_width(size, drawing->shape);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(pdf_write_bytes, output->stream, side, side);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    PdfDocument pdf;
    pdf_begin_on(&pdf, output, surface, options);
    pdf.draws_outlines = true;
    draw(&pdf, drawing, size, side);
    return pdf_finish(&pdf, error);
}

static bool write_png(const Drawing *drawing, PictureSize size, const BookOptions *options, AtomicFile *output,
                      GError **error) {
    int side = picture_pixels(size, drawing->shape);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    PdfDocument pdf;
    pdf_begin_on(&pdf, output, surface, options);
    draw(&pdf, drawing, size, side);
    bool is_written = png_file_write(cairo_get_target(pdf.cairo), size.dpi, output->stream);
    return pdf_finish(&pdf, error) && (is_written || atomic_file_fail(output, 0, error));
}

bool picture_write(const Drawing *drawing, PictureSize size, const BookOptions *options, AtomicFile *output,
                   GError **error) {
    return (size.format == PICTURE_SVG ? write_svg : write_png)(drawing, size, options, output, error);
}
