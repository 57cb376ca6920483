#include "print/symbol.h"

#include "model/symbol_set.h"
#include "print/glyph_run.h"
#include "print/image.h"

#include <math.h>

/* As shares of a square's side: the longer side of a picture and of a shape, and the size of type. */
#define PICTURE_SHARE 0.82
#define SHAPE_SHARE 0.68
#define TYPE_SHARE 0.6

/* Large enough that a font's measures are not rounded. */
#define MEASURED_SIZE 200.0

/* Either a text or an image, in units of its own. */
typedef struct {
    PangoLayout *layout;
    cairo_surface_t *image;
    GBytes *file; /* held, so that its address names no other image */
    Box ink;
} Figure;

static void figure_free(void *data) {
    Figure *figure = data;
    g_clear_object(&figure->layout);
    g_clear_pointer(&figure->image, cairo_surface_destroy);
    g_clear_pointer(&figure->file, g_bytes_unref);
    g_free(figure);
}

bool symbols_fill_squares(const Symbols *symbols) {
    return symbols->pictures || symbols_are_shapes(symbols);
}

bool symbols_check_printable(const Symbols *symbols, GError **error) {
    if (!symbols || !symbols->pictures || symbols_are_own_pictures(symbols) || typefaces_have(&typeface_of_pictures))
        return true;
    return fail_option(error, FAIL_MISSING_FONT, "symbols",
                       "these ‹symbols› are drawn with the font %s, which is not installed. Install it: on Debian and "
                       "Ubuntu, the package is %s.",
                       typeface_of_pictures.family, typeface_of_pictures.package);
}

static void set_text(PdfDocument *pdf, Figure *figure, const char *text) {
    figure->layout = pdf_layout_text(pdf, text, (TextStyle){.face = FACE_DIGITS, .size = MEASURED_SIZE}, 0);
    PangoRectangle ink;
    pango_layout_line_get_extents(pango_layout_get_line_readonly(figure->layout, 0), &ink, NULL);
    figure->ink = (Box){pango_units_to_double(ink.x), pango_units_to_double(ink.y), pango_units_to_double(ink.width),
                        pango_units_to_double(ink.height)};
}

static void load_image(PdfDocument *pdf, Figure *figure, GBytes *file) {
    figure->file = g_bytes_ref(file);
    g_autoptr(GError) fault = NULL;
    g_autoptr(cairo_surface_t) image = image_read_png(file, &fault);
    if (!image) {
        error_set(&pdf->failure, (FailureCode)fault->code, "a stored picture cannot be drawn: %s", fault->message);
        return;
    }
    figure->ink = image_whole(image);
    figure->image = pdf->is_opaque ? image_flattened(image, PDF_WHITE, pdf->is_grey) : g_steal_pointer(&image);
}

/* A document holds each figure once, however often it is drawn. NULL once one has failed. */
static const Figure *figure_of(PdfDocument *pdf, const Symbols *symbols, int value) {
    if (!pdf->pictures)
        pdf->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, figure_free);
    GBytes *file = symbols->pictures ? symbols->pictures->files[value] : NULL;
    g_autofree char *key = g_strdup_printf("%s %p", symbols->text[value], (void *)file);
    Figure *figure = g_hash_table_lookup(pdf->pictures, key);
    if (!figure && !pdf->failure && symbols_check_printable(symbols, &pdf->failure)) {
        figure = g_new0(Figure, 1);
        g_hash_table_insert(pdf->pictures, g_steal_pointer(&key), figure);
        if (file)
            load_image(pdf, figure, file);
        else
            set_text(pdf, figure, symbols->text[value]);
    }
    return pdf->failure ? NULL : figure;
}

/* In a square of side 1. */
static double scale_of(const Figure *figure, const Symbols *symbols) {
    double longer = fmax(1, fmax(figure->ink.width, figure->ink.height));
    if (symbols->pictures)
        return PICTURE_SHARE / longer;
    return symbols_are_shapes(symbols) ? SHAPE_SHARE / longer
                                       : fmin(PICTURE_SHARE / longer, TYPE_SHARE / MEASURED_SIZE);
}

static void show_image(const PdfDocument *pdf, cairo_surface_t *image) {
    cairo_set_source_surface(pdf->cairo, image, 0, 0);
    /* Any other filter marks the image for interpolation, which printers' checks object to. */
    if (pdf->is_opaque && cairo_surface_get_type(cairo_get_target(pdf->cairo)) == CAIRO_SURFACE_TYPE_PDF)
        cairo_pattern_set_filter(cairo_get_source(pdf->cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(pdf->cairo);
}

void pdf_draw_symbol(PdfDocument *pdf, const Symbols *symbols, int value, Box square) {
    const Figure *figure = figure_of(pdf, symbols, value);
    double side = fmin(square.width, square.height);
    if (!figure || side <= 0)
        return;
    double scale = side * scale_of(figure, symbols);
    pdf_save_unmirrored(pdf, square.x, square.width);
    cairo_translate(pdf->cairo, box_middle_x(square), box_middle_y(square));
    cairo_scale(pdf->cairo, scale, scale);
    cairo_translate(pdf->cairo, -box_middle_x(figure->ink), -box_middle_y(figure->ink));
    if (figure->image) {
        show_image(pdf, figure->image);
    } else {
        GlyphRun run = {.pdf = pdf};
        pdf_set_colour(pdf, PDF_BLACK);
        glyph_run_add(&run, figure->layout, 0, 0);
        glyph_run_flush(&run);
    }
    cairo_new_path(pdf->cairo);
    cairo_restore(pdf->cairo);
}
