#include "workbook/copy/free_cells.h"

enum {
    STATUS_COLUMNS = 4, /* that a status spills over */
    HINT_COLUMNS = 16,  /* that a line of a hint spills over */
    NEAR = 3,           /* up to this far from its grid a status wants all its columns; further off, any free cell */
    FURTHEST = 200,     /* from a grid, in cells: nobody would find an addition that is further */
    SEGMENT_CELLS = 64,
    ROW_HASH_FACTOR = SHEET_COLUMNS / SEGMENT_CELLS + 1,
};

/* Which cells of a part of a row are taken. */
typedef struct {
    const Sheet *sheet;
    int row;
    int index;      /* among the row's segments */
    uint64_t taken; /* a bit for each cell */
} RowSegment;

struct FreeCells {
    GHashTable *segments; /* a set of RowSegment */
};

static guint hash_segment(const void *data) {
    const RowSegment *segment = data;
    return g_direct_hash(segment->sheet) + (guint)segment->row * ROW_HASH_FACTOR + (guint)segment->index;
}

static gboolean equal_segments(const void *a, const void *b) {
    const RowSegment *first = a;
    const RowSegment *second = b;
    return first->sheet == second->sheet && first->row == second->row && first->index == second->index;
}

static RowSegment *segment_at(FreeCells *free_cells, const Sheet *sheet, Address cell) {
    RowSegment key = {.sheet = sheet, .row = cell.row, .index = cell.column / SEGMENT_CELLS};
    RowSegment *segment = g_hash_table_lookup(free_cells->segments, &key);
    if (!segment) {
        segment = g_memdup2(&key, sizeof key);
        g_hash_table_add(free_cells->segments, segment);
    }
    return segment;
}

static uint64_t column_bit(int column) {
    return (uint64_t)1 << (column % SEGMENT_CELLS);
}

static void take_range(FreeCells *free_cells, const Sheet *sheet, Range range) {
    for (int row = range.top; row <= range.bottom; row++) {
        RowSegment *segment = NULL;
        for (int column = range.left; column <= range.right; column++) {
            if (!segment || column % SEGMENT_CELLS == 0)
                segment = segment_at(free_cells, sheet, (Address){row, column});
            segment->taken |= column_bit(column);
        }
    }
}

FreeCells *free_cells_new(const GPtrArray *grids) {
    FreeCells *free_cells = g_new(FreeCells, 1);
    free_cells->segments = g_hash_table_new_full(hash_segment, equal_segments, g_free, NULL);
    for (guint i = 0; i < grids->len; i++) {
        const LocatedGrid *located = grids->pdata[i];
        take_range(free_cells, located->sheet, placement_range(&located->placement));
    }
    return free_cells;
}

void free_cells_free(FreeCells *free_cells) {
    g_hash_table_unref(free_cells->segments);
    g_free(free_cells);
}

/* What an earlier run added does not count, because it is withdrawn. */
static bool is_cell_free(FreeCells *free_cells, const Sheet *sheet, Address address) {
    const Cell *cell = sheet_cell(sheet, address);
    bool is_users = cell && cell->type != CELL_EMPTY && cell->type != CELL_OWN;
    if (is_users || sheet_is_merged(sheet, address))
        return false;
    return !(segment_at(free_cells, sheet, address)->taken & column_bit(address.column));
}

static bool is_range_free(FreeCells *free_cells, const Sheet *sheet, Range range) {
    if (!range_is_on_sheet(range))
        return false;
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            if (!is_cell_free(free_cells, sheet, (Address){row, column}))
                return false;
    return true;
}

static bool take_if_free(FreeCells *free_cells, const Sheet *sheet, Address first, int columns, Address *taken) {
    Range range = range_at(first, 1, columns);
    if (!is_range_free(free_cells, sheet, range))
        return false;
    take_range(free_cells, sheet, range);
    *taken = first;
    return true;
}

static bool take_at_distance(FreeCells *free_cells, const LocatedGrid *grid, int distance, Address *cell) {
    Range range = placement_range(&grid->placement);
    int columns = distance <= NEAR ? STATUS_COLUMNS : 1;
    /* In a list only the puzzle's own row is near it. */
    if (grid->placement.layout != LAYOUT_GRID)
        return take_if_free(free_cells, grid->sheet, (Address){range.bottom, range.right + distance}, columns, cell);
    Address below = {range.bottom + distance, range.left};
    Address above = {range.top - distance, range.left};
    Address beside = {range.bottom, range.right + 1 + distance};
    return take_if_free(free_cells, grid->sheet, below, columns, cell) ||
           take_if_free(free_cells, grid->sheet, above, columns, cell) ||
           take_if_free(free_cells, grid->sheet, beside, columns, cell);
}

bool free_cells_take(FreeCells *free_cells, const LocatedGrid *grid, Address *cell) {
    for (int distance = 1; distance <= FURTHEST; distance++)
        if (take_at_distance(free_cells, grid, distance, cell))
            return true;
    return false;
}

bool free_cells_find_column(FreeCells *free_cells, const LocatedGrid *grid, int rows, Address *top) {
    Range range = placement_range(&grid->placement);
    /* One line of cells stays empty between the grid and the text. */
    for (int distance = 2; distance <= FURTHEST; distance++) {
        Address places[] = {{range.top, range.right + distance}, {range.bottom + distance, range.left}};
        for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
            if (is_range_free(free_cells, grid->sheet, range_at(places[i], rows, HINT_COLUMNS))) {
                *top = places[i];
                return true;
            }
        }
    }
    return false;
}
