#include "read/locate/outside_sums.h"

#include "model/drawing.h"
#include "model/symbols.h"
#include "read/locate/borders.h"
#include "read/locate/cell_reading.h"
#include "read/plain_typing.h"

#include <string.h>

#define OMITTED_CLUE "?"

/* A larger number is not even a faulty clue. */
enum { LARGEST_CLUE_LIKE_NUMBER = 99 };

static int clue_of_number(double number) {
    return number > 0 && number <= LARGEST_CLUE_LIKE_NUMBER && number == (int)number ? (int)number : NOT_A_CLUE;
}

static int clue_of_text(const char *typed) {
    g_autofree char *text = g_strstrip(plain_typing(typed));
    if (g_str_equal(text, OMITTED_CLUE))
        return NO_CLUE;
    double number;
    return cell_parse_number(text, &number) ? clue_of_number(number) : NOT_A_CLUE;
}

int clue_in_cell(const Cell *cell) {
    CellReading reading = cell_reading_of(cell, MAX_SIZE);
    if ((reading.value && !reading.is_letter) || reading.is_zero)
        return reading.value;
    if (is_read_as_blank(reading))
        return NO_CLUE;
    if (cell->type == CELL_TEXT)
        return clue_of_text(cell->text);
    return cell->type == CELL_NUMBER ? clue_of_number(cell->number) : NOT_A_CLUE;
}

bool cell_shows_block(const Cell *cell, const Style *style) {
    if (cell_is_block(cell))
        return true;
    return style->fill == COLOUR_BLACK && is_read_as_blank(cell_reading_of(cell, MAX_SIZE));
}

bool has_clue_corner(const Sheet *sheet, Address corner) {
    return g_strcmp0(sheet_text(sheet, (Address){corner.row - 1, corner.column - 1}), CLUE_CORNER) == 0;
}

static void read_clues(const Sheet *sheet, const Placement *placement, OutsideSumCells *cells) {
    int size = placement->shape.size;
    for (int line = 0; line < AXES * size; line++) {
        int clue = clue_in_cell(sheet_cell(sheet, drawing_clue_cell(placement->corner, size, line)));
        cells->faulty_clues += clue == NOT_A_CLUE || clue > largest_outside_sum(placement->shape);
        grid_set_clue(&cells->all, line, clue == NOT_A_CLUE ? NO_CLUE : clue);
    }
}

/* `highest` is the largest digit that a square may hold. */
static void read_squares(const Table *table, const Sheet *sheet, const Placement *placement, int highest,
                         OutsideSumCells *cells) {
    for (int square = 0; square < shape_squares(placement->shape); square++) {
        Address at = placement_square(placement, square);
        const Cell *cell = sheet_cell(sheet, at);
        const Style *style = style_at(table, sheet, at);
        CellReading reading = cell_reading_of(cell, highest);
        bool is_block = cell_shows_block(cell, style);
        cells->all.squares[square] = (uint8_t)(is_block ? shape_block(placement->shape) : reading.value);
        if (style->bold)
            cells->bold.squares[square] = cells->all.squares[square];
        if (!is_block && is_read_as_unknown(reading))
            set_add(&cells->unreadable, square);
        if (reading.type == READ_AS_UNCALCULATED)
            set_add(&cells->uncalculated, square);
    }
}

void outside_sums_read(const Table *table, const Sheet *sheet, const Placement *placement, OutsideSumCells *cells) {
    Shape shape = placement->shape;
    *cells = (OutsideSumCells){.all = grid_blank(shape)};
    read_clues(sheet, placement, cells);
    cells->bold = cells->all;
    read_squares(table, sheet, placement, shape_digits(shape), cells);
}

Grid outside_sums_as_latin(const Table *table, const Sheet *sheet, const Placement *placement) {
    OutsideSumCells cells = {.all = grid_blank(placement->shape)};
    read_squares(table, sheet, placement, placement->shape.size, &cells);
    return cells.all;
}
