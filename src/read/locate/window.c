#include "read/locate/window.h"

void window_init(Window *window, const Table *table, const Sheet *sheet, const Placement *placement) {
    Range range = placement_range(placement);
    window->placement = placement;
    window->width = range_columns(range) + 2;
    window->cells = g_new(StyledCell, (gsize)window->width * (gsize)(range_rows(range) + 2));
    bool has_line_styles = sheet->row_styles->len || sheet->column_styles->len;
    const Style *plain = table_style(table, 0);
    StyledCell *filled = window->cells;
    for (Address at = {range.top - 1, 0}; at.row <= range.bottom + 1; at.row++) {
        const Cell *stored = sheet_seek(sheet, (Address){at.row, range.left - 1});
        for (at.column = range.left - 1; at.column <= range.right + 1; at.column++, filled++) {
            if (stored != sheet_end(sheet) && address_compare(cell_address(stored), at) == 0) {
                *filled = (StyledCell){stored, table_style(table, (int)stored->style)};
                stored++;
            } else {
                *filled = (StyledCell){NULL, has_line_styles ? table_style(table, sheet_line_style(sheet, at)) : plain};
            }
        }
    }
}

void window_clear(Window *window) {
    g_free(window->cells);
}

StyledCell window_square(const Window *window, int square) {
    Address cell = placement_square(window->placement, square);
    return window_cell(window, cell.row - window->placement->corner.row,
                       cell.column - window->placement->corner.column);
}
