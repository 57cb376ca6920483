#include "write/pdf/press.h"

#include "base/version.h"

#include <cairo-pdf.h>

#define FONTS "Liberation Sans,Arial,DejaVu Sans,Sans"

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned length) {
    return fwrite(bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

void press_begin(Press *press, Draft *draft, double width, double height, const char *title, const char *author) {
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(write_bytes, draft->stream, width, height);
    /* A fixed date makes equal books equal to the byte. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "sheetdoku " SHEETDOKU_VERSION);
    if (title)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    if (author)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, author);
    *press = (Press){.draft = draft, .cairo = cairo_create(surface)};
    cairo_surface_destroy(surface);
    press->context = pango_cairo_create_context(press->cairo);
    pango_context_set_round_glyph_positions(press->context, FALSE);
}

bool press_finish(Press *press, GError **error) {
    cairo_surface_t *surface = cairo_get_target(press->cairo);
    bool is_whole = cairo_status(press->cairo) == CAIRO_STATUS_SUCCESS;
    cairo_surface_finish(surface);
    is_whole &= cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    g_object_unref(press->context);
    cairo_destroy(press->cairo);
    g_autofree char *unprintable = press->unprintable;
    if (unprintable)
        return fail(error,
                    "%s: no font on this computer has every character of \"%s\". Install one that does, such as Noto, "
                    "or change the text.",
                    press->draft->path, unprintable);
    return is_whole || draft_fail(press->draft, 0, error);
}

PangoLayout *press_set(Press *press, const char *text, Type type, double width) {
    PangoLayout *layout = pango_layout_new(press->context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FONTS);
    pango_font_description_set_absolute_size(font, type.size * PANGO_SCALE);
    pango_font_description_set_weight(font, type.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    /* A name in a script that runs from the right must still stand where the page has room for it. */
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_alignment(layout, type.alignment);
    pango_layout_set_width(layout, width > 0 ? (int)(width * PANGO_SCALE) : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, type.wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    if (!press->unprintable && pango_layout_get_unknown_glyphs_count(layout))
        press->unprintable = g_strdup(text);
    return layout;
}

void press_colour(Press *press, uint32_t colour) {
    cairo_set_source_rgb(press->cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
}

double press_write(Press *press, const char *text, Type type, double x, double y, double width) {
    g_autoptr(PangoLayout) layout = press_set(press, text, type, width);
    press_colour(press, type.ink);
    cairo_move_to(press->cairo, x, y);
    pango_cairo_show_layout(press->cairo, layout);
    int height;
    pango_layout_get_size(layout, NULL, &height);
    return (double)height / PANGO_SCALE;
}
