#include "engine/core/grid.h"

#include "engine/core/random.h"

#include <string.h>

#define FNV_PRIME UINT64_C(0x100000001b3)

bool shape_equal(Shape a, Shape b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

Grid grid_blank(Shape shape) {
    return (Grid){.shape = shape};
}

int grid_filled(const Grid *grid) {
    int filled = 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        filled += grid->squares[square] != 0;
    return filled;
}

bool grid_is_full(const Grid *grid) {
    return !memchr(grid->squares, 0, (size_t)shape_squares(grid->shape));
}

bool grid_equal(const Grid *a, const Grid *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

uint64_t grid_hash(const Grid *grid) {
    uint64_t hash = (uint64_t)grid->shape.size << 8 | grid->shape.box_rows;
    for (int square = 0; square < shape_squares(grid->shape); square++)
        hash = (hash ^ grid->squares[square]) * FNV_PRIME;
    int clued_lines = grid->shape.blocks ? 2 * grid->shape.size : 0;
    for (int line = 0; line < clued_lines; line++)
        hash = mix_bits(hash + grid->clues[line]);
    return mix_bits(hash);
}

int grid_clue_count(const Grid *grid) {
    int count = 0;
    for (int line = 0; line < 2 * MAX_CLUED_SIZE; line++)
        count += grid_clue(grid, line) != NO_CLUE;
    return count;
}

int value_from_char(char character) {
    if (character >= '0' && character <= '9')
        return character - '0';
    if (character >= 'A' && character <= 'G')
        return character - 'A' + 10;
    if (character >= 'a' && character <= 'g')
        return character - 'a' + 10;
    return character == '.' ? 0 : -1;
}

int set_count(const SquareSet *set) {
    int count = 0;
    for (int word = 0; word < SQUARE_SET_WORDS; word++)
        count += __builtin_popcountll(set->words[word]);
    return count;
}

int set_next(const SquareSet *set, int square) {
    while (square < MAX_SQUARES) {
        uint64_t rest_of_word = set->words[square / 64] >> (square % 64);
        if (rest_of_word)
            return square + __builtin_ctzll(rest_of_word);
        square = (square | 63) + 1; /* the first of the next word */
    }
    return -1;
}
