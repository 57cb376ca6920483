/* Flush left, with heavy type and solid squares. Lengths are shares of the box that a thing is drawn in. */
#include "print/design/design.h"

#include <string.h>

#define HEAD_RULE 1.5

static Box frame(PdfDocument *pdf, Box page) {
    (void)pdf;
    return page;
}

/* A band of a Sudoku that breaks up towards the right: a digit on black, + on grey, - for light grey. */
static void emblem(PdfDocument *pdf, Box box) {
    static const char *const band[] = {"5-3+- -  ", "+7-1 +  -", "9+2- 4-  "};
    const double tile_share = 0.9, type_share = 0.62;
    double pitch = MIN(box.height / G_N_ELEMENTS(band), box.width / (double)strlen(band[0]));
    double side = pitch * tile_share;
    TextStyle style = {.face = FACE_DISPLAY, .size = side * type_share, .is_bold = true, .ink = PDF_WHITE};
    for (int row = 0; row < (int)G_N_ELEMENTS(band); row++) {
        for (int column = 0; band[row][column]; column++) {
            char mark = band[row][column];
            Box tile = {box.x + column * pitch, box.y + row * pitch, side, side};
            uint32_t grey = mark == '+' ? GREY_MIDDLE : GREY_LIGHT;
            if (mark == ' ')
                continue;
            cairo_rectangle(pdf->cairo, tile.x, tile.y, side, side);
            ornament_fill(pdf, g_ascii_isdigit(mark) ? PDF_BLACK : grey);
            if (g_ascii_isdigit(mark))
                ornament_numeral(pdf, (char[]){mark, '\0'}, style, box_middle_x(tile), box_middle_y(tile));
        }
    }
}

static void trace_tick(cairo_t *cairo, Box box) {
    const double points[][2] = {{0.25, 0.52}, {0.43, 0.7}, {0.76, 0.32}};
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        cairo_line_to(cairo, box.x + points[i][0] * box.width, box.y + points[i][1] * box.height);
}

static void numeral(PdfDocument *pdf, Box box, const char *number) {
    const double pitch = box.height * 1.08, type_share = 1.5;
    const uint32_t tiles[] = {PDF_BLACK, GREY_MIDDLE, GREY_LIGHT};
    for (int tile = 0; tile < (int)G_N_ELEMENTS(tiles) && (tile + 1) * pitch <= box.width; tile++) {
        cairo_rectangle(pdf->cairo, box.x + tile * pitch, box.y, box.height, box.height);
        ornament_fill(pdf, tiles[tile]);
    }
    box.width = box.height;
    if (!number) {
        pdf_save_unmirrored(pdf, box.x, box.width);
        trace_tick(pdf->cairo, box);
        ornament_stroke(pdf, PDF_WHITE, box.height / 10);
        cairo_restore(pdf->cairo);
        return;
    }
    double size = box.height * type_share / (double)(strlen(number) + 1);
    TextStyle style = {.face = FACE_DISPLAY, .size = size, .is_bold = true, .ink = PDF_WHITE};
    ornament_numeral(pdf, number, style, box_middle_x(box), box_middle_y(box));
}

static void divider(PdfDocument *pdf, Box box) {
    ornament_line(pdf, box.x, box_middle_y(box), box.height * 4, PDF_BLACK, box.height / 3);
}

static void head_rule(PdfDocument *pdf, double x, double y, double width) {
    ornament_line(pdf, x, y, width, PDF_BLACK, HEAD_RULE);
}

static void pip(PdfDocument *pdf, double x, double y, double radius, bool is_filled) {
    cairo_rectangle(pdf->cairo, x - radius, y - radius, 2 * radius, 2 * radius);
    ornament_fill(pdf, is_filled ? PDF_BLACK : GREY_LIGHT);
}

const PageDesign modern_design = {.alignment = PANGO_ALIGN_LEFT,
                                  .body_scale = 0.95,
                                  .frame = frame,
                                  .emblem = emblem,
                                  .emblem_share = 1.0 / 3,
                                  .numeral = numeral,
                                  .divider = divider,
                                  .head_rule = head_rule,
                                  .pip = pip,
                                  .has_outer_folio = true};
