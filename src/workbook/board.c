#include "workbook/board.h"

#include "model/drawing.h"
#include "model/palette.h"

#include <math.h>

static LineWeight line_before(int index, int box) {
    return index % box == 0 ? LINE_HEAVY : LINE_LIGHT;
}

CellFormat board_square_format(Shape shape, int square, CellFormat cell_format) {
    int row = square / shape.size;
    int column = square % shape.size;
    cell_format.alignment = ALIGN_CENTRE;
    cell_format.top = line_before(row, shape.box_rows);
    cell_format.bottom = line_before(row + 1, shape.box_rows);
    cell_format.left = line_before(column, shape.box_columns);
    cell_format.right = line_before(column + 1, shape.box_columns);
    return cell_format;
}

CellFormat board_clue_format(CellFormat cell_format) {
    return (CellFormat){.highlight.bold = true, .size = cell_format.size, .alignment = ALIGN_CENTRE};
}

CellFormat board_corner_format(CellFormat cell_format) {
    return (CellFormat){
        .highlight.ink = INK_THIN_LINE, .size = MAX(7, floor(cell_format.size * 0.6)), .alignment = ALIGN_CENTRE};
}

Address board_clue_cell(Address corner, int size, int line) {
    return line < size ? (Address){corner.row + line, corner.column - 1}
                       : (Address){corner.row - 1, corner.column + line - size};
}

static void draw_clues(const Board *board, lxw_worksheet *sheet, Address corner, int row, const Grid *grid) {
    int size = board->shape.size;
    if (row < 0)
        worksheet_write_string(sheet, AT(((Address){corner.row - 1, corner.column - 1})), CLUE_CORNER,
                               board->corner_format);
    for (int line = row < 0 ? size : row; line < (row < 0 ? 2 * size : row + 1); line++)
        if (grid_clue(grid, line) != NO_CLUE)
            worksheet_write_number(sheet, AT(board_clue_cell(corner, size, line)), grid_clue(grid, line),
                                   board->clue_format);
}

void board_prepare(Board *board, WorkbookWriter *writer, Shape shape, const Symbols *symbols, CellFormat given,
                   CellFormat entry) {
    board->shape = shape;
    board->writer = writer;
    board->cell_formats[false] = entry;
    board->cell_formats[true] = given;
    board->symbols = symbols;
    board->margin = drawing_margin(shape);
    board->clue_format = writer_format(writer, board_clue_format(given));
    board->corner_format = writer_format(writer, board_corner_format(given));
    for (int i = 0; shape.blocks && i < 2 * shape_squares(shape); i++) {
        CellFormat block = {.highlight = HIGHLIGHT_BLOCK, .size = given.size};
        block.highlight.bold = i % 2;
        board->block_formats[i % 2][i / 2] = writer_format(writer, board_square_format(shape, i / 2, block));
    }
    for (int square = 0; square < shape_squares(shape); square++) {
        board->formats[false][square] = writer_format(writer, board_square_format(shape, square, entry));
        board->formats[true][square] = writer_format(writer, board_square_format(shape, square, given));
    }
}

void board_draw_row(const Board *board, lxw_worksheet *sheet, Address corner, int row, const Grid *givens,
                    const Grid *shown) {
    if (board->margin)
        draw_clues(board, sheet, corner, row, givens);
    for (int column = 0; row >= 0 && column < board->shape.size; column++) {
        int square = row * board->shape.size + column;
        int value = shown->squares[square];
        Address cell = {corner.row + row, corner.column + column};
        lxw_format *format =
            (value == shape_block(board->shape) ? board->block_formats
                                                : board->formats)[givens->squares[square] != 0][square];
        if (value && board->symbols->fills) {
            CellFormat cell_format =
                board_square_format(board->shape, square, board->cell_formats[givens->squares[square] != 0]);
            cell_format.highlight.fill = board->symbols->fills[value];
            format = writer_format(board->writer, cell_format);
        }
        if (!value)
            worksheet_write_blank(sheet, AT(cell), format);
        else if (symbols_number(board->symbols, value))
            worksheet_write_number(sheet, AT(cell), value, format);
        else
            worksheet_write_string(sheet, AT(cell), board->symbols->text[value], format);
    }
}

static char *refusal(const Board *board) {
    GString *message = g_string_new("Type one of:");
    for (int value = 1; value <= shape_values(board->shape); value++)
        g_string_append_printf(message, " %s", board->symbols->text[value]);
    return g_string_free(message, FALSE);
}

void board_validate(const Board *board, lxw_worksheet *sheet, Range range) {
    int count = shape_values(board->shape);
    const char *choices[MAX_SIZE + 2] = {0};
    memcpy(choices, board->symbols->text + 1, sizeof *choices * (size_t)count);
    g_autofree char *message = refusal(board);
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_INTEGER,
                                      .criteria = LXW_VALIDATION_CRITERIA_BETWEEN,
                                      .minimum_number = 1,
                                      .maximum_number = count,
                                      .error_message = message};
    g_autofree char *alias = board->symbols->alias ? g_ascii_strdown(board->symbols->alias, -1) : NULL;
    choices[count] = alias;
    if (board->symbols != &symbols_numbers)
        validation = (lxw_data_validation){
            .validate = LXW_VALIDATION_TYPE_LIST, .value_list = (void *)choices, .error_message = message};
    worksheet_data_validation_range(sheet, OVER(range), &validation);
}

/*
 * LibreOffice takes milliseconds to load each validation, so one formula guards all the grids and leaves the rows
 * between them free. A dropdown cannot skip rows, so symbols other than numbers need one for each grid.
 */
void board_validate_column(const Board *board, lxw_worksheet *sheet, Range column, int pitch) {
    int size = board->shape.size;
    Address corner = range_corner(column);
    if (board->symbols != &symbols_numbers) {
        for (; corner.row <= column.bottom; corner.row += pitch)
            board_validate(board, sheet, range_at(corner, size, size));
        return;
    }
    A1 cell = address_name(corner);
    g_autofree char *formula =
        g_strdup_printf("IF(MOD(ROW(%s)-ROW(%s),%d)>=%d,TRUE,IF(ISNUMBER(%s),%s=MAX(1,MIN(INT(%s),%d)),FALSE))",
                        cell.text, address_reference(corner, FIXED).text, pitch, size, cell.text, cell.text, cell.text,
                        shape_values(board->shape));
    g_autofree char *message = refusal(board);
    lxw_data_validation validation = {
        .validate = LXW_VALIDATION_TYPE_CUSTOM_FORMULA, .value_formula = formula, .error_message = message};
    worksheet_data_validation_range(sheet, OVER(column), &validation);
}

void board_add_colours(const Symbols *symbols, Range range, GArray *rules) {
    for (int value = 1; symbols->fills && value <= range_columns(range); value++)
        highlight_rules_add(
            rules, range_name(range).text,
            g_strdup_printf("TRIM(%s)=\"%s\"", address_name(range_corner(range)).text, symbols->text[value]),
            (Highlight){.fill = symbols->fills[value]});
}
