#include "workbook/copy/cell_set.h"

enum { SEGMENT_CELLS = 64, ROW_HASH_FACTOR = SHEET_COLUMNS / SEGMENT_CELLS + 1 };

/* Which cells of a part of a row are in the set. */
typedef struct {
    const Sheet *sheet;
    int row;
    int index;      /* among the row's segments */
    uint64_t cells; /* a bit for each cell */
} RowSegment;

static guint hash_segment(const void *data) {
    const RowSegment *segment = data;
    return g_direct_hash(segment->sheet) + (guint)segment->row * ROW_HASH_FACTOR + (guint)segment->index;
}

static gboolean equal_segments(const void *a, const void *b) {
    const RowSegment *first = a;
    const RowSegment *second = b;
    return first->sheet == second->sheet && first->row == second->row && first->index == second->index;
}

CellSet *cell_set_new(void) {
    return g_hash_table_new_full(hash_segment, equal_segments, g_free, NULL);
}

static RowSegment key_for(const Sheet *sheet, Address cell) {
    return (RowSegment){.sheet = sheet, .row = cell.row, .index = cell.column / SEGMENT_CELLS};
}

static RowSegment *ensure_segment(CellSet *set, RowSegment key) {
    RowSegment *segment = g_hash_table_lookup(set, &key);
    if (!segment) {
        segment = g_memdup2(&key, sizeof key);
        g_hash_table_add(set, segment);
    }
    return segment;
}

static uint64_t column_bit(int column) {
    return (uint64_t)1 << (column % SEGMENT_CELLS);
}

void cell_set_add(CellSet *set, const Sheet *sheet, Range range) {
    for (int row = range.top; row <= range.bottom; row++) {
        RowSegment *segment = NULL;
        for (int column = range.left; column <= range.right; column++) {
            if (!segment || column % SEGMENT_CELLS == 0)
                segment = ensure_segment(set, key_for(sheet, (Address){row, column}));
            segment->cells |= column_bit(column);
        }
    }
}

bool cell_set_has(CellSet *set, const Sheet *sheet, Address cell) {
    RowSegment key = key_for(sheet, cell);
    const RowSegment *segment = g_hash_table_lookup(set, &key);
    return segment && segment->cells & column_bit(cell.column);
}
