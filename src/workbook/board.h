/* A drawing as cells of a worksheet. It is written row by row, so that a book needs little memory. */
#pragma once

#include "model/drawing.h"
#include "workbook/writer.h"

/* One for each way in which a square's sides can be thin or heavy. */
enum { WALL_PATTERNS = 1 << SIDES };

/* How drawings with the same symbols look. Fill in the first three; the formats get their alignment and lines here. */
typedef struct {
    WorkbookWriter *writer; /* borrowed */
    CellFormat given, entry;
    /* Kept as they are first needed, since the writer's own look-up is too slow for every square of a book. */
    lxw_format *squares[2][2][WALL_PATTERNS]; /* by whether a square is solid, whether it is given, and its walls */
    lxw_format *clue;
} BoardStyle;

/* Writes one row of a drawing whose first square is at `corner`. Rows run from minus its margin up to its size. */
void board_write_row(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, int row);

/* Writes a whole drawing, in rows of this height. */
void board_write(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, double row_height);

/* The cell for the label above a drawing with this margin. */
Address board_label_cell(Address corner, int margin);

/* The rest serve boards whose values come from formulas too. */

/* A format with the alignment and lines of a square. */
CellFormat board_square_format(Shape shape, int square, CellFormat cell_format);

/* A format in which a square keeps any of so many symbols as it is typed, and has room for it. */
CellFormat board_symbol_format(const Symbols *symbols, int count, CellFormat cell_format);

/* Where symbols such as 01 are text, keeps Excel from flagging each square and offering to make a number of it. */
void board_allow_text_numbers(lxw_worksheet *sheet, const Symbols *symbols, int count);

/* The formats of a clue, and of the sign between the clues, beside squares in the given format. */
CellFormat board_clue_format(CellFormat cell_format);
CellFormat board_corner_format(CellFormat cell_format);

/* Where symbols are colours, adds the HighlightRules that show them in a range. */
void board_add_colours(const Symbols *symbols, Range range, GArray *rules);
