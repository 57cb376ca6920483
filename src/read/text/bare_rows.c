#include "read/text/bare_rows.h"

#include "base/words.h"
#include "model/shapes.h"
#include "read/bare_grid.h"
#include "read/text/row_line.h"
#include "read/text/row_notes.h"

void bare_rows_end(BareRows *rows) {
    if (rows->height)
        collector_report(rows->collector,
                         MSG_PLURAL("the grid from line %ld has %d of its %d row, so it was not read.",
                                    "the grid from line %ld has %d of its %d rows, so it was not read.",
                                    shape_side(rows->grid.shape)),
                         rows->first_line, rows->height, shape_side(rows->grid.shape));
    rows->height = 0;
}

static int squares_in_row(Shape shape, int row) {
    int count = 0;
    for (int column = 0; column < shape_side(shape); column++)
        count += shape_square_at(shape, row, column) != NO_SQUARE;
    return count;
}

/* The gaps of an outline are left out, or written as blanks. */
static bool read_row(const Glyph *glyphs, int count, int row, Grid *grid) {
    Shape shape = grid->shape;
    bool has_gaps = count != squares_in_row(shape, row);
    if (count > shape_side(shape))
        return false;
    int next = 0;
    for (int column = 0; column < shape_side(shape); column++) {
        int square = shape_square_at(shape, row, column);
        if (square == NO_SQUARE && (!has_gaps || next == count))
            continue;
        int value = next < count ? glyph_value(glyphs[next++]) : -1;
        if (value < 0 || value > (square == NO_SQUARE ? 0 : shape.size))
            return false;
        if (square != NO_SQUARE)
            grid->squares[square] = (uint8_t)value;
    }
    return true;
}

static bool add_row(BareRows *rows, const Glyph *glyphs, int count) {
    if (!read_row(glyphs, count, rows->height, &rows->grid))
        return false;
    if (++rows->height == shape_side(rows->grid.shape)) {
        rows->height = 0;
        collector_add(rows->collector, &(SpeltGrid){.grid = rows->grid}, rows->first_line);
    }
    return true;
}

/* Nine values are a row of a 9x9, unless they fill a 3x3. */
static bool is_whole_grid(const TextRow *row, Shape shape) {
    int side = shape_side(shape);
    return row->count == side * side && !row->strange && row->highest <= shape.size &&
           (!is_row_length(row->count) || row->numbers == row->count);
}

static bool begin_grid(BareRows *rows, const TextRow *row, Shape shape) {
    int side = shape_side(shape);
    rows->grid = grid_blank(shape);
    if (!is_whole_grid(row, shape))
        return add_row(rows, row->glyphs, row->count);
    for (int line = 0; line < side; line++) {
        if (!add_row(rows, &row->glyphs[line * side], side)) {
            rows->height = 0;
            return false;
        }
    }
    return true;
}

bool bare_rows_add(BareRows *rows, const char *line, long number) {
    g_autofree char *squares = row_without_notes(line);
    TextRow row;
    row_line_read(squares, &row);
    if (!row.count || (rows->height && add_row(rows, row.glyphs, row.count)))
        return rows->height || row.count;
    bare_rows_end(rows);
    rows->first_line = number;
    KindId kind = rows->collector->overrides->kind;
    for (const int *size = kind_by_id(kind)->sizes; *size; size++) {
        Shape shape;
        if (bare_shape(kind, *size, &shape) && begin_grid(rows, &row, shape))
            return true;
    }
    return false;
}
