#include "classroom/feedback/tokens.h"

#include "model/palette.h"
#include "print/design/ornaments.h"

enum { INK_LOOK_AGAIN = 0xc24e00, INK_NOTICE = 0x5e35b1, FILL_STAR = 0xffd23f };

/* A line's thickness as a share of a square, within bounds. A halo is so many times as thick. */
#define LINE_SHARE 0.065
#define THINNEST_TOKEN 1.2
#define THICKEST_TOKEN 3.0
#define HALO 1.9

/* Before a comment, lines are as thick as in a square so many times the token's size. */
#define SQUARE_PER_TOKEN 1.6

/* In shares of a box. */
typedef struct {
    double x, y;
} Share;

static void trace_through(cairo_t *cairo, Box box, const Share *points, size_t count) {
    cairo_new_sub_path(cairo);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cairo, box.x + points[i].x * box.width, box.y + points[i].y * box.height);
}

static void trace_question_mark(cairo_t *cairo, Box box) {
    static const Share stem[] = {{0.5, 0.58}, {0.5, 0.68}}, dot[] = {{0.5, 0.9}, {0.5, 0.92}};
    const double radius = 0.22, middle = 0.28, end = 0.3 * G_PI;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, box_middle_x(box), box.y + middle * box.height, radius * box.width, -G_PI, end);
    for (size_t i = 0; i < G_N_ELEMENTS(stem); i++)
        cairo_line_to(cairo, box.x + stem[i].x * box.width, box.y + stem[i].y * box.height);
    trace_through(cairo, box, dot, G_N_ELEMENTS(dot));
}

void token_trace(cairo_t *cairo, Token token, Box box) {
    static const Share tick[] = {{0.05, 0.55}, {0.36, 0.9}, {0.95, 0.1}};
    static const Share diamond[] = {{0.5, -0.05}, {1.05, 0.5}, {0.5, 1.05}, {-0.05, 0.5}};
    if (token == TOKEN_RIGHT) {
        trace_through(cairo, box, tick, G_N_ELEMENTS(tick));
    } else if (token == TOKEN_LOOK_AGAIN) {
        trace_circle(cairo, box_middle_x(box), box_middle_y(box), box.width / 2);
    } else if (token == TOKEN_CHANGED) {
        trace_through(cairo, box, diamond, G_N_ELEMENTS(diamond));
        cairo_close_path(cairo);
    } else {
        trace_question_mark(cairo, box);
    }
}

void token_stroke(PdfDocument *pdf, Token token, double square, bool has_halo) {
    static const uint32_t inks[] = {[TOKEN_RIGHT] = INK_DONE,
                                    [TOKEN_LOOK_AGAIN] = INK_LOOK_AGAIN,
                                    [TOKEN_CHANGED] = INK_NOTICE,
                                    [TOKEN_UNREADABLE] = INK_NOTICE};
    cairo_t *cairo = pdf->cairo;
    double thickness = CLAMP(square * LINE_SHARE, THINNEST_TOKEN, THICKEST_TOKEN);
    cairo_save(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    if (has_halo) {
        pdf_set_colour(pdf, PDF_WHITE);
        cairo_set_line_width(cairo, thickness * HALO);
        cairo_stroke_preserve(cairo);
    }
    pdf_set_colour(pdf, inks[token]);
    cairo_set_line_width(cairo, thickness);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void token_draw(PdfDocument *pdf, Token token, Box box) {
    const double band_share = 0.2, star_reach = 0.65;
    cairo_t *cairo = pdf->cairo;
    pdf_save_unmirrored(pdf, box.x, box.width);
    cairo_new_path(cairo);
    if (token <= TOKEN_UNREADABLE) {
        token_trace(cairo, token, box);
        token_stroke(pdf, token, box.width * SQUARE_PER_TOKEN, false);
    } else if (token == TOKEN_EMPTY) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        ornament_stroke(pdf, INK_MUTED, THINNEST_LINE);
    } else if (token == TOKEN_HINT) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        pdf_set_colour(pdf, FILL_HINT);
        cairo_fill_preserve(cairo);
        ornament_stroke(pdf, INK_HINT, box.width * band_share);
    } else if (token == TOKEN_STAR) {
        trace_star(cairo, box_middle_x(box), box_middle_y(box), box.width * star_reach);
        ornament_fill_and_stroke(pdf, FILL_STAR, THINNEST_LINE);
    }
    cairo_restore(cairo);
}
