#include "engine/doppelblock/solver.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/doppelblock.h"

#include <stdlib.h>

/* A guess here costs about this many of a Sudoku's. */
enum { GUESS_COST = 20 };

/* Filtering a line takes about as long as remembering this many. */
enum { FILTER_COST = 10, UNCLUED_FILTER_COST = 60 };

/* The key is five squares of nine bits in each word; one also has the clue, the sight, and a 1 to show it is used. */
typedef struct {
    uint64_t key[2];
    Line kept;
} Remembered;

struct Memo {
    uint64_t mask;
    long work;
    Remembered slots[];
};

Memo *memo_new(int size) {
    size_t slots = (size_t)1 << (size + 4);
    Memo *memo = calloc(1, sizeof *memo + slots * sizeof(Remembered));
    if (memo)
        memo->mask = slots - 1;
    return memo;
}

long memo_work(const Memo *memo) {
    return memo->work;
}

static Line filter_afresh(const Line *line, int size, int clue, LineStrength sight) {
    if (sight == SEE_ALL)
        return line_filter(line, size, clue, sight);
    Line kept = line_singles(line, size);
    return line_filter(&kept, size, clue, sight);
}

/* The answer is in the memo, or else in `spare`. */
static const Line *filter(const CandidateGrid *field, int index, LineStrength sight, Line *spare) {
    int size = field->puzzle->shape.size;
    int clue = grid_clue(field->puzzle, index);
    Line *kept = spare;
    if (field->memo) {
        const uint16_t *options = &field->options[line_square(size, index, 0)];
        int stride = index < size ? 1 : size;
        uint64_t low = 0;
        uint64_t high = (uint64_t)(clue + 1) << 3 | (uint64_t)sight << 1 | 1;
        for (int position = 0; position < size; position++) {
            uint64_t longer = low << 9 | options[position * stride];
            low = high;
            high = longer;
        }
        Remembered *slot = &field->memo->slots[mix_bits(low * 0x9e3779b97f4a7c15U + high) & field->memo->mask];
        bool is_known = slot->key[0] == low && slot->key[1] == high;
        field->memo->work += is_known ? 1 : clue == NO_CLUE ? UNCLUED_FILTER_COST : FILTER_COST;
        kept = &slot->kept;
        if (is_known)
            return kept;
        slot->key[0] = low;
        slot->key[1] = high;
    }
    Line line = field_line(field, index);
    *kept = filter_afresh(&line, size, clue, sight);
    return kept;
}

void field_init(CandidateGrid *field, const Grid *puzzle, Memo *memo) {
    *field = (CandidateGrid){.puzzle = puzzle, .memo = memo};
    unsigned all = (1U << shape_values(puzzle->shape)) - 1;
    for (int square = 0; square < shape_squares(puzzle->shape); square++)
        field->options[square] = (uint16_t)(puzzle->squares[square] ? value_bit(puzzle->squares[square]) & all : all);
}

Line field_line(const CandidateGrid *field, int line) {
    int size = field->puzzle->shape.size;
    Line options = {{0}};
    for (int position = 0; position < size; position++)
        options.options[position] = field->options[line_square(size, line, position)];
    return options;
}

int field_narrow(CandidateGrid *field, LineStrength sight, int square, int rounds) {
    int size = field->puzzle->shape.size;
    bool is_timed = rounds < ANY_ROUNDS;
    unsigned due = square == ALL_LINES ? (1U << 2 * size) - 1 : 1U << square / size | 1U << (size + square % size);
    for (CandidateGrid before; due && rounds > 0; rounds--) {
        if (is_timed)
            before = *field;
        unsigned next = 0;
        while (due) {
            int line = take_bit(&due);
            Line spare;
            const Line *kept = filter(is_timed ? &before : field, line, sight, &spare);
            uint16_t *options = &field->options[line_square(size, line, 0)];
            int stride = line < size ? 1 : size;
            unsigned changed = 0;
            for (int position = 0; position < size; position++) {
                uint16_t left = options[position * stride] & kept->options[position];
                if (!left)
                    return line;
                changed |= (unsigned)(left != options[position * stride]) << position;
                options[position * stride] = left;
            }
            /* Only the complete filter is done with a line in one go. */
            next |= changed << (line < size ? size : 0) | (unsigned)(changed && sight != SEE_ALL) << line;
            next &= is_timed ? next : ~due;
        }
        due = next;
    }
    return -1;
}

int field_surplus(const CandidateGrid *field) {
    int surplus = 0;
    for (int square = 0; square < shape_squares(field->puzzle->shape); square++)
        surplus += bit_count(field->options[square]) - 1;
    return surplus;
}

typedef struct {
    int limit, count;
    long budget;
    Grid *first;
    int failures[2 * MAX_CLUED_SIZE]; /* guesses go where lines have failed most */
} Count;

static int choose_square(const CandidateGrid *field, const Count *count) {
    int size = field->puzzle->shape.size;
    int best = -1;
    long best_cost = 1;
    long best_weight = 0;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int square = row * size + column;
            long cost = bit_count(field->options[square]) - 1;
            long weight = 1L + count->failures[row] + count->failures[size + column];
            if (cost && weight * best_cost > best_weight * cost) {
                best = square;
                best_cost = cost;
                best_weight = weight;
            }
        }
    }
    return best;
}

static void explore(CandidateGrid *field, int changed, Count *count) {
    while (count->count < count->limit && count->budget >= 0) {
        int failed = field_narrow(field, SEE_ALL, changed, ANY_ROUNDS);
        if (failed >= 0) {
            count->failures[failed]++;
            return;
        }
        changed = choose_square(field, count);
        if (changed < 0) {
            for (int square = 0; count->first && !count->count && square < shape_squares(field->puzzle->shape);
                 square++)
                count->first->squares[square] = (uint8_t)lowest_value(field->options[square]);
            count->count++;
            return;
        }
        CandidateGrid guess = *field;
        guess.options[changed] = (uint16_t)(1U << (31 - __builtin_clz(field->options[changed])));
        field->options[changed] ^= guess.options[changed];
        count->budget -= GUESS_COST;
        explore(&guess, changed, count);
    }
}

int count_with_memo(const Grid *grid, int limit, long budget, Grid *first, Memo *memo) {
    Grid solution = *grid;
    Count count = {.limit = limit, .budget = budget, .first = first ? &solution : NULL};
    CandidateGrid field;
    field_init(&field, grid, memo);
    explore(&field, ALL_LINES, &count);
    if (first && count.count)
        *first = solution;
    return count.budget < 0 && count.count < limit ? COUNT_UNKNOWN : count.count;
}

int doppelblock_count_solutions(const Grid *grid, int limit, long budget, Grid *first) {
    return count_with_memo(grid, limit, budget, first, NULL);
}
