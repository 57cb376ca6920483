#include "write/free_cell.h"

enum { TEXT_COLUMNS = 4, FURTHEST = 200 };

/* A bit for each of 64 cells in a row. */
typedef struct {
    const Sheet *sheet;
    int row, block;
    uint64_t taken;
} Strip;

struct Room {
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

static Strip *strip_at(Room *room, const Sheet *sheet, Address cell) {
    Strip key = {sheet, cell.row, cell.column / 64, 0};
    if (!g_hash_table_contains(room->strips, &key))
        g_hash_table_add(room->strips, g_memdup2(&key, sizeof key));
    return g_hash_table_lookup(room->strips, &key);
}

static void take_range(Room *room, const Sheet *sheet, Range range) {
    for (int row = range.top; row <= range.bottom; row++) {
        Strip *strip = NULL;
        for (int column = range.left; column <= range.right; column++) {
            strip = strip && column % 64 ? strip : strip_at(room, sheet, (Address){row, column});
            strip->taken |= (uint64_t)1 << (column % 64);
        }
    }
}

Room *room_new(const GPtrArray *grids) {
    Room *room = g_new(Room, 1);
    room->strips = g_hash_table_new_full(hash_strip, equal_strips, g_free, NULL);
    for (guint i = 0; i < grids->len; i++) {
        const Found *found = grids->pdata[i];
        take_range(room, found->sheet, placement_range(&found->placement));
    }
    return room;
}

void room_free(Room *room) {
    g_hash_table_unref(room->strips);
    g_free(room);
}

static bool is_free(Room *room, const Sheet *sheet, Address first, int columns) {
    if (!range_is_on_sheet(range_at(first, 1, columns)))
        return false;
    for (Address at = first; at.column < first.column + columns; at.column++) {
        const Cell *cell = sheet_cell(sheet, at);
        if ((cell && cell->type != CELL_EMPTY && cell->type != CELL_OWN) || sheet_is_merged(sheet, at) ||
            strip_at(room, sheet, at)->taken >> (at.column % 64) & 1)
            return false;
    }
    return true;
}

bool room_take(Room *room, const Found *grid, Address *cell) {
    Range range = placement_range(&grid->placement);
    bool is_listed = grid->placement.layout != LAYOUT_GRID;
    for (int distance = 1; distance <= FURTHEST; distance++) {
        /* In a list only the puzzle's own row is near it. */
        Address places[] = {{range.bottom + distance, range.left},
                            {range.top - distance, range.left},
                            {range.bottom, range.right + distance + !is_listed}};
        for (size_t i = is_listed ? 2 : 0; i < G_N_ELEMENTS(places); i++) {
            int columns = distance <= 3 ? TEXT_COLUMNS : 1;
            if (is_free(room, grid->sheet, places[i], columns)) {
                *cell = places[i];
                take_range(room, grid->sheet, range_at(*cell, 1, columns));
                return true;
            }
        }
    }
    return false;
}

bool room_find_column(Room *room, const Found *grid, int rows, Address *top) {
    Range range = placement_range(&grid->placement);
    for (int distance = 2; distance <= FURTHEST; distance++) {
        Address places[] = {{range.top, range.right + distance}, {range.bottom + distance, range.left}};
        for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
            int free_rows = 0;
            *top = places[i];
            while (free_rows < rows &&
                   is_free(room, grid->sheet, (Address){top->row + free_rows, top->column}, 4 * TEXT_COLUMNS))
                free_rows++;
            if (free_rows == rows)
                return true;
        }
    }
    return false;
}
