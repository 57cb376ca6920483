#include "print/pages/page.h"

#include "model/palette.h"

#include <math.h>

/* Sizes of type. Text grows with the page, within bounds. */
#define RUNNING_SIZE 10.0
#define CHILDRENS_RUNNING_SIZE 12.0
#define SMALLEST_BODY_SIZE 8.0
#define LARGEST_BODY_SIZE 12.0
#define BODY_SIZES_IN_PAGE 31 /* across the area's shorter side */
#define BODY_SIZES_IN_COLUMN 35
#define NEARLY_WHOLE_WIDTH 0.87 /* a column that is wider may as well line up with the head */
#define HEADING_SIZES 2.1       /* of the body's */

/* In sizes of the running head's type: down to its rule, down to the area, and the line of the page's number. */
#define HEAD_RULE_DROP 1.6
#define HEAD_HEIGHT 2.2
#define LARGE_PRINT_HEAD_HEIGHT 1.9
#define NUMBER_HEIGHT 1.5

/* In sizes of the body's type. */
#define DIVIDER_HEIGHT 1.0
#define ABOVE_DIVIDER 0.3
#define BELOW_DIVIDER 1.2

/* A class's sheets are not trimmed, and their head has a name and a line for the date. */
#define CLASS_TOP_MARGIN (0.85 * INCH)
#define CLASS_BOTTOM_MARGIN (0.7 * INCH)

static double running_size(const BookOptions *options) {
    return MAX(book_smallest_type(options), options->style == STYLE_CHILDREN ? CHILDRENS_RUNNING_SIZE : RUNNING_SIZE);
}

double page_top_margin(const BookOptions *options) {
    if (options->captions)
        return CLASS_TOP_MARGIN;
    return OUTER_MARGIN + running_size(options) * (options->is_large_print ? LARGE_PRINT_HEAD_HEIGHT : HEAD_HEIGHT);
}

double page_bottom_margin(const BookOptions *options) {
    return options->captions ? CLASS_BOTTOM_MARGIN : OUTER_MARGIN + running_size(options) * NUMBER_HEIGHT;
}

void page_canvas_enlarge(PageCanvas *canvas) {
    canvas->body_size = MAX(canvas->body_size, LARGE_PRINT_TYPE);
    canvas->smallest_size = LARGE_PRINT_TYPE;
    canvas->quiet_ink = PDF_BLACK;
}

PageCanvas page_canvas_new(PdfDocument *pdf, const PrintPlan *print) {
    const BookOptions *options = print->plan->options;
    const PageDesign *design = design_of(options);
    double size = MIN(print->plan->area.width, print->plan->area.height) / BODY_SIZES_IN_PAGE;
    size = round(CLAMP(size, SMALLEST_BODY_SIZE, LARGEST_BODY_SIZE) * design->body_scale * 2) / 2;
    PageCanvas canvas = {.pdf = pdf,
                         .print = print,
                         .plan = print->plan,
                         .options = options,
                         .design = design,
                         .body_size = size,
                         .smallest_size = SMALLEST_TYPE,
                         .quiet_ink = INK_MUTED};
    if (options->is_large_print)
        page_canvas_enlarge(&canvas);
    return canvas;
}

Box page_area(const PageCanvas *canvas, int page) {
    return (Box){page_is_right_hand(page) ? canvas->print->inner_margin : OUTER_MARGIN, canvas->print->top_margin,
                 canvas->plan->area.width, canvas->plan->area.height};
}

Box page_whole_area(const PageCanvas *canvas, int page) {
    Box box = page_area(canvas, page);
    return (Box){box.x, OUTER_MARGIN, box.width, canvas->options->paper.height - 2 * OUTER_MARGIN};
}

Box page_column(const PageCanvas *canvas, int page) {
    Box box = page_area(canvas, page);
    double width = MIN(box.width, canvas->body_size * BODY_SIZES_IN_COLUMN);
    return width > box.width * NEARLY_WHOLE_WIDTH ? box
                                                  : (Box){box_middle_x(box) - width / 2, box.y, width, box.height};
}

double page_write_line(const PageCanvas *canvas, const char *text, TextStyle style, Box box) {
    return pdf_write_line(canvas->pdf, text, style, box, canvas->smallest_size);
}

static PangoAlignment outer_side(int page) {
    return page_is_right_hand(page) ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
}

void page_draw_head(const PageCanvas *canvas, int page, const char *heading) {
    const PageDesign *design = canvas->design;
    const char *title = canvas->options->title;
    double size = running_size(canvas->options);
    Box area = page_area(canvas, page);
    Box line = {area.x, OUTER_MARGIN, area.width, size * HEAD_RULE_DROP};
    /* Italics are harder for those who need large print. */
    bool is_italic = design->has_italics && !canvas->options->is_large_print;
    TextStyle style = {.size = size, .is_bold = true, .alignment = outer_side(page)};
    double left_over = line.width - page_write_line(canvas, heading, style, line) - 2 * size;
    design->head_rule(canvas->pdf, line.x, line.y + line.height, line.width);
    if (!title)
        return;
    style =
        (TextStyle){.size = size, .is_italic = is_italic, .ink = canvas->quiet_ink, .alignment = outer_side(page + 1)};
    g_autoptr(PangoLayout) layout = pdf_layout_text(canvas->pdf, title, style, 0);
    if (pdf_layout_width(layout) <= left_over && pango_layout_get_line_count(layout) == 1)
        pdf_show_line(canvas->pdf, pango_layout_get_line_readonly(layout, 0), style, line);
}

void page_draw_number(const PageCanvas *canvas, int page) {
    const PageDesign *design = canvas->design;
    bool is_outer = design->has_outer_folio || canvas->options->captions;
    TextStyle style = {.size = MAX(running_size(canvas->options), canvas->smallest_size),
                       .is_bold = !design->has_italics,
                       .alignment = is_outer ? outer_side(page) : PANGO_ALIGN_CENTER};
    Box area = page_area(canvas, page);
    Box line = {area.x, area.y + area.height, area.width, style.size * NUMBER_HEIGHT};
    g_autofree char *number = g_strdup_printf("%d", page);
    double width = page_write_line(canvas, number, style, line);
    Box taken = {box_middle_x(line) - width / 2, box_middle_y(line) - style.size / 2, width, style.size};
    if (design->folio_marks)
        design->folio_marks(canvas->pdf, taken);
}

static TextStyle heading_style(const PageCanvas *canvas, const char *text, Box column) {
    TextStyle style = {.face = FACE_DISPLAY,
                       .size = floor(canvas->body_size * HEADING_SIZES),
                       .is_bold = true,
                       .alignment = canvas->design->alignment};
    return pdf_fit_text(canvas->pdf, text, style, column.width, column.height / 4, canvas->body_size);
}

double page_heading_height(const PageCanvas *canvas, const char *text) {
    Box column = page_column(canvas, 1);
    return pdf_text_height(canvas->pdf, text, heading_style(canvas, text, column), column.width) +
           canvas->body_size * (ABOVE_DIVIDER + DIVIDER_HEIGHT + BELOW_DIVIDER);
}

void page_draw_heading(const PageCanvas *canvas, int page, const char *text) {
    Box box = page_column(canvas, page);
    box.y += pdf_write_text(canvas->pdf, text, heading_style(canvas, text, box), box.x, box.y, box.width);
    box.y += canvas->body_size * ABOVE_DIVIDER;
    box.height = canvas->body_size * DIVIDER_HEIGHT;
    canvas->design->divider(canvas->pdf, box);
}
