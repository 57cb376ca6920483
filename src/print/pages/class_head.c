#include "print/pages/class_head.h"

#include "print/design/ornaments.h"

#define NAME_TOP (0.45 * INCH)
#define NAME_SIZE 18.0
#define DATE_SIZE 11.0
#define DATE_SIZES_IN_WIDTH 12
#define LARGEST_SHARE_FOR_DATE 0.37
#define LARGEST_SHARE_FOR_LABEL 0.7 /* of that */

/* In the largest type that fits the box; failing that, it is cut short. */
static void write_within(PdfDocument *pdf, const char *text, TextStyle style, Box box) {
    style = pdf_fit_text(pdf, text, style, box.width, box.height, SMALLEST_TYPE);
    style.wraps = pdf_text_height(pdf, text, style, box.width) <= box.height;
    pdf_write_text(pdf, text, style, box.x, box.y, box.width);
}

static void write_head_text(PdfDocument *pdf, HeadText text, bool is_bold, Box *area) {
    if (!text.text)
        return;
    Box box = box_take_top(area, text.height, 0);
    TextStyle style = {.size = text.size, .is_bold = is_bold};
    pdf_write_text(pdf, text.text, pdf_fit_text(pdf, text.text, style, box.width, box.height, SMALLEST_TYPE), box.x,
                   box.y, box.width);
}

/* It takes its room from the right of the line. */
static void draw_date_line(const PageCanvas *canvas, Box *line) {
    TextStyle style = {.size = MAX(DATE_SIZE, canvas->smallest_size)};
    double width = MIN(style.size * DATE_SIZES_IN_WIDTH, line->width * LARGEST_SHARE_FOR_DATE);
    Box box = box_take_right(line, width, style.size / 2);
    Box label = {box.x, box.y, box.width * LARGEST_SHARE_FOR_LABEL, box.height};
    /* TRANSLATORS: before a line on which a pupil writes the date. Keep it short. */
    double taken = page_write_line(canvas, TR(canvas->options->words, "Date:"), style, label) + style.size / 4;
    ornament_line(canvas->pdf, box.x + taken, box_middle_y(box) + style.size / 2, MAX(0, box.width - taken), PDF_BLACK,
                  THINNEST_LINE);
}

void class_head_draw(const PageCanvas *canvas, int page, const Section *section) {
    Box area = page_area(canvas, page);
    Box line = {area.x, NAME_TOP, area.width, area.y - NAME_TOP};
    if (section->is_answers && canvas->options->title) {
        TextStyle style = {.size = DATE_SIZE, .alignment = PANGO_ALIGN_RIGHT};
        page_write_line(canvas, canvas->options->title, style, box_take_right(&line, area.width / 2, 0));
    } else if (!section->is_answers) {
        draw_date_line(canvas, &line);
    }
    write_within(canvas->pdf, section->heading, (TextStyle){.size = NAME_SIZE, .is_bold = true}, line);
    write_head_text(canvas->pdf, section->head.title, true, &area);
    write_head_text(canvas->pdf, section->head.instructions, false, &area);
}
