#include "read/locate/tile.h"

#include "read/locate/ranges.h"
#include "read/thresholds.h"

#include <string.h>

enum { FEWEST_LINES_WITH_DIGITS = 2 };

GArray *tile_origins(const SheetSearch *search) {
    GArray *origins = g_array_new(FALSE, FALSE, sizeof(Address));
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (const Cell *cell = sheet_begin(search->sheet); cell != sheet_end(search->sheet); cell++) {
        if (!is_loose_digit(search, cell))
            continue;
        Address last = cell_address(cell);
        Address first = {MAX(0, last.row - LONGEST_WINDOW), MAX(0, last.column - LONGEST_WINDOW)};
        for (int row = first.row / TILE_CORNERS; row <= last.row / TILE_CORNERS; row++) {
            for (int column = first.column / TILE_CORNERS; column <= last.column / TILE_CORNERS; column++) {
                Address origin = {row * TILE_CORNERS - 1, column * TILE_CORNERS - 1};
                if (g_hash_table_add(listed, GINT_TO_POINTER(row * SHEET_COLUMNS + column)))
                    g_array_append_val(origins, origin);
            }
        }
    }
    g_array_sort(origins, compare_addresses);
    return origins;
}

static void tile_read_values(Tile *tile, const SheetSearch *search) {
    memset(tile->values, 0, sizeof tile->values);
    tile->extent = EMPTY_EXTENT;
    tile->highest = 0;
    for (int row = 0; row < TILE_CELLS; row++) {
        Range line = range_at(address_along(tile->origin, DOWN, row), 1, TILE_CELLS);
        const Cell *cell = sheet_seek(search->sheet, range_corner(line));
        for (; cell != sheet_end(search->sheet) && range_holds(line, cell_address(cell)); cell++) {
            if (!is_loose_digit(search, cell))
                continue;
            int column = (int)cell->column - tile->origin.column;
            tile->values[row][column] = (uint8_t)sheet_search_value(search, cell);
            tile->highest = MAX(tile->highest, tile->values[row][column]);
            tile->extent = range_around(tile->extent, (Address){row, column});
        }
    }
}

bool tile_load(Tile *tile, const SheetSearch *search) {
    tile_read_values(tile, search);
    if (range_rows(tile->extent) < FEWEST_LINES_WITH_DIGITS || range_columns(tile->extent) < FEWEST_LINES_WITH_DIGITS)
        return false;
    for (int row = 0; row < TILE_CELLS; row++) {
        int in_row = 0;
        for (int column = 0; column < TILE_CELLS; column++) {
            in_row += tile->values[row][column] != 0;
            tile->sums[row + 1][column + 1] = (uint16_t)(tile->sums[row][column + 1] + in_row);
        }
    }
    return tile->sums[TILE_CELLS][TILE_CELLS] >= FEWEST_GIVENS;
}

Range tile_corners(const Tile *tile, const Placement *window, int margin) {
    int last_top = tile->extent.bottom + margin - placement_length(window, DOWN) + 1;
    int last_left = tile->extent.right + margin - placement_length(window, ACROSS) + 1;
    return (Range){MAX(1, tile->extent.top - margin), MAX(1, tile->extent.left - margin), MIN(TILE_CORNERS, last_top),
                   MIN(TILE_CORNERS, last_left)};
}
