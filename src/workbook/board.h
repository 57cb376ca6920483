/* The one place where a grid is drawn in a workbook. It goes row by row, so that a book needs little memory. */
#pragma once

#include "model/symbols.h"
#include "workbook/writer.h"

/* The formats of one style of board, for one shape. */
typedef struct {
    Shape shape;
    const Symbols *symbols;
    int margin; /* lines of clues */
    WorkbookWriter *writer;
    CellFormat cell_formats[2];
    lxw_format *clue_format, *corner_format;
    lxw_format *block_formats[2][MAX_SQUARES];
    lxw_format *formats[2][MAX_SQUARES]; /* for a square that is not given, and for one that is */
} Board;

/* The two dresses get their alignment and lines here. */
void board_prepare(Board *board, WorkbookWriter *writer, Shape shape, const Symbols *symbols, CellFormat given,
                   CellFormat entry);

/* A dress with the alignment and lines of a square. */
CellFormat board_square_format(Shape shape, int square, CellFormat cell_format);

/* The same for a clue, and for the mark between the clues. */
CellFormat board_clue_format(CellFormat cell_format);
CellFormat board_corner_format(CellFormat cell_format);

/* Where the clue of a row, or after those of a column, stands. */
Address board_clue_cell(Address corner, int size, int line);

/* Draws row number `row`, which is -1 for the clues, of a grid whose first square is at `corner`. `shown` has the
 * values to write. */
void board_draw_row(const Board *board, lxw_worksheet *sheet, Address corner, int row, const Grid *givens,
                    const Grid *shown);

/* Lets only the board's symbols be typed in a range. */
void board_validate(const Board *board, lxw_worksheet *sheet, Range range);

/* The same for a column of grids, each `pitch` rows below the last. */
void board_validate_column(const Board *board, lxw_worksheet *sheet, Range column, int pitch);

/* Where symbols are colours, adds the rules that show them in a range. */
void board_add_colours(const Symbols *symbols, Range range, GArray *rules);
