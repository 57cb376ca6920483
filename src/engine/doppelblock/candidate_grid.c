#include "engine/doppelblock/candidate_grid.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/rules.h"

void candidate_grid_init(CandidateGrid *grid, const Grid *puzzle, LineCache *cache) {
    *grid = (CandidateGrid){.puzzle = puzzle, .cache = cache};
    unsigned all = lowest_bits(shape_values(puzzle->shape));
    for (int square = 0; square < shape_squares(puzzle->shape); square++) {
        int value = puzzle->squares[square];
        grid->candidates[square] = (uint16_t)(value ? value_bit(value) & all : all);
    }
}

LineCandidates candidate_grid_line(const CandidateGrid *grid, int line) {
    int size = grid->puzzle->shape.size;
    LineCandidates candidates = {{0}};
    for (int position = 0; position < size; position++)
        candidates.at[position] = grid->candidates[line_square(size, line, position)];
    return candidates;
}

/* Only the complete filter does the work of singles by itself. */
static LineCandidates filter_afresh(const LineCandidates *line, int size, int clue, LineStrength strength) {
    if (strength == STRENGTH_COMPLETE)
        return line_filter(line, size, clue, strength);
    LineCandidates kept = line_filter_singles(line, size);
    return line_filter(&kept, size, clue, strength);
}

/* The answer is in the cache, or else in `spare`. */
static const LineCandidates *filtered(const CandidateGrid *grid, int line, LineStrength strength,
                                      LineCandidates *spare) {
    int size = grid->puzzle->shape.size;
    int clue = grid_clue(grid->puzzle, line);
    LineCandidates *kept = spare;
    if (grid->cache) {
        const uint16_t *first = &grid->candidates[line_square(size, line, 0)];
        LineKey key = line_key(first, line_stride(size, line), size, clue, strength);
        if (line_cache_find(grid->cache, key, clue, &kept))
            return kept;
    }
    LineCandidates candidates = candidate_grid_line(grid, line);
    *kept = filter_afresh(&candidates, size, clue, strength);
    return kept;
}

/* Leaves a line only the `kept` candidates, and notes the positions that lost any. False once a square has none. */
static bool restrict_line(CandidateGrid *grid, int size, int line, const LineCandidates *kept, unsigned *changed) {
    uint16_t *candidates = &grid->candidates[line_square(size, line, 0)];
    int stride = line_stride(size, line);
    for (int position = 0; position < size; position++) {
        uint16_t left = candidates[position * stride] & kept->at[position];
        if (!left)
            return false;
        *changed |= (unsigned)(left != candidates[position * stride]) << position;
        candidates[position * stride] = left;
    }
    return true;
}

/* As a set of lines. */
static unsigned lines_through(int size, int square) {
    if (square == ALL_LINES)
        return lowest_bits(2 * size);
    return 1U << square / size | 1U << (size + square % size);
}

static unsigned lines_crossing(int size, int line, unsigned positions) {
    return positions << (line < size ? size : 0);
}

int candidate_grid_narrow(CandidateGrid *grid, LineStrength strength, int square, int rounds) {
    int size = grid->puzzle->shape.size;
    bool counts_rounds = rounds < ANY_ROUNDS;
    CandidateGrid round_start;
    const CandidateGrid *seen = counts_rounds ? &round_start : grid;
    unsigned due = lines_through(size, square);
    for (; due && rounds > 0; rounds--) {
        if (counts_rounds)
            round_start = *grid;
        unsigned due_next = 0;
        while (due) {
            int line = take_bit(&due);
            LineCandidates spare;
            unsigned changed = 0;
            if (!restrict_line(grid, size, line, filtered(seen, line, strength, &spare), &changed))
                return line;
            due_next |= lines_crossing(size, line, changed);
            /* Only the complete filter is done with a line in one go. */
            due_next |= (unsigned)(changed && strength != STRENGTH_COMPLETE) << line;
            /* Lines that are still due will see the change in this round. */
            if (!counts_rounds)
                due_next &= ~due;
        }
        due = due_next;
    }
    return NO_LINE;
}

int candidate_grid_suppose(const CandidateGrid *grid, int square, int value, int rounds, CandidateGrid *outcome) {
    *outcome = *grid;
    outcome->candidates[square] = (uint16_t)value_bit(value);
    return candidate_grid_narrow(outcome, STRENGTH_COMPLETE, square, rounds);
}

int candidate_grid_surplus(const CandidateGrid *grid) {
    int surplus = 0;
    for (int square = 0; square < shape_squares(grid->puzzle->shape); square++)
        surplus += bit_count(grid->candidates[square]) - 1;
    return surplus;
}
