#include "workbook/positions.h"

#include "model/located_grid.h"
#include "model/markers.h"
#include "model/palette.h"
#include "workbook/board.h"

enum { SQUARE = 24, ROWS_BETWEEN = 5 };

#define FIRST_CORNER ((Address){2, 1})

void positions_move(GPtrArray *grids, const Sheet *sheet) {
    Address corner = FIRST_CORNER;
    for (guint i = 0; i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        located->cells = located_position(located);
        located->symbols = symbols_usual(located->cells.shape);
        located->sheet = sheet;
        located->placement = placement_plain(LAYOUT_GRID, located->cells.shape, corner);
        corner.row += located->cells.shape.size + ROWS_BETWEEN;
    }
}

bool positions_write(const GPtrArray *grids, const Words *words, AtomicFile *output, GError **error) {
    if (grids->len > SHEET_ROWS / (MAX_SIZE + ROWS_BETWEEN))
        return fail(error, FAIL_DOES_NOT_FIT, "%u grids are too many for one sheet. Write to .csv or .txt instead.",
                    grids->len);
    WorkbookWriter writer;
    writer_begin(&writer, output, words, true, NULL);
    lxw_worksheet *sheet = writer_add_sheet(&writer, "Grids");
    writer_add_marker(&writer, sheet, (Address){0, 0}, MARKER_PUZZLES);
    writer_set_columns(sheet, 0, MAX_SIZE, SQUARE);
    Board board = {0};
    Address corner = FIRST_CORNER;
    for (guint i = 0; i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        if (!shape_equal(board.shape, located->cells.shape))
            board_prepare(&board, &writer, located->cells.shape, symbols_usual(located->cells.shape),
                          (CellFormat){.highlight.bold = true, .size = 14},
                          (CellFormat){.highlight.ink = INK_ENTRY, .size = 14});
        g_autofree char *place = located_place_name(words, located);
        g_autofree char *label = g_strdup_printf("Puzzle %u, from %s", i + 1, place);
        writer_text(&writer, sheet, (Address){corner.row - 1 - board.margin, corner.column - board.margin}, label,
                    (CellFormat){.highlight.bold = true});
        Grid shown = located_position(located);
        for (int row = -board.margin; row < board.shape.size; row++) {
            writer_set_row(sheet, corner.row + row, SQUARE);
            board_draw_row(&board, sheet, corner, row, &located->givens, &shown);
        }
        corner.row += board.shape.size + ROWS_BETWEEN;
    }
    return writer_finish(&writer, error);
}
