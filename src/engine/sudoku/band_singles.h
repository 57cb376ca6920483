/* Singles alone, on the 9x9 solver's words. `unsolved` has the blanks here, however few candidates they have. */
#pragma once

#include "engine/sudoku/band_core.h"

/* A word's columns that have at least one square, and at least two, in the bits of the first row. */
typedef struct {
    BandVector once, twice;
} ColumnTally;

VECTOR_INLINE BandVector two_of_three(BandVector a, BandVector b, BandVector c) {
    return (a & b) | (c & (a | b));
}

VECTOR_INLINE ColumnTally tally_columns(BandVector word) {
    BandVector second = word >> ROW_STRIDE;
    BandVector third = word >> 2 * ROW_STRIDE;
    return (ColumnTally){(word | second | third) & 0777, two_of_three(word, second, third) & 0777};
}

VECTOR_INLINE BandVector in_any_band(BandVector words) {
    return words | next_band(words | next_band(words));
}

/* All three columns of each box that has any. */
VECTOR_INLINE BandVector whole_boxes(BandVector columns) {
    BandVector boxes = (columns | columns >> 1 | columns >> 2) & 0111;
    return (boxes << 3) - boxes;
}

/* The blanks that see no square which has the digit. */
VECTOR_INLINE BandVector open_blanks(BandVector word, BandVector blanks) {
    BandVector placed = word & ~blanks;
    BandVector columns = tally_columns(placed).once;
    BandVector rows = rows_with_any((placed | GUARD_BITS) - IN_EACH_ROW(1U));
    return word & blanks & ~rows & ~IN_EACH_ROW(in_any_band(columns) | whole_boxes(columns));
}

VECTOR_INLINE BandVector hidden_singles(BandVector open) {
    ColumnTally in_band = tally_columns(open);
    BandVector below = next_band(in_band.once);
    BandVector crowded_columns = in_any_band(in_band.twice) | two_of_three(in_band.once, below, next_band(below));
    BandVector in_two_columns = two_of_three(in_band.once, in_band.once >> 1, in_band.once >> 2) & 0111;
    BandVector crowded_boxes = whole_boxes(in_band.twice | in_two_columns);
    return only_places(open) | (open & ~IN_EACH_ROW(crowded_columns & crowded_boxes));
}

/* False if it filled nothing. */
VECTOR_INLINE bool fill_singles_once(BandState *state, bool with_naked) {
    BandVector blanks = state->unsolved;
    BandVector singles[VECTORS];
    BandVector filled = {0};
    Tally candidates = {0};
#pragma GCC unroll 9
    for (int i = 0; i < VECTORS; i++) {
        BandVector open = open_blanks(state->vectors[i], blanks);
        state->vectors[i] = (state->vectors[i] & ~blanks) | open;
        singles[i] = hidden_singles(open);
        filled |= singles[i];
        candidates = tally_sum(candidates, (Tally){.one = open});
    }
    filled = in_any_digit(filled);
#pragma GCC unroll 9
    for (int i = 0; i < VECTORS; i++)
        state->vectors[i] = (state->vectors[i] & ~filled) | singles[i];
    state->unsolved = blanks & ~filled & (with_naked ? tally_of_all_digits(candidates).two : blanks);
    return !is_zero(state->unsolved ^ blanks);
}

static VECTOR_TARGET bool run_singles(uint8_t *squares, bool with_naked) {
    BandState state;
    set_up(&state, &(Search){.squares = squares});
    BandVector blanks = state.unsolved;
    while (fill_singles_once(&state, with_naked))
        if (is_zero(state.unsolved))
            return true;
    blanks &= ~state.unsolved;
    for (int band = 0; band < BANDS; band++) {
        for (uint32_t filled = blanks[band]; filled; filled &= filled - 1) {
            int bit = lowest_bit(filled);
            squares[band * BAND_SQUARES + bit - bit / ROW_STRIDE] =
                (uint8_t)lowest_value(candidates_at(&state, band, bit));
        }
    }
    return is_zero(state.unsolved);
}
