#include "model/drawing.h"

#include "engine/kinds.h"

int drawing_margin(Shape shape) {
    return kind_by_id((KindId)shape.kind)->has_outside_clues ? 1 : 0;
}

static uint8_t wall_before(int line, int box) {
    return line % box == 0 ? WALL_HEAVY : WALL_THIN;
}

static DrawnSquare draw_square(const Grid *givens, const Grid *shown, const Symbols *symbols, int row, int column) {
    Shape shape = shown->shape;
    uint8_t value = shown->squares[row * shape.size + column];
    return (DrawnSquare){.value = value,
                         .is_given = givens->squares[row * shape.size + column] != 0,
                         .is_solid = value == shape_block(shape),
                         .fill = value && symbols->fills ? symbols->fills[value] : 0,
                         .walls = {[SIDE_TOP] = wall_before(row, shape.box_rows),
                                   [SIDE_BOTTOM] = wall_before(row + 1, shape.box_rows),
                                   [SIDE_LEFT] = wall_before(column, shape.box_columns),
                                   [SIDE_RIGHT] = wall_before(column + 1, shape.box_columns)}};
}

void drawing_init(Drawing *drawing, const Grid *givens, const Grid *shown, const Symbols *symbols) {
    int size = shown->shape.size;
    drawing->size = size;
    drawing->margin = drawing_margin(shown->shape);
    drawing->symbols = symbols;
    for (int line = 0; line < size; line++) {
        drawing->row_clues[line] = drawing->margin ? grid_clue(givens, line) : NO_CLUE;
        drawing->column_clues[line] = drawing->margin ? grid_clue(givens, size + line) : NO_CLUE;
    }
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            drawing->squares[row * size + column] = draw_square(givens, shown, symbols, row, column);
}

void drawing_emphasise(Drawing *drawing, const SquareSet *squares, Emphasis emphasis) {
    FOR_EACH_SQUARE (square, squares)
        drawing->squares[square].emphasis = (uint8_t)emphasis;
}
