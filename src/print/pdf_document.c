#include "print/pdf_document.h"

#include "model/symbol_pictures.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

/* Type that does not fit is made smaller by this factor, in half points. */
#define SHRINKAGE 0.95

/* Lines are evened out by narrowing their room in steps of this share. */
#define NARROWING 0.97

cairo_status_t pdf_write_bytes(void *stream, const unsigned char *bytes, unsigned length) {
    return fwrite(bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

void pdf_begin_on(PdfDocument *pdf, AtomicFile *output, cairo_surface_t *surface, const BookOptions *options) {
    *pdf = (PdfDocument){
        .output = output, .cairo = cairo_create(surface), .has_round_corners = options->style == STYLE_CHILDREN};
    cairo_surface_destroy(surface);
    pdf->is_opaque = pdf->is_grey = options->printing.printer != PRINTER_NONE;
    pdf->context = pango_font_map_create_context(typefaces_font_map(options));
    pango_cairo_update_context(pdf->cairo, pdf->context);
    pango_context_set_round_glyph_positions(pdf->context, FALSE);
    for (Face face = 0; face < FACES; face++)
        pdf->families[face] = typefaces_families(options, face);
}

void pdf_begin_picture(PdfDocument *pdf, AtomicFile *output, PaperSize paper, const BookOptions *options) {
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(pdf_write_bytes, output->stream, paper.width, paper.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    pdf_begin_on(pdf, output, surface, options);
    pdf_set_colour(pdf, PDF_WHITE);
    cairo_paint(pdf->cairo);
}

/* Such a surface measures as a PDF's does, and costs nothing to draw on: all that is drawn is clipped away. */
void pdf_begin_trial(PdfDocument *pdf, const BookOptions *options) {
    pdf_begin_on(pdf, NULL, cairo_pdf_surface_create_for_stream(NULL, NULL, 1, 1), options);
    cairo_rectangle(pdf->cairo, 0, 0, 0, 0);
    cairo_clip(pdf->cairo);
}

static void release(PdfDocument *pdf) {
    g_object_unref(pdf->context);
    cairo_destroy(pdf->cairo);
    for (Face face = 0; face < FACES; face++)
        g_free(pdf->families[face]);
    g_free(pdf->unprintable);
    g_clear_pointer(&pdf->pictures, g_hash_table_unref);
    g_clear_error(&pdf->failure);
}

void pdf_end_trial(PdfDocument *pdf) {
    release(pdf);
}

bool pdf_finish(PdfDocument *pdf, GError **error) {
    cairo_surface_t *surface = cairo_get_target(pdf->cairo);
    bool is_whole = cairo_status(pdf->cairo) == CAIRO_STATUS_SUCCESS;
    cairo_surface_finish(surface);
    is_whole &= cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    g_autofree char *unprintable = g_steal_pointer(&pdf->unprintable);
    GError *failure = g_steal_pointer(&pdf->failure);
    release(pdf);
    if (failure) {
        g_propagate_error(error, failure);
        return false;
    }
    if (unprintable)
        return fail_option(
            error, FAIL_MISSING_FONT, pdf->unprintable_option,
            "%s: no font on this computer has every character of \"%s\". Install one that does, such as Noto, "
            "or change the text.",
            pdf->output->path, unprintable);
    return is_whole || atomic_file_fail(pdf->output, 0, error);
}

static void set_font(const PdfDocument *pdf, PangoLayout *layout, TextStyle style) {
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, pdf->families[style.face]);
    pango_font_description_set_style(font, style.is_italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font, style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, const char *text, const char *character) {
    attribute->start_index = (guint)(character - text);
    attribute->end_index = (guint)(g_utf8_next_char(character) - text);
    pango_attr_list_insert(list, attribute);
}

/* Left to itself, pango sets an emoji in a font of coloured bitmaps, where it looks unlike the one in the grid. */
static void set_pictures_font(PangoLayout *layout) {
    const char *text = pango_layout_get_text(layout);
    g_autoptr(PangoAttrList) list = NULL;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_ascii_isprint(*at) || !picture_name_of(g_utf8_get_char(at)) || !typefaces_have(&typeface_of_pictures))
            continue;
        if (!list)
            list = pango_attr_list_new();
        add_attribute(list, pango_attr_family_new(typeface_of_pictures.family), text, at);
        add_attribute(list, pango_attr_weight_new(PANGO_WEIGHT_NORMAL), text, at);
        add_attribute(list, pango_attr_style_new(PANGO_STYLE_NORMAL), text, at);
        add_attribute(list, pango_attr_fallback_new(FALSE), text, at);
    }
    if (list)
        pango_layout_set_attributes(layout, list);
}

PangoLayout *pdf_layout_text(PdfDocument *pdf, const char *text, TextStyle style, double width) {
    PangoLayout *layout = pango_layout_new(pdf->context);
    set_font(pdf, layout, style);
    /* A name in a script that runs from the right must still stand where the page has room for it. */
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, text, -1);
    set_pictures_font(layout);
    pango_layout_set_alignment(layout, style.alignment);
    pango_layout_set_width(layout, width > 0 ? (int)(width * PANGO_SCALE) : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, style.wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    if (!pdf->unprintable && pango_layout_get_unknown_glyphs_count(layout))
        pdf->unprintable = g_strdup(text);
    return layout;
}

TextStyle pdf_fit_text(PdfDocument *pdf, const char *text, TextStyle style, double width, double height,
                       double smallest) {
    style.wraps = true;
    while (style.size > smallest) {
        g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, width);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
        PangoRectangle extent;
        pango_layout_get_extents(layout, NULL, &extent);
        if (extent.width <= (int)(width * PANGO_SCALE) && extent.height <= height * PANGO_SCALE)
            return style;
        style.size = floor(style.size * SHRINKAGE * 2) / 2;
    }
    style.size = smallest;
    return style;
}

double pdf_even_width(PdfDocument *pdf, const char *text, TextStyle style, double width) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, width);
    int lines = pango_layout_get_line_count(layout);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    while (lines > 1) {
        int narrower = (int)(width * NARROWING * PANGO_SCALE);
        pango_layout_set_width(layout, narrower);
        int widest_line;
        pango_layout_get_size(layout, &widest_line, NULL);
        if (narrower < PANGO_SCALE || widest_line > narrower || pango_layout_get_line_count(layout) > lines)
            break;
        width *= NARROWING;
    }
    return width;
}

static double layout_height(PangoLayout *layout) {
    int height;
    pango_layout_get_size(layout, NULL, &height);
    return (double)height / PANGO_SCALE;
}

double pdf_text_height(PdfDocument *pdf, const char *text, TextStyle style, double width) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, width);
    return layout_height(layout);
}

void pdf_try_text(PdfDocument *pdf, const char *text, const char *option) {
    if (!text || pdf->unprintable)
        return;
    g_object_unref(pdf_layout_text(pdf, text, (TextStyle){.size = SMALLEST_TYPE}, 0));
    if (pdf->unprintable)
        pdf->unprintable_option = option;
}

void pdf_set_colour(PdfDocument *pdf, uint32_t colour) {
    uint8_t red = (uint8_t)(colour >> 16);
    uint8_t green = (uint8_t)(colour >> 8);
    uint8_t blue = (uint8_t)colour;
    cairo_set_source_rgb(pdf->cairo, red / 255.0, green / 255.0, blue / 255.0);
}

double pdf_layout_width(PangoLayout *layout) {
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return (double)width / PANGO_SCALE;
}

double pdf_show_line(PdfDocument *pdf, PangoLayoutLine *line, TextStyle style, Box box) {
    PangoRectangle extent;
    pango_layout_line_get_extents(line, NULL, &extent);
    double width = (double)extent.width / PANGO_SCALE;
    double indent = (box.width - width) / (style.alignment == PANGO_ALIGN_CENTER ? 2 : 1);
    pdf_set_colour(pdf, style.ink);
    cairo_move_to(pdf->cairo, box.x + (style.alignment == PANGO_ALIGN_LEFT ? 0 : indent),
                  box_middle_y(box) + style.size * CAPITAL_HEIGHT / 2);
    pango_cairo_show_layout_line(pdf->cairo, line);
    cairo_new_path(pdf->cairo);
    return width;
}

double pdf_write_text(PdfDocument *pdf, const char *text, TextStyle style, double x, double y, double width) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, width);
    pdf_set_colour(pdf, style.ink);
    cairo_move_to(pdf->cairo, x, y);
    pango_cairo_show_layout(pdf->cairo, layout);
    return layout_height(layout);
}
