#include "write/workbook/positions.h"

#include "read/locate/found.h"
#include "write/palette.h"
#include "write/workbook/board.h"

enum { SQUARE = 24, ROWS_BETWEEN = 5 };

#define FIRST_CORNER ((Address){2, 1})

void positions_move(GPtrArray *grids, const Sheet *sheet) {
    Address corner = FIRST_CORNER;
    for (guint i = 0; i < grids->len; i++) {
        Found *found = grids->pdata[i];
        found->cells = found_position(found);
        found->symbols = symbols_usual(found->cells.shape);
        found->sheet = sheet;
        found->placement = placement_plain(LAYOUT_GRID, found->cells.shape, corner);
        corner.row += found->cells.shape.size + ROWS_BETWEEN;
    }
}

bool positions_write(const GPtrArray *grids, Draft *draft, GError **error) {
    if (grids->len > SHEET_ROWS / (MAX_SIZE + ROWS_BETWEEN))
        return fail(error, "%u grids are too many for one sheet. Write to .csv or .txt instead.", grids->len);
    Author author;
    author_begin(&author, draft, true, NULL);
    lxw_worksheet *sheet = author_add_sheet(&author, "Grids");
    author_set_columns(sheet, 0, MAX_SIZE, SQUARE);
    Board board = {0};
    Address corner = FIRST_CORNER;
    for (guint i = 0; i < grids->len; i++) {
        const Found *found = grids->pdata[i];
        if (!shape_equal(board.shape, found->cells.shape))
            board_prepare(&board, &author, found->cells.shape, symbols_usual(found->cells.shape),
                          (Dress){.look.bold = true, .size = 14}, (Dress){.look.ink = INK_ENTRY, .size = 14});
        g_autofree char *place = found_place_name(found);
        g_autofree char *label = g_strdup_printf("Puzzle %u, from %s", i + 1, place);
        author_text(&author, sheet, (Address){corner.row - 1 - board.margin, corner.column - board.margin}, label,
                    (Dress){.look.bold = true});
        Grid shown = found_position(found);
        for (int row = -board.margin; row < board.shape.size; row++) {
            author_set_row(sheet, corner.row + row, SQUARE);
            board_draw_row(&board, sheet, corner, row, &found->givens, &shown);
        }
        corner.row += board.shape.size + ROWS_BETWEEN;
    }
    return author_finish(&author, error);
}
