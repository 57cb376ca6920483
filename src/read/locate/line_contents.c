#include "read/locate/line_contents.h"

#include "engine/core/bits.h"
#include "read/locate/borders.h"
#include "read/locate/cell_reading.h"
#include "read/locate/ranges.h"

static void add_cell(LineContents *contents, const Cell *cell, int size) {
    CellReading reading = cell_reading_of(cell, size);
    contents->formulas += cell && cell->is_formula;
    if (!cell || reading.type == READ_AS_EMPTY) {
        contents->empty++;
    } else if (reading.type == READ_AS_BLANK) {
        contents->typed_blanks++;
    } else if (reading.type == READ_AS_VALUE) {
        unsigned bit = value_bit(reading.value);
        contents->digits++;
        contents->repeats += (contents->values & bit) != 0;
        contents->is_sorted &= bit > contents->values;
        contents->values |= bit;
    } else {
        contents->odd++;
        contents->has_words |= cell->type == CELL_TEXT && reading.type == READ_AS_UNREADABLE;
    }
}

LineContents line_contents_of(const Table *table, const Sheet *sheet, Range line, Axis axis, int size) {
    LineContents contents = {.is_sorted = true};
    if (!range_is_on_sheet(line))
        return contents;
    Axis along = other_axis(axis);
    for (int i = 0; i < range_length(line, along); i++) {
        Address at = address_along(range_corner(line), along, i);
        add_cell(&contents, sheet_cell(sheet, at), size);
        contents.is_ruled |= is_ruled(style_at(table, sheet, at), axis);
    }
    return contents;
}
