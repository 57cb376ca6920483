#include "read/locate/window.h"

void window_init(Window *window, const Table *table, const Sheet *sheet, const Placement *placement) {
    Range range = placement_range(placement);
    window->placement = placement;
    window->width = range_columns(range) + 2;
    window->spots = g_new(Spot, (gsize)window->width * (gsize)(range_rows(range) + 2));
    bool has_line_styles = sheet->row_styles->len || sheet->column_styles->len;
    const Style *plain = table_style(table, 0);
    Spot *spot = window->spots;
    for (Address at = {range.top - 1, 0}; at.row <= range.bottom + 1; at.row++) {
        const Cell *next = sheet_seek(sheet, (Address){at.row, range.left - 1});
        for (at.column = range.left - 1; at.column <= range.right + 1; at.column++, spot++) {
            if (next != sheet_end(sheet) && address_compare(cell_address(next), at) == 0) {
                *spot = (Spot){next, table_style(table, (int)next->style)};
                next++;
            } else {
                *spot = (Spot){NULL, has_line_styles ? table_style(table, sheet_line_style(sheet, at)) : plain};
            }
        }
    }
}

void window_clear(Window *window) {
    g_free(window->spots);
}

Spot window_square(const Window *window, int square) {
    Address cell = placement_square(window->placement, square);
    return window_spot(window, cell.row - window->placement->corner.row,
                       cell.column - window->placement->corner.column);
}
