#include "print/symbol.h"

#include <math.h>

/* As shares of a square's side. */
#define PICTURE_SHARE 0.8
#define TYPE_SHARE 0.6

#define MEASURED_SIZE 100.0

bool symbols_fill_squares(const Symbols *symbols) {
    return symbols->pictures != NULL;
}

bool symbols_check_printable(const Symbols *symbols, GError **error) {
    if (!symbols || !symbols->pictures || symbols_are_own_pictures(symbols) || typefaces_have(&typeface_of_pictures))
        return true;
    return fail_option(error, FAIL_MISSING_FONT, "symbols",
                       "these ‹symbols› are drawn with the font %s, which is not installed. Install it: on Debian and "
                       "Ubuntu, the package is %s.",
                       typeface_of_pictures.family, typeface_of_pictures.package);
}

void pdf_draw_symbol(PdfDocument *pdf, const Symbols *symbols, int value, Box square) {
    if (pdf->failure || !symbols_check_printable(symbols, &pdf->failure))
        return;
    g_autoptr(PangoLayout) layout =
        pdf_layout_text(pdf, symbols->text[value], (TextStyle){.face = FACE_DIGITS, .size = MEASURED_SIZE}, 0);
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    double side = fmin(square.width, square.height);
    double scale = side * PICTURE_SHARE * PANGO_SCALE / MAX(1, MAX(ink.width, ink.height));
    if (!symbols->pictures)
        scale = fmin(scale, side * TYPE_SHARE / MEASURED_SIZE);
    cairo_save(pdf->cairo);
    cairo_translate(pdf->cairo, box_middle_x(square), box_middle_y(square));
    cairo_scale(pdf->cairo, scale, scale);
    pdf_set_colour(pdf, PDF_BLACK);
    cairo_move_to(pdf->cairo, -(ink.x + ink.width / 2.0) / PANGO_SCALE, -(ink.y + ink.height / 2.0) / PANGO_SCALE);
    pango_cairo_show_layout(pdf->cairo, layout);
    cairo_new_path(pdf->cairo);
    cairo_restore(pdf->cairo);
}
