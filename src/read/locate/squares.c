#include "read/locate/squares.h"

#include "engine/core/bits.h"
#include "read/locate/cell_reading.h"

#include <math.h>

static bool same_content(const Cell *a, const Cell *b) {
    return a->type == b->type && (a->type == CELL_NUMBER ? a->number == b->number : g_str_equal(a->text, b->text));
}

/* One and the same thing in every square that has no digit, such as `x` or -1, is this author's blank. */
static void forgive_filler(const Window *window, Squares *squares) {
    int blanks = shape_squares(squares->grid.shape) - grid_filled(&squares->grid);
    if (squares->junk != blanks || blanks < squares->grid.shape.size)
        return;
    const Cell *first = window_square(window, set_next(&squares->unreadable, 0)).cell;
    FOR_EACH_SQUARE (square, &squares->unreadable)
        if (!same_content(first, window_square(window, square).cell))
            return;
    squares->unreadable = (SquareSet){{0}};
    squares->junk = 0;
}

/* With letters but no G, and other blanks beside its zeros (or no more zeros than one value has), 0 is a symbol. */
static void read_zero_as_symbol(const SquareSet *zeros, Squares *squares) {
    int blanks = MAX_SQUARES - grid_filled(&squares->grid);
    if (!set_count(zeros) || set_count(zeros) > MAX_SIZE + 2 || memchr(squares->grid.squares, MAX_SIZE, MAX_SQUARES) ||
        (blanks == set_count(zeros) && blanks != MAX_SIZE))
        return;
    squares->symbols = &symbols_hexadecimal;
    FOR_EACH_SQUARE (square, zeros)
        squares->grid.squares[square] = MAX_SIZE;
}

void squares_read(const Window *window, Squares *squares) {
    Shape shape = window->placement->shape;
    *squares = (Squares){.grid = grid_blank(shape), .symbols = &symbols_numbers};
    SquareSet zeros = {{0}};
    for (int square = 0; square < shape_squares(shape); square++) {
        const Cell *cell = window_square(window, square).cell;
        CellReading mark = cell_reading_of(cell, shape.size);
        squares->grid.squares[square] = mark.value;
        squares->empty += mark.type == READ_AS_EMPTY;
        squares->notes += mark.type == READ_AS_NOTES;
        squares->ordered_notes += mark.is_ordered;
        squares->junk += mark.type == READ_AS_UNREADABLE;
        squares->formulas += cell && cell->is_formula;
        if (mark.is_letter)
            squares->symbols = &symbols_alphanumeric;
        if (mark.is_zero)
            set_add(&zeros, square);
        if (mark.type == READ_AS_UNREADABLE || mark.type == READ_AS_UNCALCULATED)
            set_add(&squares->unreadable, square);
        if (mark.type == READ_AS_UNCALCULATED)
            set_add(&squares->uncalculated, square);
    }
    forgive_filler(window, squares);
    if (shape.size == MAX_SIZE && squares->symbols == &symbols_alphanumeric)
        read_zero_as_symbol(&zeros, squares);
}

/* How much likelier so few clashes are under their own rate than under chance. Any clash at all costs extra. */
static double likelihood_of(int clashes, int pairs, int size) {
    double chance = 1.0 / size;
    double rate = pairs ? (double)clashes / pairs : 0;
    if (rate >= chance)
        return -3;
    return (pairs - clashes) * log((1 - rate) / (1 - chance)) + (clashes ? clashes * log(rate / chance) - 3 : 0);
}

static bool counts_up(const Grid *grid, int stride) {
    int rises = 0;
    for (int i = stride; i < grid->shape.size * stride; i += stride)
        rises += grid->squares[i - stride] && grid->squares[i] == grid->squares[i - stride] + 1;
    return rises >= MAX(3, grid->shape.size - 3);
}

static bool rows_are_sorted(const Grid *grid) {
    for (int square = 0; square < shape_squares(grid->shape); square++)
        if (square % grid->shape.size && grid->squares[square] &&
            (!grid->squares[square - 1] || grid->squares[square - 1] >= grid->squares[square]))
            return false;
    return true;
}

/* Whichever corner a window has and however the keypad is arranged, each digit keeps to one place in every box. */
static bool keeps_places(const Grid *grid) {
    Shape shape = grid->shape;
    unsigned places[MAX_SIZE + 1] = {0};
    int kept = 0;
    int moved = 0;
    for (int square = 0; square < shape_squares(shape); square++) {
        int value = grid->squares[square];
        if (!value)
            continue;
        unsigned place = 1U << (square / shape.size % shape.box_rows * shape.box_columns + square % shape.box_columns);
        kept += (places[value] & place) != 0;
        moved += places[value] && !(places[value] & place);
        places[value] |= place;
    }
    return kept >= 5 && moved * 6 <= kept;
}

/* Two squares that share a line and a box are counted twice, so each such pair is taken off once. */
typedef enum { IN_ROW, IN_COLUMN, IN_BOX, IN_BOX_ROW, IN_BOX_COLUMN, GROUPINGS } Grouping;

Digits digits_weigh(const Grid *grid) {
    Shape shape = grid->shape;
    uint8_t counts[GROUPINGS][MAX_SIZE * 4][MAX_SIZE + 1] = {0}; /* by value; [0] counts all */
    Digits digits = {.is_symmetric = true};
    unsigned values = 0;
    int pairs = 0;
    int at_home = 0;
    for (int square = 0; square < shape_squares(shape); square++) {
        int value = grid->squares[square];
        if (!value)
            continue;
        int row = square / shape.size;
        int column = square % shape.size;
        int band = row / shape.box_rows;
        int stack = column / shape.box_columns;
        int groups[GROUPINGS] = {row, column, band * 4 + stack, row * 4 + stack, column * 4 + band};
        digits.rows_used += !counts[IN_ROW][row][0];
        digits.columns_used += !counts[IN_COLUMN][column][0];
        for (int grouping = 0; grouping < GROUPINGS; grouping++) {
            int sign = grouping >= IN_BOX_ROW ? -1 : 1;
            pairs += sign * counts[grouping][groups[grouping]][0]++;
            digits.clashes += sign * counts[grouping][groups[grouping]][value]++;
        }
        digits.digits++;
        digits.is_symmetric &= grid->squares[shape_squares(shape) - 1 - square] != 0;
        values |= value_bit(value);
        at_home += value - 1 == row % shape.box_rows * shape.box_columns + column % shape.box_columns;
    }
    bool is_full = digits.digits == shape_squares(shape);
    digits.different = bit_count(values);
    digits.chance_clashes = (double)pairs / shape.size;
    digits.likelihood = likelihood_of(digits.clashes, pairs, shape.size);
    digits.is_symmetric &= digits.digits && !is_full;
    digits.is_keypad = (digits.digits >= 7 && at_home * 10 >= digits.digits * 9) || keeps_places(grid);
    digits.is_sorted = shape.size >= 9 && digits.rows_used * 2 > shape.size && rows_are_sorted(grid);
    digits.starts_with_count = !is_full && (counts_up(grid, 1) || counts_up(grid, shape.size));
    return digits;
}

bool digits_are_plausible(const Digits *digits, int size, bool is_drawn) {
    if (digits->is_keypad || digits->is_sorted)
        return false;
    if (is_drawn)
        return digits->different >= MIN((digits->digits + 1) / 2, size / 2 + 1) &&
               digits->clashes <= 2 + 0.35 * digits->chance_clashes;
    return digits->different >= MIN(digits->digits / 2 + 1, MAX(3, size - 2)) &&
           digits->clashes <= 1 + 0.15 * digits->chance_clashes;
}
