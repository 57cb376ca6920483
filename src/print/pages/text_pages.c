#include "print/pages/text_pages.h"

#include "book/scripts.h"
#include "print/pages/example_figure.h"

#include <math.h>
#include <string.h>

/* In sizes of a paragraph's type. */
#define LEADING 1.42

/* To keep a kind's rules together, so much of a page may be left empty. */
#define MOST_LEFT_EMPTY 0.6

/* No page begins or ends with fewer lines of a paragraph. */
enum { FEWEST_LINES = 2 };

/* Lengths are in sizes of the body's type. */
static const struct {
    double size, space_before, indent;
} looks[PARAGRAPH_ROLES] = {
    [PARAGRAPH_SUBHEADING] = {1.3, 1.6, 0}, [PARAGRAPH_BODY] = {1, 0.7, 0},    [PARAGRAPH_ITEM] = {1, 0.35, 2},
    [PARAGRAPH_QUOTE] = {1, 0.7, 2},        [PARAGRAPH_EXAMPLE] = {1, 0.9, 0},
};
#define BELOW_SUBHEADING 0.2
#define BELOW_RUNNING_HEAD 0.7

static TextStyle style_of(const PageCanvas *canvas, const Paragraph *paragraph) {
    bool is_subheading = paragraph->role == PARAGRAPH_SUBHEADING;
    return (TextStyle){.face = is_subheading ? FACE_DISPLAY : FACE_TEXT,
                       .size = canvas->body_size * looks[paragraph->role].size,
                       .is_bold = is_subheading,
                       .is_italic = paragraph->role == PARAGRAPH_QUOTE,
                       .wraps = true};
}

static Box first_line_of(const PageCanvas *canvas, const Paragraph *paragraph, int page) {
    Box column = page_column(canvas, page);
    double indent = canvas->body_size * looks[paragraph->role].indent;
    return (Box){column.x + indent, column.y, column.width - indent, style_of(canvas, paragraph).size * LEADING};
}

/* Of the text between two bytes, so that a page costs no more for a paragraph that goes on over many. */
static PangoLayout *layout_between(const PageCanvas *canvas, const Paragraph *paragraph, int start, int end) {
    g_autofree char *text = g_strndup(paragraph->text + start, (gsize)(end - start));
    double width = first_line_of(canvas, paragraph, 1).width;
    TextStyle style = style_of(canvas, paragraph);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (guint i = 0; paragraph->stresses && i < paragraph->stresses->len; i++) {
        const Stress *stress = &g_array_index(paragraph->stresses, Stress, i);
        if (stress->end <= (guint)start || stress->start >= (guint)end)
            continue;
        bool is_italic =
            !stress->is_bold && script_has_italics(paragraph->text + stress->start, (int)(stress->end - stress->start));
        PangoAttribute *attribute =
            is_italic ? pango_attr_style_new(PANGO_STYLE_ITALIC) : pango_attr_weight_new(PANGO_WEIGHT_BOLD);
        attribute->start_index = MAX(stress->start, (guint)start) - (guint)start;
        attribute->end_index = stress->end - (guint)start;
        pango_attr_list_insert(attributes, attribute);
    }
    return pdf_layout_verbatim(canvas->pdf, text, attributes, style, width);
}

static PangoLayout *layout_of(const PageCanvas *canvas, const Paragraph *paragraph) {
    return layout_between(canvas, paragraph, 0, (int)strlen(paragraph->text));
}

/* ---- Setting ---- */

typedef struct {
    const PageCanvas *canvas;
    GArray *pieces;
    int page;
    double y;
    bool is_at_top; /* so that turning the page would gain nothing */
} TextCursor;

static int count_lines(const PageCanvas *canvas, const Paragraph *paragraph) {
    g_autoptr(PangoLayout) layout = layout_of(canvas, paragraph);
    return *paragraph->text ? pango_layout_get_line_count(layout) : 0;
}

static double space_before(const PageCanvas *canvas, const Paragraph *paragraph) {
    if (paragraph[-1].role == PARAGRAPH_HEADING)
        return 0;
    bool is_under_subheading = paragraph[-1].role == PARAGRAPH_SUBHEADING;
    return canvas->body_size * (is_under_subheading ? BELOW_SUBHEADING : looks[paragraph->role].space_before);
}

static double room_left(const TextCursor *cursor) {
    return cursor->canvas->plan->area.height - cursor->y;
}

/* Without the space under the head, where that is what keeps something so high from fitting. */
static void turn_page(TextCursor *cursor, double height) {
    cursor->page++;
    cursor->y = CLAMP(cursor->canvas->plan->area.height - height, 0, cursor->canvas->body_size * BELOW_RUNNING_HEAD);
    cursor->is_at_top = true;
}

static void add_piece(TextCursor *cursor, TextPiece piece, double height) {
    piece.page = cursor->page;
    piece.y = cursor->y;
    g_array_append_val(cursor->pieces, piece);
    cursor->y += height;
    cursor->is_at_top = false;
}

static double whole_height(const PageCanvas *canvas, const Paragraph *paragraph) {
    double text = count_lines(canvas, paragraph) * first_line_of(canvas, paragraph, 1).height;
    return text + (paragraph->example ? example_figure_height(paragraph->example) : 0);
}

/* What should share a page with a paragraph's top: a figure's caption, a subheading's text, a kind's whole rules. */
static double height_to_keep(const TextCursor *cursor, const Paragraph *paragraph, const Paragraph *end) {
    const PageCanvas *canvas = cursor->canvas;
    if (paragraph->role != PARAGRAPH_SUBHEADING)
        return paragraph->example ? whole_height(canvas, paragraph) : 0;
    double height = whole_height(canvas, paragraph);
    double least = height + canvas->body_size * LEADING * (FEWEST_LINES + 2);
    if (paragraph->part != FRONT_RULES || room_left(cursor) > canvas->plan->area.height * MOST_LEFT_EMPTY)
        return least;
    for (paragraph++; paragraph < end && paragraph->role != PARAGRAPH_SUBHEADING; paragraph++)
        height += space_before(canvas, paragraph) + whole_height(canvas, paragraph);
    return height <= canvas->plan->area.height ? height : least;
}

static void set_lines(TextCursor *cursor, const Paragraph *paragraph) {
    double leading = first_line_of(cursor->canvas, paragraph, 1).height;
    g_autoptr(PangoLayout) layout = layout_of(cursor->canvas, paragraph);
    int lines = *paragraph->text ? pango_layout_get_line_count(layout) : 0;
    for (int first = 0; first < lines;) {
        int left = lines - first;
        int count = (int)floor(room_left(cursor) / leading);
        count = count >= left ? left : MIN(count, left - FEWEST_LINES);
        if (count >= MIN(left, FEWEST_LINES) || cursor->is_at_top) {
            count = MAX(count, 1);
            const PangoLayoutLine *last = pango_layout_get_line_readonly(layout, first + count - 1);
            TextPiece piece = {.paragraph = paragraph,
                               .start = pango_layout_get_line_readonly(layout, first)->start_index,
                               .end = last->start_index + last->length};
            add_piece(cursor, piece, count * leading);
            first += count;
        }
        if (first < lines)
            turn_page(cursor, leading);
    }
}

static void set_paragraph(TextCursor *cursor, const Paragraph *paragraph, const Paragraph *end) {
    const PageCanvas *canvas = cursor->canvas;
    if (paragraph->role == PARAGRAPH_HEADING) {
        add_piece(cursor, (TextPiece){.paragraph = paragraph}, page_heading_height(canvas, paragraph->text));
        return;
    }
    cursor->y += space_before(canvas, paragraph);
    double kept = height_to_keep(cursor, paragraph, end);
    if (kept > room_left(cursor))
        turn_page(cursor, kept);
    if (paragraph->example)
        add_piece(cursor, (TextPiece){.paragraph = paragraph, .is_example = true},
                  example_figure_height(paragraph->example));
    set_lines(cursor, paragraph);
}

PageRun text_pages_set(const PageCanvas *canvas, FrontPart part, int first_page, GArray *pieces) {
    const GArray *paragraphs = canvas->plan->front_matter;
    const Paragraph *end = paragraph_at(paragraphs, paragraphs->len);
    TextCursor cursor = {.canvas = canvas, .pieces = pieces, .page = first_page};
    for (const Paragraph *paragraph = paragraph_at(paragraphs, 0); paragraph < end; paragraph++)
        if (paragraph->part == part)
            set_paragraph(&cursor, paragraph, end);
    return (PageRun){first_page, cursor.page};
}

/* ---- Drawing ---- */

static void draw_lines(const PageCanvas *canvas, const TextPiece *piece) {
    const Paragraph *paragraph = piece->paragraph;
    TextStyle style = style_of(canvas, paragraph);
    Box line = first_line_of(canvas, paragraph, piece->page);
    line.y += piece->y;
    if (paragraph->marker && piece->start == 0) {
        Box margin = {line.x - line.width - style.size / 2, line.y, line.width, line.height};
        /* "1." has no letter to say which way it runs. */
        g_autofree char *marker =
            g_strconcat(canvas->options->words->is_right_to_left ? RIGHT_TO_LEFT_MARK : "", paragraph->marker, NULL);
        page_write_line(canvas, marker, (TextStyle){.size = style.size, .alignment = PANGO_ALIGN_RIGHT}, margin);
    }
    g_autoptr(PangoLayout) layout = layout_between(canvas, paragraph, piece->start, piece->end);
    for (GSList *each = pango_layout_get_lines_readonly(layout); each; each = each->next) {
        pdf_show_line(canvas->pdf, each->data, style, line);
        line.y += line.height;
    }
}

void text_pages_draw(const PageCanvas *canvas, FrontPart part, int page) {
    const GArray *pieces = canvas->print->pieces;
    for (guint i = 0; i < pieces->len; i++) {
        const TextPiece *piece = &g_array_index(pieces, TextPiece, i);
        const Paragraph *paragraph = piece->paragraph;
        bool is_heading = paragraph->role == PARAGRAPH_HEADING;
        if (is_heading && paragraph->part == part && piece->page != page)
            page_draw_head(canvas, page, paragraph->text);
        if (piece->page != page)
            continue;
        if (is_heading)
            page_draw_heading(canvas, page, paragraph->text);
        else if (piece->is_example)
            example_figure_draw(canvas, paragraph->example, page, page_area(canvas, page).y + piece->y);
        else
            draw_lines(canvas, piece);
    }
    page_draw_number(canvas, page);
}
