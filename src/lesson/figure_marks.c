#include "lesson/figure_marks.h"

#include "print/design/ornaments.h"
#include "print/symbol.h"

#include <math.h>
#include <string.h>

enum {
    SHADE_AREA = 0xffefb0,
    SHADE_REACH = 0xdcebfa,
    SHADE_FRAMED = 0xffd873,
    SHADE_WRITTEN = 0xc4ecd9,
    SHADE_FAULTY = 0xffc9c4,
    INK_PENCIL = 0x404040,
    INK_LINK = 0x5b8bd6,
};

/* Shares of a square. */
#define RING_RADIUS 0.41
#define CROSS_REACH 0.2
#define MARK_THICKNESS 0.055
#define FAULT_THICKNESS 0.095
#define DOT_PERIOD 0.18
#define FRAME_ROUNDING 0.14
#define QUESTION_TYPE 0.6
#define PENCIL_MARGIN 0.075
#define CAGE_PENCIL_MARGIN 0.12
#define CAGE_PENCIL_TOP 0.29
#define CAGE_PENCIL_HEIGHT 0.6
#define LARGEST_PENCIL_TYPE 0.33
#define LISTED_PENCIL_TYPE 0.255

/* Shares of a pencil mark's type. */
#define PENCIL_PITCH 0.92
#define CAGE_PENCIL_PITCH 0.85
#define WIDE_PENCIL_RING 1.55 /* round two figures */
#define PENCIL_RING 0.52
#define PENCIL_CROSS 0.5
#define STRIKE_THICKNESS 0.125
#define PENCIL_BLOCK 0.48
#define PENCIL_THICKNESS 0.085

/* The width of the tag that has a step's number, in sizes of its type. */
#define TAG_PADDING 0.3
#define TAG_FIGURE 0.56

/* An area's outline, as a share of a heavy wall. */
#define OUTLINE_WEIGHT 1.45
#define OUTLINE_WEIGHT_IN_COLOURS 2.4 /* which hide the shading */

void marks_write(PdfDocument *pdf, const char *text, TextStyle style, Box box) {
    style.alignment = PANGO_ALIGN_CENTER;
    style.size *= MIN(1, box.width / pdf_text_width(pdf, text, style));
    g_autoptr(PangoLayout) layout = pdf_layout_text(pdf, text, style, 0);
    pdf_show_line(pdf, pango_layout_get_line_readonly(layout, 0), style, box);
}

void trace_cross(cairo_t *cairo, double x, double y, double reach) {
    cairo_move_to(cairo, x - reach, y - reach);
    cairo_line_to(cairo, x + reach, y + reach);
    cairo_move_to(cairo, x + reach, y - reach);
    cairo_line_to(cairo, x - reach, y + reach);
}

/* ---- Pencil marks ---- */

/* Where there are more values than this, a square lists its own in order, which leaves each more room. */
enum { MOST_FIXED_PLACES = 9, MOST_LISTED_IN_PAIRS = 6 };

static int marks_across(int count) {
    return (int)ceil(sqrt(count));
}

static int marks_down(int count) {
    return (count + marks_across(count) - 1) / marks_across(count);
}

/* Within a square of side 1. A cage's clue keeps the top to itself. */
static Box pencil_room(Shape shape) {
    if (!shape_has(shape, RULES_OF_CAGES))
        return box_inset((Box){0, 0, 1, 1}, PENCIL_MARGIN);
    return (Box){CAGE_PENCIL_MARGIN, CAGE_PENCIL_TOP, 1 - 2 * CAGE_PENCIL_MARGIN, CAGE_PENCIL_HEIGHT};
}

double marks_type_share(Shape shape) {
    if (shape_values(shape) > MOST_FIXED_PLACES)
        return LISTED_PENCIL_TYPE;
    double pitch = shape_has(shape, RULES_OF_CAGES) ? CAGE_PENCIL_PITCH : PENCIL_PITCH;
    return MIN(LARGEST_PENCIL_TYPE, pencil_room(shape).height / marks_down(shape_values(shape)) / pitch);
}

/* Each value has its own place in a square, as on a telephone's keys; unless they are listed. */
static Box mark_box(const PrintedGrid *grid, const Figure *figure, Candidate mark) {
    Shape shape = grid->drawing->shape;
    Box square = printed_square(grid, mark.square);
    if (!mark.value)
        return square;
    unsigned pencilled = figure->pencilled[mark.square];
    bool is_listed = shape_values(shape) > MOST_FIXED_PLACES;
    int places = is_listed ? MAX(bit_count(pencilled), MOST_LISTED_IN_PAIRS) : shape_values(shape);
    int place = is_listed ? bit_count(pencilled & lowest_bits(mark.value - 1)) : mark.value - 1;
    int across = is_listed ? marks_down(places) : marks_across(places);
    int down = is_listed ? marks_across(places) : marks_down(places);
    int row = place / across;
    Box room = pencil_room(shape);
    double width = room.width * square.width / across;
    double height = room.height * square.height / down;
    return (Box){square.x + room.x * square.width + (place % across) * width,
                 square.y + room.y * square.height + row * height, width, height};
}

static void draw_pencil_mark(const PrintedGrid *grid, const Figure *figure, Candidate mark) {
    cairo_t *cairo = grid->pdf->cairo;
    Box box = mark_box(grid, figure, mark);
    double type = marks_type_share(grid->drawing->shape) * grid->square;
    bool is_ringed = figure->ringed_marks[mark.square] & value_bit(mark.value);
    bool is_struck = figure->struck_marks[mark.square] & value_bit(mark.value);
    if (is_ringed) {
        double diameter = 2 * type * PENCIL_RING;
        double width = mark.value > MOST_FIXED_PLACES ? type * WIDE_PENCIL_RING : diameter;
        trace_rounded_box(cairo, box_centred(box, width, diameter), diameter / 2);
        ornament_fill_and_stroke(grid->pdf, PDF_WHITE, type * PENCIL_THICKNESS);
    }
    if (mark.value == shape_block(grid->drawing->shape)) {
        Box block = box_centred(box, type * PENCIL_BLOCK, type * PENCIL_BLOCK);
        cairo_rectangle(cairo, block.x, block.y, block.width, block.height);
        ornament_fill_and_stroke(grid->pdf, is_struck ? GREY_LIGHT : INK_PENCIL, 0);
    } else if (symbols_fill_squares(figure->symbols)) {
        pdf_draw_symbol(grid->pdf, figure->symbols, mark.value, box);
    } else {
        TextStyle style = {.face = FACE_DIGITS,
                           .size = type,
                           .is_bold = is_ringed,
                           .ink = is_ringed || is_struck ? PDF_BLACK : INK_PENCIL};
        marks_write(grid->pdf, figure->symbols->text[mark.value], style, box);
    }
    if (is_struck) {
        /* One stroke leaves the digit legible, and this way it runs along no digit's own. */
        double reach = type * PENCIL_CROSS;
        cairo_move_to(cairo, box_middle_x(box) - reach, box_middle_y(box) - reach);
        cairo_rel_line_to(cairo, 2 * reach, 2 * reach);
        ornament_stroke(grid->pdf, INK_WRONG, type * STRIKE_THICKNESS);
    }
}

/* ---- Beneath the grid ---- */

bool marks_shade(const Figure *figure, int square) {
    return set_has(&figure->area, square) || set_has(&figure->reach, square) || set_has(&figure->framed, square) ||
           set_has(&figure->written, square) || set_has(&figure->faulty, square);
}

static void shade(const PrintedGrid *grid, const SquareSet *squares, uint32_t colour) {
    if (!set_count(squares))
        return;
    FOR_EACH_SQUARE (square, squares) {
        Box box = printed_square(grid, square);
        cairo_rectangle(grid->pdf->cairo, box.x, box.y, box.width, box.height);
    }
    ornament_fill(grid->pdf, colour);
}

/* It stops short of a digit in the middle of a square. */
static void draw_link(const PrintedGrid *grid, const Figure *figure, const Link *link) {
    Box from = mark_box(grid, figure, link->from);
    Box to = mark_box(grid, figure, link->to);
    double angle = atan2(box_middle_y(to) - box_middle_y(from), box_middle_x(to) - box_middle_x(from));
    double clear = grid->drawing->squares[link->from.square].value ? grid->square * RING_RADIUS : 0;
    cairo_move_to(grid->pdf->cairo, box_middle_x(from) + clear * cos(angle), box_middle_y(from) + clear * sin(angle));
    cairo_line_to(grid->pdf->cairo, box_middle_x(to), box_middle_y(to));
    double thickness = grid->square * MARK_THICKNESS;
    if (link->is_dotted)
        ornament_dots(grid->pdf, INK_LINK, grid->square * FAULT_THICKNESS, grid->square * DOT_PERIOD);
    else
        ornament_stroke(grid->pdf, INK_LINK, thickness);
}

void marks_draw_shading(const PrintedGrid *grid, const Figure *figure) {
    shade(grid, &figure->reach, SHADE_REACH);
    shade(grid, &figure->area, SHADE_AREA);
    shade(grid, &figure->framed, SHADE_FRAMED);
    shade(grid, &figure->written, SHADE_WRITTEN);
    shade(grid, &figure->faulty, SHADE_FAULTY);
}

void marks_draw_links(const PrintedGrid *grid, const Figure *figure) {
    for (int i = 0; i < figure->link_count; i++)
        draw_link(grid, figure, &figure->links[i]);
}

/* ---- Above it ---- */

/*
 * It runs `outside` their edges, to keep clear of their marks. Where squares stand apart a sign may lie between two, so
 * each has an outline of its own.
 */
static void trace_outline(const PrintedGrid *grid, const SquareSet *squares, double outside) {
    static const Spot beyond[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static const Spot corners[] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}};
    Shape shape = grid->drawing->shape;
    FOR_EACH_SQUARE (square, squares) {
        Spot spot = shape_spot(shape, square);
        Box box = box_inset(printed_square(grid, square), -outside);
        for (size_t side = 0; side < G_N_ELEMENTS(beyond); side++) {
            int other = shape_square_at(shape, spot.row + beyond[side].row, spot.column + beyond[side].column);
            if (!drawing_stands_apart(shape) && other != NO_SQUARE && set_has(squares, other))
                continue;
            cairo_move_to(grid->pdf->cairo, box.x + corners[side].column * box.width,
                          box.y + corners[side].row * box.height);
            cairo_line_to(grid->pdf->cairo, box.x + corners[side + 1].column * box.width,
                          box.y + corners[side + 1].row * box.height);
        }
    }
}

static void draw_outlines(const PrintedGrid *grid, const Figure *figure) {
    cairo_t *cairo = grid->pdf->cairo;
    double thickness = printed_heavy_wall(grid) * (drawing_stands_apart(grid->drawing->shape) ? 1 : OUTLINE_WEIGHT);
    if (figure->symbols->fills)
        thickness = printed_heavy_wall(grid) * OUTLINE_WEIGHT_IN_COLOURS;
    /* It must not cover the clue of a cage next to it. */
    double outside =
        shape_has(grid->drawing->shape, RULES_OF_CAGES) ? 0 : (thickness - printed_heavy_wall(grid) / 2) / 2;
    trace_outline(grid, &figure->reach, outside);
    ornament_dots(grid->pdf, INK_LOOK, thickness, grid->square / 4);
    cairo_save(cairo);
    trace_outline(grid, &figure->area, outside);
    pdf_set_colour(grid->pdf, INK_LOOK);
    cairo_set_line_width(cairo, thickness);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

static void draw_frame(const PrintedGrid *grid, int square, double inset, uint32_t ink) {
    trace_rounded_box(grid->pdf->cairo, box_inset(printed_square(grid, square), inset), grid->square * FRAME_ROUNDING);
    ornament_stroke(grid->pdf, ink, grid->square * MARK_THICKNESS);
}

/* A picture fills its square, and a ring would cut through it. */
static void draw_ring(const PrintedGrid *grid, int square, uint32_t ink, double thickness) {
    Box box = printed_square(grid, square);
    double radius = symbols_fill_squares(grid->drawing->symbols) ? grid->square / 2 : grid->square * RING_RADIUS;
    trace_circle(grid->pdf->cairo, box_middle_x(box), box_middle_y(box), radius);
    ornament_stroke(grid->pdf, ink, grid->square * thickness);
}

static void draw_step_number(const PrintedGrid *grid, int square, int number, double smallest_type) {
    double type = MAX(smallest_type, grid->square * STEP_NUMBER_TYPE);
    g_autofree char *text = g_strdup_printf("%d", number);
    Box box = printed_square(grid, square);
    Box tag = {0, 0, type * (TAG_PADDING + TAG_FIGURE * (double)strlen(text)), type};
    tag.x = box_right(box) - tag.width;
    tag.y = box_bottom(box) - tag.height;
    trace_rounded_box(grid->pdf->cairo, tag, type / 4);
    ornament_fill(grid->pdf, INK_RIGHT);
    marks_write(grid->pdf, text, (TextStyle){.size = type, .is_bold = true, .ink = PDF_WHITE}, tag);
}

static void mark_square(const PrintedGrid *grid, const Figure *figure, int square, double smallest_type) {
    Box box = printed_square(grid, square);
    bool is_solid = grid->drawing->squares[square].is_solid;
    double clear_of_wall = printed_heavy_wall(grid) + grid->square * MARK_THICKNESS / 2;
    bool has_number = figure->step_numbers[square] && grid->square * STEP_NUMBER_TYPE >= smallest_type;
    if (set_has(&figure->framed, square))
        draw_frame(grid, square, grid->square * MARK_THICKNESS, INK_LOOK);
    if (has_number)
        draw_step_number(grid, square, figure->step_numbers[square], smallest_type);
    else if (set_has(&figure->written, square))
        draw_frame(grid, square, clear_of_wall, is_solid ? PDF_WHITE : INK_RIGHT);
    if (set_has(&figure->ringed, square))
        draw_ring(grid, square, is_solid ? PDF_WHITE : INK_LOOK, MARK_THICKNESS);
    if (set_has(&figure->faulty, square))
        draw_ring(grid, square, is_solid ? PDF_WHITE : INK_WRONG, FAULT_THICKNESS);
    if (set_has(&figure->crossed, square)) {
        trace_cross(grid->pdf->cairo, box_middle_x(box), box_middle_y(box), grid->square * CROSS_REACH);
        ornament_stroke(grid->pdf, INK_WRONG, grid->square * FAULT_THICKNESS);
    }
    if (set_has(&figure->asked, square))
        marks_write(grid->pdf, "?", (TextStyle){.size = grid->square * QUESTION_TYPE, .is_bold = true, .ink = INK_LOOK},
                    box);
    for (unsigned values = figure->pencilled[square]; values;)
        draw_pencil_mark(grid, figure, candidate_at(square, take_bit(&values) + 1));
}

void marks_draw_above(const PrintedGrid *grid, const Figure *figure, double smallest_type) {
    draw_outlines(grid, figure);
    for (int square = 0; square < shape_squares(grid->drawing->shape); square++)
        if (excerpt_holds(figure->excerpt, grid->drawing->squares[square].spot))
            mark_square(grid, figure, square, smallest_type);
}
