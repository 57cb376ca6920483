#include "model/drawing.h"

#include "engine/kinds.h"

int drawing_margin(Shape shape) {
    return kind_by_id((KindId)shape.kind)->has_outside_clues ? 1 : 0;
}

static uint8_t wall_before(int line, int box) {
    return line % box == 0 ? WALL_HEAVY : WALL_THIN;
}

static DrawnSquare blank_square_at(Shape shape, int row, int column) {
    return (DrawnSquare){.walls = {[SIDE_TOP] = wall_before(row, shape.box_rows),
                                   [SIDE_BOTTOM] = wall_before(row + 1, shape.box_rows),
                                   [SIDE_LEFT] = wall_before(column, shape.box_columns),
                                   [SIDE_RIGHT] = wall_before(column + 1, shape.box_columns)}};
}

DrawnSquare drawing_blank_square(Shape shape, int square) {
    return blank_square_at(shape, square / shape.size, square % shape.size);
}

Address drawing_clue_offset(int size, int line) {
    return line < size ? (Address){.row = line, .column = -1} : (Address){.row = -1, .column = line - size};
}

Address drawing_clue_cell(Address corner, int size, int line) {
    Address offset = drawing_clue_offset(size, line);
    return address_plus(corner, offset.row, offset.column);
}

static DrawnSquare draw_square(const Grid *givens, const Grid *shown, const Symbols *symbols, int row, int column) {
    int index = row * shown->shape.size + column;
    DrawnSquare square = blank_square_at(shown->shape, row, column);
    square.value = shown->squares[index];
    square.is_given = givens->squares[index] != 0;
    square.is_solid = square.value == shape_block(shown->shape);
    if (square.value && symbols->fills)
        square.fill = symbols->fills[square.value];
    return square;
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
