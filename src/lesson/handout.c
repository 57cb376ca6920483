#include "lesson/handout.h"

#include "lesson/figure_marks.h"
#include "model/palette.h"
#include "print/design/ornaments.h"

#define MARGIN (13 * MILLIMETRE)
#define FOOTER_CLEARANCE (2 * MILLIMETRE)
#define SHORTEST_SIDE (140 * MILLIMETRE)
#define SHORTEST_ROOMY_SIDE (200 * MILLIMETRE)

/* In sizes of the text. */
#define TITLE_TYPE 2.1
#define HEADING_TYPE 1.35
#define PANEL_TYPE 1.1
#define NOTE_TYPE 0.92
#define FOOTER_TYPE 0.75
#define FOOTER_LINE 1.1
#define SHORTEST_BLANK 3.0
#define NAME_LINE_HEIGHT 1.6
#define GAP 0.7

#define HEAD_SHARE 0.25 /* of a page, at most, for a title and its panel */
#define NAME_SHARE 0.62 /* of its line */

enum { SHADE_PANEL = 0xf1f6fc };

static double shortest_side(const BookOptions *options) {
    return MIN(options->paper.width, options->paper.height);
}

bool handout_paper_is_roomy(const BookOptions *options) {
    return shortest_side(options) >= SHORTEST_ROOMY_SIDE;
}

bool handout_check_paper(const BookOptions *options, GError **error) {
    return shortest_side(options) >= (options->is_large_print ? SHORTEST_ROOMY_SIDE : SHORTEST_SIDE) ||
           fail_option(error, FAIL_DOES_NOT_FIT, "paper",
                       "%s paper is too small for pictures with their words. Choose a ‹paper› as large as %s.",
                       options->paper.name, options->is_large_print ? "a4" : "a5");
}

static TextStyle style_of(const Handout *handout, double share) {
    return (TextStyle){.size = MAX(handout->type * share, book_smallest_type(handout->options)), .wraps = true};
}

TextStyle handout_text_style(const Handout *handout) {
    return style_of(handout, 1);
}

static double write_line(Handout *handout, const char *text, TextStyle style, Box box) {
    return pdf_write_line(handout->pdf, text, style, box, book_smallest_type(handout->options));
}

static double footer_gap(const Handout *handout) {
    return style_of(handout, FOOTER_TYPE).size + FOOTER_CLEARANCE;
}

static Box page_room(const Handout *handout) {
    Box room = box_inset((Box){0, 0, handout->options->paper.width, handout->options->paper.height}, MARGIN);
    room.height -= footer_gap(handout);
    return room;
}

static void draw_footer(Handout *handout) {
    Box room = page_room(handout);
    TextStyle style = style_of(handout, FOOTER_TYPE);
    style.ink = INK_MUTED;
    Box line = {room.x, box_bottom(room) + footer_gap(handout), room.width - 3 * style.size, style.size * FOOTER_LINE};
    write_line(handout, handout->footer, style, line);
    style.alignment = PANGO_ALIGN_RIGHT;
    line.width = room.width;
    write_line(handout, pool_printf(handout->pool, "%d", handout->pages), style, line);
}

static void begin_page(Handout *handout) {
    cairo_t *cairo = handout->pdf->cairo;
    handout->pages++;
    handout->has_cards = false;
    handout->room = page_room(handout);
    cairo_reset_clip(cairo);
    if (handout->pictured_page && handout->pictured_page != handout->pages) {
        cairo_rectangle(cairo, 0, 0, 0, 0);
        cairo_clip(cairo);
    }
}

void handout_begin(Handout *handout, AtomicFile *output, const BookOptions *options, double type, int pictured_page) {
    *handout = (Handout){.pdf = &handout->file.pdf,
                         .options = options,
                         .words = options->words,
                         .pool = pool_new(),
                         .footer = "",
                         .type = MAX(type, book_smallest_type(options)),
                         .pictured_page = pictured_page};
    if (pictured_page)
        pdf_begin_picture(handout->pdf, output, options->paper, options);
    else
        pdf_file_begin(&handout->file, output, options->paper, 0, options);
    pdf_mirror(handout->pdf, options->paper.width);
    /* Marks follow the edges of squares. */
    handout->pdf->has_round_corners = false;
    pdf_try_text(handout->pdf, options->title, "title");
    begin_page(handout);
}

void handout_new_page(Handout *handout) {
    draw_footer(handout);
    if (!handout->pictured_page)
        cairo_show_page(handout->pdf->cairo);
    begin_page(handout);
}

bool handout_is_worth_turning(const Handout *handout) {
    return handout->room.y > handout->options->paper.height * HEAD_SHARE;
}

bool handout_finish(Handout *handout, GError **error) {
    draw_footer(handout);
    cairo_show_page(handout->pdf->cairo);
    g_string_chunk_free(handout->pool);
    return handout->pictured_page ? pdf_finish(handout->pdf, error) : pdf_file_finish(&handout->file, error);
}

void handout_draw_blank(Handout *handout, const char *label, Box box) {
    TextStyle style = handout_text_style(handout);
    Box line = box_take_bottom(&box, style.size * CAPITAL_HEIGHT, 0);
    double width =
        write_line(handout, label, style, (Box){line.x, line.y, line.width - style.size * SHORTEST_BLANK, line.height});
    width += *label ? style.size / 3 : 0;
    ornament_line(handout->pdf, line.x + width, box_bottom(line) + 1, MAX(0, line.width - width), INK_THIN_LINE, 0);
}

void handout_add_name_line(Handout *handout) {
    Box line = box_take_top(&handout->room, handout->type * NAME_LINE_HEIGHT, handout->type * GAP * 1.5);
    Box date = box_take_right(&line, line.width * (1 - NAME_SHARE), handout->type);
    handout_draw_blank(handout, TR(handout->words, "Name"), line);
    /* TRANSLATORS: also before a line on which a pupil writes the date. */
    handout_draw_blank(handout, TR(handout->words, "Date"), date);
}

void handout_add_title(Handout *handout, const char *title, const char *aside) {
    enum { MOST_LINES = 3 };
    PdfDocument *pdf = handout->pdf;
    TextStyle small = handout_text_style(handout);
    small.ink = INK_MUTED;
    small.alignment = PANGO_ALIGN_RIGHT;
    Box room = handout->room;
    Box side = box_take_right(&room, MIN(pdf_text_width(pdf, aside, small) + 1, room.width / 3), handout->type);
    TextStyle style = style_of(handout, TITLE_TYPE);
    style.face = FACE_DISPLAY;
    style.is_bold = true;
    style.ink = INK_LOOK;
    style = pdf_fit_text(pdf, title, style, room.width, style.size * MOST_LINES, small.size);
    double height = pdf_write_text(pdf, title, style, room.x, room.y, room.width);
    double aside_height = pdf_text_height(pdf, aside, small, side.width);
    pdf_write_text(pdf, aside, small, side.x, side.y + MAX(0, height - aside_height) / 2, side.width);
    box_take_top(&handout->room, MAX(height, aside_height), handout->type * GAP / 2);
}

void handout_add_panel(Handout *handout, const char *text) {
    TextStyle style = style_of(handout, handout->options->is_large_print ? 1 : PANEL_TYPE);
    double padding = handout->type * GAP;
    double height = pdf_text_height(handout->pdf, text, style, handout->room.width - 2 * padding);
    Box panel = box_take_top(&handout->room, height + 2 * padding, padding);
    trace_rounded_box(handout->pdf->cairo, panel, padding);
    ornament_fill_and_stroke(handout->pdf, SHADE_PANEL, 0);
    pdf_write_text(handout->pdf, text, style, panel.x + padding, panel.y + padding, panel.width - 2 * padding);
}

static double heading_line(const Handout *handout) {
    return handout->type * HEADING_TYPE * 1.4;
}

double handout_heading_height(Handout *handout, const char *note) {
    double of_note = note ? pdf_text_height(handout->pdf, note, style_of(handout, NOTE_TYPE), handout->room.width) : 0;
    return heading_line(handout) + of_note + handout->type * GAP;
}

void handout_add_heading(Handout *handout, const char *heading, const char *note) {
    Box box = box_take_top(&handout->room, handout_heading_height(handout, note), 0);
    TextStyle style = {.face = FACE_DISPLAY, .size = handout->type * HEADING_TYPE, .is_bold = true, .ink = INK_LOOK};
    Box line = box_take_top(&box, heading_line(handout), 0);
    double width = write_line(handout, heading, style, line) + handout->type;
    ornament_line(handout->pdf, line.x + width, box_middle_y(line), MAX(0, line.width - width), INK_LOOK, 0);
    if (note)
        pdf_write_text(handout->pdf, note, style_of(handout, NOTE_TYPE), box.x, box.y, box.width);
}
