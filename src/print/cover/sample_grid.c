#include "print/cover/sample_grid.h"

#include "model/symbol_pictures.h"
#include "print/grid.h"

/* A cage's clue as a share of its square: as it looks best, and the most that leaves the digit clear. */
#define CLUE_SHARE 0.27
#define LARGEST_CLUE_SHARE 0.33

/* A digit may be so much larger than it is in proportion, if that makes it legible. */
#define DIGIT_GROWTH 1.15

/* A sample with smaller digits would put a buyer off. */
#define INVITING_DIGIT 8.5

/* Of a grid without givens, one square in so many is filled in, as if someone were at work on it. */
enum { SQUARES_FOR_ONE_SOLVED = 4 };

static double square_of(Shape shape, double side) {
    return side / (shape_side(shape) + drawing_margin(shape));
}

/* In proportion to the book's own, which allow for the kind and the symbols. */
static double digit_size(Sample sample, double square) {
    const Arrangement *arrangement = &sample.section->arrangement;
    double size = square * arrangement->digit_size / arrangement->square;
    return size * DIGIT_GROWTH >= SMALLEST_TYPE ? MAX(size, SMALLEST_TYPE) : size;
}

static bool has_room_for_clues(double square) {
    return square * LARGEST_CLUE_SHARE >= SMALLEST_TYPE;
}

bool sample_is_legible(Sample sample, double side) {
    double square = square_of(sample.section->shape, side);
    return digit_size(sample, square) >= INVITING_DIGIT &&
           (!shape_has(sample.section->shape, RULES_OF_CAGES) || has_room_for_clues(square));
}

static uint32_t tint_of(const DrawnSquare *square, Shape shape, const Tints *tints) {
    if (square->group != NO_GROUP)
        return tints->colours[square->group % TINT_COUNT];
    if (tints->go_by_box && shape_has_boxes(shape))
        return tints
            ->colours[(square->spot.row / shape.box_rows * 2 + square->spot.column / shape.box_columns) % TINT_COUNT];
    return square->is_given ? tints->colours[square->value % TINT_COUNT] : 0;
}

/* Colours that are symbols, and shading that is a rule, must not be mistaken for ornament. */
static void tint_squares(Drawing *drawing, const Tints *tints) {
    if (drawing->symbols->fills || symbols_are_own_pictures(drawing->symbols))
        return;
    for (int index = 0; index < shape_squares(drawing->shape); index++) {
        DrawnSquare *square = &drawing->squares[index];
        if (shape_has(drawing->shape, RULE_DIAGONALS))
            square->fill = square->is_tinted ? tints->colours[0] : 0;
        else if (!square->is_solid)
            square->fill = tint_of(square, drawing->shape, tints);
        square->is_tinted = false;
    }
}

static void drop_texts(Drawing *drawing) {
    for (int index = 0; index < shape_squares(drawing->shape); index++)
        drawing->squares[index].value = 0;
    for (int line = 0; line < drawing->size; line++)
        drawing->row_clues[line] = drawing->column_clues[line] = NO_CLUE;
}

static Grid position_of(const Analysis *puzzle) {
    Grid position = puzzle->givens;
    Shape shape = position.shape;
    if (grid_filled(&position) >= shape.size)
        return position;
    for (int index = 0; index < shape_squares(shape); index++)
        if ((index / shape.size + puzzle->solution.squares[index]) % SQUARES_FOR_ONE_SOLVED == 0)
            position.squares[index] = puzzle->solution.squares[index];
    return position;
}

void sample_draw(const Wrap *wrap, Sample sample, Box box, const Tints *tints) {
    const Analysis *puzzle = book_plan_puzzle(wrap->plan, sample.place);
    Grid position = position_of(puzzle);
    Drawing drawing;
    drawing_init(&drawing, &puzzle->givens, &position, sample.section->symbols);
    tint_squares(&drawing, tints);
    double square = square_of(drawing.shape, box.width);
    bool shows_clues = shape_has(drawing.shape, RULES_OF_CAGES) && has_room_for_clues(square);
    g_auto(GlyphCache) glyphs = {.pdf = wrap->pdf,
                                 .square = square,
                                 .type_size = digit_size(sample, square),
                                 .label_size = shows_clues ? MAX(SMALLEST_TYPE, square * CLUE_SHARE) : 0};
    if (glyphs.type_size < SMALLEST_TYPE)
        drop_texts(&drawing);
    pdf_draw_grid(&glyphs, &drawing, box.x + drawing.margin * square, box.y + drawing.margin * square);
}
