#include "write/workbook/board.h"

static LineWeight line_before(int index, int box) {
    return index % box == 0 ? LINE_HEAVY : LINE_LIGHT;
}

Dress board_square_dress(Shape shape, int square, Dress dress) {
    int row = square / shape.size;
    int column = square % shape.size;
    dress.alignment = ALIGN_CENTRE;
    dress.top = line_before(row, shape.box_rows);
    dress.bottom = line_before(row + 1, shape.box_rows);
    dress.left = line_before(column, shape.box_columns);
    dress.right = line_before(column + 1, shape.box_columns);
    return dress;
}

void board_prepare(Board *board, Author *author, Shape shape, const Symbols *symbols, Dress given, Dress entry) {
    board->shape = shape;
    board->symbols = symbols;
    for (int square = 0; square < shape_squares(shape); square++) {
        board->formats[false][square] = author_format(author, board_square_dress(shape, square, entry));
        board->formats[true][square] = author_format(author, board_square_dress(shape, square, given));
    }
}

void board_draw_row(const Board *board, lxw_worksheet *sheet, Address corner, int row, const Grid *givens,
                    const Grid *shown) {
    for (int column = 0; column < board->shape.size; column++) {
        int square = row * board->shape.size + column;
        int value = shown->squares[square];
        Address cell = {corner.row + row, corner.column + column};
        lxw_format *format = board->formats[givens->squares[square] != 0][square];
        if (!value)
            worksheet_write_blank(sheet, AT(cell), format);
        else if (symbols_number(board->symbols, value))
            worksheet_write_number(sheet, AT(cell), value, format);
        else
            worksheet_write_string(sheet, AT(cell), board->symbols->text[value], format);
    }
}

void board_validate(const Board *board, lxw_worksheet *sheet, Range range) {
    g_autofree char *message = g_strdup_printf("Type a whole number from 1 to %d.", board->shape.size);
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_INTEGER,
                                      .criteria = LXW_VALIDATION_CRITERIA_BETWEEN,
                                      .minimum_number = 1,
                                      .maximum_number = board->shape.size,
                                      .error_message = message};
    worksheet_data_validation_range(sheet, OVER(range), &validation);
}
