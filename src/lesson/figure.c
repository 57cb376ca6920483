#include "lesson/figure.h"

#include "lesson/figure_marks.h"
#include "model/palette.h"
#include "print/design/ornaments.h"
#include "print/grid.h"
#include "print/tiles.h"

#include <string.h>

/* In squares. */
#define LABELS_ABOVE 0.55
#define LABELS_BESIDE 0.75
#define LONG_LABELS_BESIDE 0.95
#define OVERHANG 0.1 /* of an outline, or of an excerpt's walls, beyond the last column */
#define CHOICES_GAP 0.25
#define CHOICE_SIDE 0.8
#define DIGIT_TYPE 0.62
#define CAGED_DIGIT_TYPE 0.52
#define CLUE_TYPE 0.24
#define LABEL_TYPE 0.36
#define LARGE_GRID_LABEL_TYPE 0.52
#define WRITING_TYPE 0.27  /* of the pencil marks that a pupil makes */
#define PICTURE_DETAIL 0.3 /* a picture needs as much room as type of this size */
#define LARGE_GRID_WRITING_TYPE 0.31

/* The height of a tick or a cross with its gap, as a share of the grid's width, if that is more than a square. */
#define BADGE_SHARE 0.17

/* In points. A ring or a stroke does not blot out a pencil mark of this size, even in a poor copy. */
#define CLOSE_UP_TYPE 9.0
#define PICTURE_MARK 11.0

/* Small grids are for young hands. */
#define SMALLEST_PUZZLE (75 * MILLIMETRE)

/* An excerpt keeps so many heavy walls' width round it, for the outlines that run there. */
#define CLIP_ALLOWANCE 1.25

/* Labels grow no further than so many times the smallest type. */
#define LARGEST_LABEL 1.6

void figure_init(Figure *figure, const Grid *givens, const Grid *shown, const Symbols *symbols) {
    int side = shape_side(givens->shape);
    *figure = (Figure){.givens = *givens, .shown = *shown, .symbols = symbols, .excerpt = {0, 0, side, side}};
}

Excerpt excerpt_around(Shape shape, const SquareSet *squares) {
    Spot first = {MAX_SIDE, MAX_SIDE};
    Spot last = {0, 0};
    FOR_EACH_SQUARE (square, squares) {
        Spot spot = shape_spot(shape, square);
        first = (Spot){MIN(first.row, spot.row), MIN(first.column, spot.column)};
        last = (Spot){MAX(last.row, spot.row), MAX(last.column, spot.column)};
    }
    int top = first.row - first.row % shape.box_rows;
    int left = first.column - first.column % shape.box_columns;
    return (Excerpt){top, left, (last.row / shape.box_rows + 1) * shape.box_rows - top,
                     (last.column / shape.box_columns + 1) * shape.box_columns - left};
}

SquareSet figure_marked_squares(const Figure *figure) {
    const SquareSet *sets[] = {&figure->area,   &figure->reach,   &figure->framed, &figure->ringed,
                               &figure->faulty, &figure->crossed, &figure->asked,  &figure->written};
    SquareSet squares = {{0}};
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        set_add_all(&squares, sets[i]);
    for (int square = 0; square < shape_squares(figure->shown.shape); square++)
        if (figure->pencilled[square])
            set_add(&squares, square);
    return squares;
}

static bool is_large(const Figure *figure) {
    return shape_side(figure->shown.shape) > MAX_CLUED_SIZE;
}

static double labels_beside(const Figure *figure) {
    return figure->excerpt.rows > MAX_CLUED_SIZE ? LONG_LABELS_BESIDE : LABELS_BESIDE;
}

static double left_margin(const Figure *figure) {
    return drawing_margin(figure->shown.shape) + (figure->has_labels ? labels_beside(figure) : 0);
}

static double top_margin(const Figure *figure) {
    return drawing_margin(figure->shown.shape) + (figure->has_labels ? LABELS_ABOVE : 0);
}

static int tiles_across(const Figure *figure) {
    return tiles_rows(figure->tile_count, figure->excerpt.rows);
}

double figure_width(const Figure *figure) {
    bool has_overhang = !figure->is_puzzle && !figure->is_solution;
    return left_margin(figure) + figure->excerpt.columns + (has_overhang ? OVERHANG : 0) +
           (figure->tile_count ? TILE_GAP + tiles_across(figure) * TILE_SHARE : 0);
}

double figure_height(const Figure *figure) {
    return top_margin(figure) + figure->excerpt.rows + (figure->has_choices ? CHOICES_GAP + 1 : 0) +
           (figure->badge ? MAX(1, BADGE_SHARE * figure->excerpt.columns) : 0);
}

static bool has_any(const Figure *figure, const uint16_t *by_square) {
    for (int square = 0; square < shape_squares(figure->shown.shape); square++)
        if (by_square[square])
            return true;
    return false;
}

static bool has_cages(const Figure *figure) {
    return shape_has(figure->givens.shape, RULES_OF_CAGES) && grid_has_marks(&figure->givens);
}

static double least_mark(const Figure *figure) {
    if (figure->symbols->pictures)
        return PICTURE_MARK;
    return figure->is_close_up ? CLOSE_UP_TYPE : 0;
}

double figure_least_square(const Figure *figure, double smallest_type) {
    Shape shape = figure->shown.shape;
    double share = figure->is_solution ? CAGED_DIGIT_TYPE : DIGIT_TYPE;
    if (figure->has_labels)
        share = figure->excerpt.rows > MAX_CLUED_SIZE ? LARGE_GRID_LABEL_TYPE : LABEL_TYPE;
    if (figure->is_puzzle)
        share = is_large(figure) ? LARGE_GRID_WRITING_TYPE : WRITING_TYPE;
    if (has_cages(figure) && !figure->is_solution)
        share = MIN(share, CLUE_TYPE);
    if (has_any(figure, figure->step_numbers) && !is_large(figure))
        share = MIN(share, STEP_NUMBER_TYPE);
    if (figure->symbols->pictures)
        share = MIN(share, PICTURE_DETAIL);
    /* A small grid has room to spare, so it keeps one size from picture to picture. */
    if (has_any(figure, figure->pencilled) || (figure->has_labels && shape.size <= LARGEST_SMALL_GRID))
        share = MIN(share, marks_type_share(shape) * smallest_type / MAX(smallest_type, least_mark(figure)));
    double square = smallest_type / share / (drawing_stands_apart(shape) ? APART_SQUARE_SHARE : 1);
    return figure->is_puzzle ? MAX(square, SMALLEST_PUZZLE / shape_side(shape)) : square;
}

/* "r4" and "c7", as in r4c7; or "5" and "H", as in H5. */
static A1 line_label(const Figure *figure, int square, Axis axis) {
    A1 label;
    if (!figure->placement) {
        Spot spot = shape_spot(figure->shown.shape, square);
        g_snprintf(label.text, sizeof label.text, axis == DOWN ? "r%d" : "c%d",
                   (axis == DOWN ? spot.row : spot.column) + 1);
        return label;
    }
    A1 cell = address_name(placement_square(figure->placement, square));
    size_t letters = strcspn(cell.text, "0123456789");
    g_strlcpy(label.text, axis == DOWN ? cell.text + letters : cell.text,
              axis == DOWN ? sizeof label.text : letters + 1);
    return label;
}

static void draw_labels(const PrintedGrid *grid, const Figure *figure, Box whole, double square, double smallest_type) {
    TextStyle style = {.size = CLAMP(square * LABEL_TYPE, smallest_type, smallest_type * LARGEST_LABEL),
                       .ink = INK_MUTED};
    double clear = printed_heavy_wall(grid);
    bool is_labelled[AXES][MAX_SIDE] = {{0}};
    for (int index = 0; index < shape_squares(figure->shown.shape); index++) {
        Spot spot = shape_spot(figure->shown.shape, index);
        if (!excerpt_holds(figure->excerpt, spot))
            continue;
        if (!is_labelled[ACROSS][spot.column])
            marks_write(grid->pdf, line_label(figure, index, ACROSS).text, style,
                        (Box){printed_left(grid, spot.column), whole.y, grid->square, square * LABELS_ABOVE - clear});
        if (!is_labelled[DOWN][spot.row])
            marks_write(
                grid->pdf, line_label(figure, index, DOWN).text, style,
                (Box){whole.x, printed_top(grid, spot.row), square * labels_beside(figure) - clear, grid->square});
        is_labelled[ACROSS][spot.column] = is_labelled[DOWN][spot.row] = true;
    }
}

static void draw_badge(PdfDocument *pdf, Badge badge, Box room) {
    cairo_t *cairo = pdf->cairo;
    double radius = room.height * 0.4;
    double x = box_middle_x(room);
    double y = box_bottom(room) - radius;
    trace_circle(cairo, x, y, radius);
    ornament_fill(pdf, badge == BADGE_RIGHT ? INK_RIGHT : INK_WRONG);
    if (badge == BADGE_RIGHT) {
        cairo_move_to(cairo, x - radius * 0.55, y);
        cairo_rel_line_to(cairo, radius * 0.38, radius * 0.42);
        cairo_rel_line_to(cairo, radius * 0.7, -radius * 0.85);
    } else {
        trace_cross(cairo, x, y, radius * 0.42);
    }
    ornament_stroke(pdf, PDF_WHITE, radius / 4);
}

/* Each is a grid of one square, so that it looks as it does in the puzzle. */
static void draw_choices(PdfDocument *pdf, const Figure *figure, Box room) {
    int count = shape_digits(figure->shown.shape);
    double pitch = room.width / count;
    double side = MIN(pitch, room.height) * CHOICE_SIDE;
    g_auto(GlyphCache) glyphs = {.pdf = pdf, .square = side, .type_size = side * DIGIT_TYPE};
    Grid tile = grid_blank(shape_unboxed(DEFAULT_KIND, 1, 0));
    for (int value = 1; value <= count; value++) {
        Drawing drawing;
        tile.squares[0] = (uint8_t)value;
        drawing_init(&drawing, &tile, &tile, figure->symbols);
        memset(drawing.squares[0].walls, WALL_THIN, sizeof drawing.squares[0].walls);
        Box box = box_centred((Box){room.x + (value - 1) * pitch, room.y, pitch, room.height}, side, side);
        pdf_draw_grid(&glyphs, &drawing, box.x, box.y);
        if (value == figure->choice) {
            trace_circle(pdf->cairo, box_middle_x(box), box_middle_y(box), side / CHOICE_SIDE * 0.53);
            ornament_stroke(pdf, INK_RIGHT, side / 14);
        }
    }
}

/* What is not shown is left out of the page's text too. */
static void make_drawing(const Figure *figure, Drawing *drawing) {
    drawing_init(drawing, &figure->givens, &figure->shown, figure->symbols);
    for (int index = 0; index < shape_squares(drawing->shape); index++) {
        DrawnSquare *square = &drawing->squares[index];
        square->is_tinted &= !marks_shade(figure, index);
        if (!excerpt_holds(figure->excerpt, square->spot))
            square->value = 0;
    }
}

/* Until the next cairo_restore(), nothing is drawn over a cage's clue. */
static void spare_clues(const PrintedGrid *grid, GlyphCache *glyphs) {
    cairo_t *cairo = grid->pdf->cairo;
    cairo_save(cairo);
    if (glyphs->label_size <= 0)
        return;
    double side = grid->drawing->size * grid->pitch;
    Box all = box_inset((Box){grid->x, grid->y, side, side}, -grid->square);
    cairo_rectangle(cairo, all.x, all.y, all.width, all.height);
    double wall = printed_heavy_wall(grid) / 2;
    for (int index = 0; index < shape_squares(grid->drawing->shape); index++) {
        const DrawnSquare *square = &grid->drawing->squares[index];
        LabelRoom room = printed_label_room(grid, glyphs, square);
        /* Traced the other way round, it makes a hole. */
        if (room.width > 0)
            cairo_rectangle(cairo, printed_left(grid, square->spot.column) + room.width,
                            printed_top(grid, square->spot.row) + wall, wall - room.width, room.height - wall);
    }
    cairo_clip(cairo);
}

static void draw_grid(const PrintedGrid *grid, const Figure *figure, Box shown, double square, double smallest_type) {
    cairo_t *cairo = grid->pdf->cairo;
    bool shows_clues = has_cages(figure) && (!figure->is_solution || square * CLUE_TYPE >= smallest_type);
    g_auto(GlyphCache) glyphs = {.pdf = grid->pdf,
                                 .square = square,
                                 .type_size = grid->square * (shows_clues ? CAGED_DIGIT_TYPE : DIGIT_TYPE),
                                 .label_size = shows_clues ? square * CLUE_TYPE : 0};
    cairo_save(cairo);
    if (figure->excerpt.rows < grid->drawing->size || figure->excerpt.columns < grid->drawing->size) {
        Box clip = box_inset(shown, -printed_heavy_wall(grid) * CLIP_ALLOWANCE);
        cairo_rectangle(cairo, clip.x, clip.y, clip.width, clip.height);
        cairo_clip(cairo);
    }
    marks_draw_shading(grid, figure);
    spare_clues(grid, &glyphs);
    marks_draw_links(grid, figure);
    cairo_restore(cairo);
    pdf_draw_grid(&glyphs, grid->drawing, grid->x, grid->y);
    spare_clues(grid, &glyphs);
    marks_draw_above(grid, figure, smallest_type);
    cairo_restore(cairo);
    cairo_restore(cairo);
}

void figure_draw(PdfDocument *pdf, const Figure *figure, double x, double y, double square, double smallest_type) {
    Drawing drawing;
    make_drawing(figure, &drawing);
    Excerpt excerpt = figure->excerpt;
    Box whole = {x, y, figure_width(figure) * square, figure_height(figure) * square};
    Box shown = {x + left_margin(figure) * square, y + top_margin(figure) * square, excerpt.columns * square,
                 excerpt.rows * square};
    PrintedGrid grid =
        printed_grid_at(pdf, &drawing, shown.x - excerpt.left * square, shown.y - excerpt.top * square, square);
    pdf_save_unmirrored(pdf, whole.x, whole.width);
    if (figure->has_labels)
        draw_labels(&grid, figure, whole, square, smallest_type);
    draw_grid(&grid, figure, shown, square, smallest_type);
    if (figure->tile_count) {
        g_auto(GlyphCache) glyphs = {.pdf = pdf, .square = square};
        tiles_draw(&glyphs, &figure->givens, figure->symbols, tiles_across(figure),
                   box_right(shown) + TILE_GAP * square, shown.y + excerpt.rows * (1 - TILE_SHARE) * square);
    }
    Box below = {shown.x, box_bottom(shown), shown.width, box_bottom(whole) - box_bottom(shown)};
    if (figure->badge)
        draw_badge(pdf, figure->badge, below);
    if (figure->has_choices)
        draw_choices(pdf, figure, box_take_bottom(&below, square, 0));
    cairo_restore(pdf->cairo);
}
