#include "print/design/ornaments.h"

#include <math.h>

#define STAR_WAIST 0.52 /* of its radius */
enum { STAR_POINTS = 5 };

void trace_rounded_box(cairo_t *cairo, Box box, double radius) {
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
    cairo_arc(cairo, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
    cairo_arc(cairo, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cairo, box.x + radius, box.y + radius, radius, G_PI, G_PI + G_PI_2);
    cairo_close_path(cairo);
}

void trace_circle(cairo_t *cairo, double x, double y, double radius) {
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cairo);
}

void trace_star(cairo_t *cairo, double x, double y, double radius) {
    cairo_new_sub_path(cairo);
    for (int corner = 0; corner < 2 * STAR_POINTS; corner++) {
        double angle = corner * G_PI / STAR_POINTS;
        double reach = corner % 2 ? radius * STAR_WAIST : radius;
        cairo_line_to(cairo, x + reach * sin(angle), y - reach * cos(angle));
    }
    cairo_close_path(cairo);
}

static void stroke_with(PdfDocument *pdf, uint32_t ink, double thickness, cairo_line_cap_t cap, double period) {
    cairo_t *cairo = pdf->cairo;
    cairo_save(cairo);
    pdf_set_colour(pdf, ink);
    cairo_set_line_width(cairo, MAX(thickness, THINNEST_LINE));
    cairo_set_line_cap(cairo, cap);
    cairo_set_line_join(cairo, cap == CAIRO_LINE_CAP_ROUND ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    if (period > 0)
        cairo_set_dash(cairo, (double[]){0, period}, 2, 0);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void ornament_stroke(PdfDocument *pdf, uint32_t ink, double thickness) {
    stroke_with(pdf, ink, thickness, pdf->has_round_corners ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT, 0);
}

void ornament_dots(PdfDocument *pdf, uint32_t ink, double thickness, double period) {
    stroke_with(pdf, ink, thickness, CAIRO_LINE_CAP_ROUND, period);
}

void ornament_fill(PdfDocument *pdf, uint32_t colour) {
    pdf_set_colour(pdf, colour);
    cairo_fill(pdf->cairo);
}

void ornament_fill_and_stroke(PdfDocument *pdf, uint32_t colour, double thickness) {
    pdf_set_colour(pdf, colour);
    cairo_fill_preserve(pdf->cairo);
    ornament_stroke(pdf, PDF_BLACK, thickness);
}

void ornament_line(PdfDocument *pdf, double x, double y, double length, uint32_t ink, double thickness) {
    cairo_move_to(pdf->cairo, x, y);
    cairo_rel_line_to(pdf->cairo, length, 0);
    ornament_stroke(pdf, ink, thickness);
}

void ornament_numeral(PdfDocument *pdf, const char *text, TextStyle style, double x, double y) {
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, 0);
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    pdf_save_unmirrored(pdf, x, 0);
    cairo_move_to(pdf->cairo, x - (ink.x + ink.width / 2.0) / PANGO_SCALE,
                  y - (ink.y + ink.height / 2.0) / PANGO_SCALE);
    pango_cairo_layout_path(pdf->cairo, layout);
    ornament_fill(pdf, style.ink);
    cairo_restore(pdf->cairo);
}

/* Lengths are in radii. */
void ornament_face(PdfDocument *pdf, double x, double y, double radius, double smile) {
    const double eye_across = 0.35, eye_up = 0.25, eye = 0.11, mouth_across = 0.45, mouth_down = 0.4, bend = 0.34;
    const double thickness = radius / 12;
    cairo_t *cairo = pdf->cairo;
    trace_circle(cairo, x, y, radius);
    ornament_fill_and_stroke(pdf, PDF_WHITE, thickness);
    trace_circle(cairo, x - radius * eye_across, y - radius * eye_up, radius * eye);
    trace_circle(cairo, x + radius * eye_across, y - radius * eye_up, radius * eye);
    ornament_fill(pdf, PDF_BLACK);
    double corners = y + radius * (mouth_down - smile * bend / 2);
    double middle = corners + radius * smile * bend * 4 / 3;
    double half = radius * mouth_across;
    cairo_move_to(cairo, x - half, corners);
    cairo_curve_to(cairo, x - half / 2, middle, x + half / 2, middle, x + half, corners);
    ornament_stroke(pdf, PDF_BLACK, thickness);
}
