#include "workbook/copy/free_cells.h"

enum { TEXT_COLUMNS = 4, FURTHEST = 200 };

/* A bit for each of 64 cells in a row. */
typedef struct {
    const Sheet *sheet;
    int row, block;
    uint64_t taken;
} Strip;

struct FreeCells {
    GHashTable *strips;
};

static guint hash_strip(const void *data) {
    const Strip *strip = data;
    return g_direct_hash(strip->sheet) + (guint)strip->row * 257 + (guint)strip->block;
}

static gboolean equal_strips(const void *a, const void *b) {
    const Strip *mine = a;
    const Strip *yours = b;
    return mine->sheet == yours->sheet && mine->row == yours->row && mine->block == yours->block;
}

static Strip *strip_at(FreeCells *free_cells, const Sheet *sheet, Address cell) {
    Strip key = {sheet, cell.row, cell.column / 64, 0};
    if (!g_hash_table_contains(free_cells->strips, &key))
        g_hash_table_add(free_cells->strips, g_memdup2(&key, sizeof key));
    return g_hash_table_lookup(free_cells->strips, &key);
}

static void take_range(FreeCells *free_cells, const Sheet *sheet, Range range) {
    for (int row = range.top; row <= range.bottom; row++) {
        Strip *strip = NULL;
        for (int column = range.left; column <= range.right; column++) {
            strip = strip && column % 64 ? strip : strip_at(free_cells, sheet, (Address){row, column});
            strip->taken |= (uint64_t)1 << (column % 64);
        }
    }
}

FreeCells *free_cells_new(const GPtrArray *grids) {
    FreeCells *free_cells = g_new(FreeCells, 1);
    free_cells->strips = g_hash_table_new_full(hash_strip, equal_strips, g_free, NULL);
    for (guint i = 0; i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        take_range(free_cells, located->sheet, placement_range(&located->placement));
    }
    return free_cells;
}

void free_cells_free(FreeCells *free_cells) {
    g_hash_table_unref(free_cells->strips);
    g_free(free_cells);
}

static bool is_free(FreeCells *free_cells, const Sheet *sheet, Address first, int columns) {
    if (!range_is_on_sheet(range_at(first, 1, columns)))
        return false;
    for (Address at = first; at.column < first.column + columns; at.column++) {
        const Cell *cell = sheet_cell(sheet, at);
        if ((cell && cell->type != CELL_EMPTY && cell->type != CELL_OWN) || sheet_is_merged(sheet, at) ||
            strip_at(free_cells, sheet, at)->taken >> (at.column % 64) & 1)
            return false;
    }
    return true;
}

bool free_cells_take(FreeCells *free_cells, const LocatedGrid *grid, Address *cell) {
    Range range = placement_range(&grid->placement);
    bool is_listed = grid->placement.layout != LAYOUT_GRID;
    for (int distance = 1; distance <= FURTHEST; distance++) {
        /* In a list only the puzzle's own row is near it. */
        Address places[] = {{range.bottom + distance, range.left},
                            {range.top - distance, range.left},
                            {range.bottom, range.right + distance + !is_listed}};
        for (size_t i = is_listed ? 2 : 0; i < G_N_ELEMENTS(places); i++) {
            int columns = distance <= 3 ? TEXT_COLUMNS : 1;
            if (is_free(free_cells, grid->sheet, places[i], columns)) {
                *cell = places[i];
                take_range(free_cells, grid->sheet, range_at(*cell, 1, columns));
                return true;
            }
        }
    }
    return false;
}

bool free_cells_find_column(FreeCells *free_cells, const LocatedGrid *grid, int rows, Address *top) {
    Range range = placement_range(&grid->placement);
    for (int distance = 2; distance <= FURTHEST; distance++) {
        Address places[] = {{range.top, range.right + distance}, {range.bottom + distance, range.left}};
        for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
            int free_rows = 0;
            *top = places[i];
            while (free_rows < rows &&
                   is_free(free_cells, grid->sheet, (Address){top->row + free_rows, top->column}, 4 * TEXT_COLUMNS))
                free_rows++;
            if (free_rows == rows)
                return true;
        }
    }
    return false;
}
