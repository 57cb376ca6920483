/* A drawing as cells of a worksheet. It is written row by row, so that a book needs little memory. */
#pragma once

#include "workbook/board_sizes.h"
#include "workbook/number_row.h"

/* One for each way in which a cell's sides can be drawn. */
enum { STROKE_PATTERNS = STROKES * STROKES * STROKES * STROKES };

/* What else decides a format: an entry's being solid, given or tinted, or else the BoardPart. */
enum { CELL_VARIANTS = 8 + BOARD_PARTS };

/*
 * How drawings with the same symbols look. Fill in the first three, and the sizes unless board_write() is to; the
 * formats get their alignment and lines here. Where squares have several cells, the shape must stay the same too.
 */
typedef struct {
    WorkbookWriter *writer; /* borrowed */
    CellFormat given, entry;
    BoardSizes sizes;
    /* Kept as they are first needed, since the writer's own look-up is too slow for every square of a book. */
    lxw_format *cells[CELL_VARIANTS][STROKE_PATTERNS];
    lxw_format *clue;
} BoardStyle;

/* Writes the board's cell at a spot, which counts from its first, to cells of one row. Several are merged. */
void board_write_cell(BoardStyle *style, lxw_worksheet *sheet, Range cells, const Drawing *drawing, Spot spot);

/* Writes one row of a drawing's cells, where board_placement() puts them. Rows run from minus its margin. */
void board_write_row(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, int row);

/* Whether a drawing's cells hold nothing but numbers. If so, the next is a quicker way to write a row of them. */
bool board_has_only_numbers(const Drawing *drawing);
void board_put_numbers(BoardStyle *style, NumberRow *cells, int left, const Drawing *drawing, int row);

/*
 * Writes a whole drawing, and sets the heights of its rows for squares of this side. board_stack.h places boards,
 * and sets the widths of their columns.
 */
void board_write(BoardStyle *style, lxw_worksheet *sheet, Address corner, const Drawing *drawing, double square);

/*
 * Where board_stores_puzzle(), stores it so that the board can be read back. The cell is in the row of the board's
 * label, and the column before the board.
 */
void board_store_puzzle(WorkbookWriter *writer, lxw_worksheet *sheet, Address corner, const Grid *givens);

/*
 * For a text in a column of squares. LibreOffice completes what is typed from the texts of its column, so 1 would
 * become a cage's 16. A space in front keeps it from that. Free it with g_free().
 */
char *board_uncompletable(const char *text);

/* A reader takes a label's first number for its grid's, so this one is put in front if need be. To be freed. */
char *board_numbered_label(int number, const char *label);

/* The cell for the label above a drawing with this margin. */
Address board_label_cell(Address corner, int margin);

/* The rest serve boards whose values come from formulas too. */

/* A format with the alignment and lines of a square. */
CellFormat board_square_format(Shape shape, int square, CellFormat cell_format);

/* The same for a square of a drawing, which may be walled off as part of a region or cage. */
CellFormat board_walled_format(const DrawnSquare *square, CellFormat cell_format);

/* The format of any of a board's cells. `entry` is that of its entries, without their alignment and lines. */
CellFormat board_cell_format(const BoardCell *cell, Shape shape, BoardSizes sizes, CellFormat entry);

/* A format in which a square keeps any of so many symbols as it is typed, and has room for it. */
CellFormat board_symbol_format(const Symbols *symbols, int count, CellFormat cell_format);

/* The formats of a clue, and of the sign between the clues, beside squares in the given format. */
CellFormat board_clue_format(CellFormat cell_format);
CellFormat board_corner_format(CellFormat cell_format);
