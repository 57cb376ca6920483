#include "read/locate/square_contents.h"

#include "read/locate/cell_reading.h"
#include "read/thresholds.h"

#include <string.h>

/* As many as one value has in a 16x16, and two slips. */
enum { MOST_ZEROS_AS_SYMBOL = MAX_SIZE + 2 };

/* One and the same thing in every square that has no digit, such as `x` or -1, is this author's blank. */
static void read_filler_as_blank(const Window *window, SquareContents *contents) {
    int blanks = shape_squares(contents->grid.shape) - grid_filled(&contents->grid);
    if (contents->foreign != blanks || blanks < contents->grid.shape.size)
        return;
    const Cell *first = window_square(window, set_next(&contents->unreadable, 0)).cell;
    FOR_EACH_SQUARE (square, &contents->unreadable)
        if (!cells_are_alike(first, window_square(window, square).cell))
            return;
    contents->unreadable = (SquareSet){{0}};
    contents->foreign = 0;
}

/* With letters but no G, and other blanks beside its zeros (or just as many zeros as one value has), 0 is a symbol. */
static void read_zero_as_symbol(const SquareSet *zeros, SquareContents *contents) {
    int count = set_count(zeros);
    if (!count || count > MOST_ZEROS_AS_SYMBOL || memchr(contents->grid.squares, MAX_SIZE, MAX_PLAIN_SQUARES))
        return;
    bool has_other_blanks = grid_filled(&contents->grid) + count < MAX_PLAIN_SQUARES;
    if (!has_other_blanks && count != MAX_SIZE)
        return;
    contents->symbols = &symbols_hexadecimal;
    FOR_EACH_SQUARE (square, zeros)
        contents->grid.squares[square] = MAX_SIZE;
}

void square_contents_read(const Window *window, SquareContents *contents) {
    Shape shape = window->placement->shape;
    *contents = (SquareContents){.grid = grid_blank(shape), .symbols = &symbols_numbers};
    SquareSet zeros = {{0}};
    for (int square = 0; square < shape_squares(shape); square++) {
        const Cell *cell = window_square(window, square).cell;
        CellReading reading = cell_reading_of(cell, shape.size);
        contents->grid.squares[square] = reading.value;
        contents->empty += reading.type == READ_AS_EMPTY;
        contents->notes += reading.type == READ_AS_NOTES;
        contents->ordered_notes += reading.is_ordered;
        contents->foreign += reading.type == READ_AS_UNREADABLE;
        if (cell && cell->is_formula)
            set_add(&contents->formula_squares, square);
        if (reading.is_letter)
            contents->symbols = &symbols_alphanumeric;
        if (reading.is_zero)
            set_add(&zeros, square);
        if (is_read_as_unknown(reading))
            set_add(&contents->unreadable, square);
        if (reading.type == READ_AS_UNCALCULATED)
            set_add(&contents->uncalculated, square);
    }
    contents->formulas = set_count(&contents->formula_squares);
    read_filler_as_blank(window, contents);
    if (shape.size == MAX_SIZE && contents->symbols == &symbols_alphanumeric)
        read_zero_as_symbol(&zeros, contents);
}

bool contents_are_mostly_formulas(const SquareContents *contents) {
    return is_majority(contents->formulas, shape_squares(contents->grid.shape));
}

bool contents_are_candidates(const SquareContents *contents) {
    return contents->notes >= contents->grid.shape.size && (contents_are_mostly_formulas(contents) || !contents->empty);
}
