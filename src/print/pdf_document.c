#include "print/pdf_document.h"

#include "book/scripts.h"
#include "model/symbol_pictures.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

/* Type that does not fit is made smaller by this factor, in half points. */
#define SHRINKAGE 0.95

/* Lines are evened out by narrowing their room in steps of this share. */
#define NARROWING 0.97

/* Letters can still be read at this share of their width. */
#define NARROWEST_LETTERS 0.5

enum { NON_JOINER = 0x200c, JOINER = 0x200d };

cairo_status_t pdf_write_bytes(void *stream, const unsigned char *bytes, unsigned length) {
    return fwrite(bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static PangoContext *new_context(const PdfDocument *pdf, const BookOptions *options, PangoDirection direction) {
    PangoContext *context = pango_font_map_create_context(typefaces_font_map(options));
    pango_cairo_update_context(pdf->cairo, context);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string(words_language(options->words)));
    pango_context_set_base_dir(context, direction);
    return context;
}

static void forget_language(PdfDocument *pdf) {
    g_clear_object(&pdf->context);
    g_clear_object(&pdf->context_from_right);
    for (Face face = 0; face < FACES; face++)
        g_free(pdf->families[face]);
}

/* The contexts are new, since a change to one would reach the layouts that were made in it. */
void pdf_set_language(PdfDocument *pdf, const BookOptions *options) {
    if (pdf->words == options->words)
        return;
    forget_language(pdf);
    pdf->words = options->words;
    pdf->context = new_context(pdf, options, PANGO_DIRECTION_LTR);
    pdf->context_from_right = new_context(pdf, options, PANGO_DIRECTION_RTL);
    for (Face face = 0; face < FACES; face++)
        pdf->families[face] = typefaces_families(options, face);
}

static void reflect(cairo_t *cairo, double x, double width) {
    cairo_transform(cairo, &(cairo_matrix_t){.xx = -1, .yy = 1, .x0 = 2 * x + width});
}

void pdf_mirror(PdfDocument *pdf, double page_width) {
    if (pdf->words->is_right_to_left)
        reflect(pdf->cairo, 0, page_width);
}

void pdf_save_unmirrored(PdfDocument *pdf, double x, double width) {
    cairo_matrix_t matrix;
    cairo_get_matrix(pdf->cairo, &matrix);
    cairo_save(pdf->cairo);
    if (matrix.xx * matrix.yy < matrix.xy * matrix.yx)
        reflect(pdf->cairo, x, width);
}

void pdf_begin_on(PdfDocument *pdf, AtomicFile *output, cairo_surface_t *surface, const BookOptions *options) {
    *pdf = (PdfDocument){
        .output = output, .cairo = cairo_create(surface), .has_round_corners = options->style == STYLE_CHILDREN};
    cairo_surface_destroy(surface);
    pdf->is_opaque = pdf->is_grey = options->printing.printer != PRINTER_NONE;
    pdf_set_language(pdf, options);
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
    forget_language(pdf);
    cairo_destroy(pdf->cairo);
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
    const char *text = pango_layout_get_text(layout);
    bool is_italic = style.is_italic && script_has_italics(text, (int)strlen(text));
    pango_font_description_set_style(font, is_italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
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
static void set_as_picture(PangoAttrList *list, const char *text, const char *at) {
    add_attribute(list, pango_attr_family_new(typeface_of_pictures.family), text, at);
    add_attribute(list, pango_attr_weight_new(PANGO_WEIGHT_NORMAL), text, at);
    add_attribute(list, pango_attr_style_new(PANGO_STYLE_NORMAL), text, at);
    add_attribute(list, pango_attr_fallback_new(FALSE), text, at);
}

/* A Graphite font, such as the children's, neither turns a bracket round nor hides a mark of direction. */
static bool depends_on_direction(gunichar character) {
    gunichar mirrored;
    bool joins_letters = character == NON_JOINER || character == JOINER;
    return g_unichar_get_mirror_char(character, &mirrored) ||
           (g_unichar_type(character) == G_UNICODE_FORMAT && !joins_letters);
}

static void keep_on_one_line(PangoAttrList *list, size_t start, size_t length) {
    PangoAttribute *attribute = pango_attr_allow_breaks_new(FALSE);
    attribute->start_index = (guint)start;
    attribute->end_index = (guint)(start + length);
    pango_attr_list_insert(list, attribute);
}

static void set_attributes(PangoLayout *layout, PangoAttrList *own) {
    const char *text = pango_layout_get_text(layout);
    bool is_bidirectional = script_is_bidirectional(text);
    g_autoptr(PangoAttrList) list = own ? pango_attr_list_copy(own) : pango_attr_list_new();
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        size_t unbroken = g_ascii_isprint(*at) ? 0 : script_unbroken_length(text, at);
        if (unbroken)
            keep_on_one_line(list, (size_t)(at - text), unbroken);
        if (!g_ascii_isprint(*at) && picture_name_of(g_utf8_get_char(at)) && typefaces_have(&typeface_of_pictures))
            set_as_picture(list, text, at);
        else if (is_bidirectional && depends_on_direction(g_utf8_get_char(at)))
            add_attribute(list, pango_attr_family_new(FAMILY_FOR_BOTH_DIRECTIONS), text, at);
    }
    pango_layout_set_attributes(layout, list);
}

/* A grid's symbols and clues never turn. */
static bool runs_from_right(const PdfDocument *pdf, const char *text, TextStyle style) {
    return style.face != FACE_DIGITS && script_runs_from_right(text, pdf->words->is_right_to_left);
}

static PangoAlignment mirrored_alignment(const PdfDocument *pdf, PangoAlignment alignment) {
    if (!pdf->words->is_right_to_left || alignment == PANGO_ALIGN_CENTER)
        return alignment;
    return alignment == PANGO_ALIGN_LEFT ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
}

PangoLayout *pdf_layout_verbatim(PdfDocument *pdf, const char *text, PangoAttrList *attributes, TextStyle style,
                                 double width) {
    PangoLayout *layout = pango_layout_new(runs_from_right(pdf, text, style) ? pdf->context_from_right : pdf->context);
    /* A text that runs the other way must still stand where the page has room for it. */
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, text, -1);
    set_font(pdf, layout, style);
    set_attributes(layout, attributes);
    pango_layout_set_alignment(layout, mirrored_alignment(pdf, style.alignment));
    pango_layout_set_width(layout, width > 0 ? (int)(width * PANGO_SCALE) : -1);
    pango_layout_set_spacing(layout, (int)(typefaces_line_gap(pdf->words) * style.size * PANGO_SCALE));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, style.wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    if (!pdf->unprintable && pango_layout_get_unknown_glyphs_count(layout))
        pdf->unprintable = g_strdup(text);
    return layout;
}

PangoLayout *pdf_layout_text(PdfDocument *pdf, const char *text, TextStyle style, double width) {
    g_autofree char *isolated = runs_from_right(pdf, text, style) ? script_isolate_formulas(text) : NULL;
    return pdf_layout_verbatim(pdf, isolated ? isolated : text, NULL, style, width);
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

double pdf_layout_height(PangoLayout *layout) {
    int height;
    pango_layout_get_size(layout, NULL, &height);
    return (double)height / PANGO_SCALE;
}

double pdf_text_height(PdfDocument *pdf, const char *text, TextStyle style, double width) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, width);
    return pdf_layout_height(layout);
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

/* Cairo remembers the font from before its last move as it was. After this, that is one that suits the new matrix. */
void pdf_forget_last_font(PdfDocument *pdf) {
    cairo_get_scaled_font(pdf->cairo);
    cairo_translate(pdf->cairo, 0, 0);
}

double pdf_layout_width(PangoLayout *layout) {
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return (double)width / PANGO_SCALE;
}

double pdf_text_width(PdfDocument *pdf, const char *text, TextStyle style) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, 0);
    return pdf_layout_width(layout);
}

/* With its letters at that share of their width. */
static double show_narrowed(PdfDocument *pdf, PangoLayoutLine *line, TextStyle style, Box box, double share) {
    PangoRectangle extent;
    pango_layout_line_get_extents(line, NULL, &extent);
    double width = share * extent.width / PANGO_SCALE;
    double indent = (box.width - width) / (style.alignment == PANGO_ALIGN_CENTER ? 2 : 1);
    double left = box.x + (style.alignment == PANGO_ALIGN_LEFT ? 0 : indent);
    pdf_set_colour(pdf, style.ink);
    pdf_save_unmirrored(pdf, left, width);
    cairo_move_to(pdf->cairo, left, box_middle_y(box) + style.size * CAPITAL_HEIGHT / 2);
    if (share < 1) {
        cairo_scale(pdf->cairo, share, 1);
        pdf_forget_last_font(pdf);
    }
    pango_cairo_show_layout_line(pdf->cairo, line);
    cairo_new_path(pdf->cairo);
    cairo_restore(pdf->cairo);
    return width;
}

double pdf_show_line(PdfDocument *pdf, PangoLayoutLine *line, TextStyle style, Box box) {
    return show_narrowed(pdf, line, style, box, 1);
}

static PangoLayout *one_line(PdfDocument *pdf, const char *text, TextStyle style, double width) {
    style.wraps = false;
    PangoLayout *layout = pdf_layout_text(pdf, text, style, width);
    if (pango_layout_get_line_count(layout) > 1)
        pango_layout_set_single_paragraph_mode(layout, TRUE);
    return layout;
}

double pdf_write_line(PdfDocument *pdf, const char *text, TextStyle style, Box box, double smallest) {
    g_autoptr(PangoLayout) layout = one_line(pdf, text, style, 0);
    double room = MAX(box.width, 1);
    if (pdf_layout_width(layout) > room) {
        style.size = MAX(MIN(style.size, smallest), floor(2 * style.size * room / pdf_layout_width(layout)) / 2);
        g_object_unref(layout);
        layout = one_line(pdf, text, style, 0);
    }
    double share = room / MAX(room, pdf_layout_width(layout));
    if (share < NARROWEST_LETTERS) {
        share = 1;
        pango_layout_set_width(layout, (int)(room * PANGO_SCALE));
    }
    return show_narrowed(pdf, pango_layout_get_line_readonly(layout, 0), style, box, share);
}

void pdf_show_layout(PdfDocument *pdf, PangoLayout *layout, double x, double y) {
    int width = pango_layout_get_width(layout);
    pdf_save_unmirrored(pdf, x, width > 0 ? (double)width / PANGO_SCALE : pdf_layout_width(layout));
    cairo_move_to(pdf->cairo, x, y);
    pango_cairo_show_layout(pdf->cairo, layout);
    cairo_new_path(pdf->cairo);
    cairo_restore(pdf->cairo);
}

double pdf_write_text(PdfDocument *pdf, const char *text, TextStyle style, double x, double y, double width) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, width);
    pdf_set_colour(pdf, style.ink);
    pdf_show_layout(pdf, layout, x, y);
    return pdf_layout_height(layout);
}
