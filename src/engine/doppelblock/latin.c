#include "engine/doppelblock/latin.h"

#include "engine/core/bits.h"

/* Any finished rows can be followed by another, so the search never has to go back beyond the row in hand. */
static bool fill_row(uint8_t *row, int size, int column, unsigned left, const unsigned *in_column, Random *random) {
    for (unsigned choices = column < size ? left & ~in_column[column] : 0; choices;) {
        int bit = random_bit(random, choices);
        choices &= ~(1U << bit);
        row[column] = (uint8_t)(bit + 1);
        if (fill_row(row, size, column + 1, left & ~(1U << bit), in_column, random))
            return true;
    }
    return column == size;
}

Grid latin_random(Shape shape, Random *random) {
    Grid square = grid_blank(shape);
    unsigned in_column[MAX_SIZE] = {0};
    for (int row = 0; row < shape.size; row++) {
        uint8_t *values = &square.squares[row * shape.size];
        fill_row(values, shape.size, 0, (1U << shape.size) - 1, in_column, random);
        for (int column = 0; column < shape.size; column++)
            in_column[column] |= value_bit(values[column]);
    }
    return square;
}

/* The position of a value in a line whose squares are `stride` apart, other than at `except`. */
static int position_of(const uint8_t *line, int stride, int value, int except) {
    int position = 0;
    while (position == except || line[position * stride] != value)
        position++;
    return position;
}

static void switch_lines(uint8_t *first, uint8_t *second, int stride, int position) {
    for (uint8_t lost = first[position * stride];;) {
        uint8_t gained = second[position * stride];
        second[position * stride] = first[position * stride];
        first[position * stride] = gained;
        if (gained == lost)
            return;
        position = position_of(first, stride, gained, position);
    }
}

static void switch_values(Grid *square, int first, int second, int row) {
    int size = square->shape.size;
    int start = position_of(&square->squares[row * size], 1, first, -1);
    for (int column = start;;) {
        uint8_t *values = &square->squares[row * size];
        int next = position_of(values, 1, second, -1);
        values[column] = (uint8_t)second;
        values[next] = (uint8_t)first;
        if (next == start)
            return;
        column = next;
        row = position_of(&square->squares[column], size, first, row);
    }
}

void latin_switch(Grid *square, Random *random) {
    int size = square->shape.size;
    int first = random_below(random, size);
    int second = (first + 1 + random_below(random, size - 1)) % size;
    int start = random_below(random, size);
    int way = random_below(random, 3);
    if (way == 0)
        switch_lines(&square->squares[first * size], &square->squares[second * size], 1, start);
    else if (way == 1)
        switch_lines(&square->squares[first], &square->squares[second], size, start);
    else
        switch_values(square, first + 1, second + 1, start);
}
