/*
 * A word says where one digit may stand in one band. It shrinks to a matrix with a bit for each minirow:
 *
 *     word, 27 bits                          matrix, 9 bits
 *      0  1  2 |  3  4  5 |  6  7  8         0 | 1 | 2
 *      9 10 11 | 12 13 14 | 15 16 17         3 | 4 | 5
 *     18 19 20 | 21 22 23 | 24 25 26         6 | 7 | 8
 *
 * The digit stands once in each row and once in each box, so its minirows form one of six permutation matrices.
 * Keeping only the union of those that still fit does the work of hidden singles and locked candidates at once.
 */
#include "engine/sudoku/band_solver.h"

#include "engine/core/bits.h"

enum {
    DIGITS = 9,
    BANDS = 3,
    BAND_SQUARES = 27,
    WHOLE_BAND = 0777777777,
    ONE_ROW = 0777,
    ONE_COLUMN = 0001001001,
};

typedef struct {
    uint32_t words[BANDS][DIGITS];
    uint32_t settled[BANDS][DIGITS]; /* each word as it was when last reduced */
    uint32_t unsolved[BANDS];
    uint32_t pairs[BANDS]; /* squares with exactly two options */
} State;

/* The compiler builds the tables: TABLE(F) lists F(0) to F(511). */
#define ROW_OF_8(F, n) F(n##0), F(n##1), F(n##2), F(n##3), F(n##4), F(n##5), F(n##6), F(n##7)
#define ROW_OF_64(F, n)                                                                                               \
    ROW_OF_8(F, n##0), ROW_OF_8(F, n##1), ROW_OF_8(F, n##2), ROW_OF_8(F, n##3), ROW_OF_8(F, n##4), ROW_OF_8(F, n##5), \
        ROW_OF_8(F, n##6), ROW_OF_8(F, n##7)
#define TABLE(F)                                                                                                    \
    {                                                                                                               \
        ROW_OF_64(F, 00), ROW_OF_64(F, 01), ROW_OF_64(F, 02), ROW_OF_64(F, 03), ROW_OF_64(F, 04), ROW_OF_64(F, 05), \
            ROW_OF_64(F, 06), ROW_OF_64(F, 07)                                                                      \
    }

/* A row's nine bits, shrunk to one for each box. */
#define SHRINK(row) (((row)&07 ? 1 : 0) | ((row)&070 ? 2 : 0) | ((row)&0700 ? 4 : 0))
static const uint8_t shrink[512] = TABLE(SHRINK);

/* For a matrix, the squares of every permutation that fits in it. */
#define IF_FITS(matrix, permutation, squares) (((matrix) & (permutation)) == (permutation) ? (squares) : 0)
#define LEGAL(m)                                                                                  \
    (IF_FITS(m, 0421, 0700070007) | IF_FITS(m, 0241, 0070700007) | IF_FITS(m, 0412, 0700007070) | \
     IF_FITS(m, 0142, 0007700070) | IF_FITS(m, 0214, 0070007700) | IF_FITS(m, 0124, 0007070700))
static const uint32_t legal[512] = TABLE(LEGAL);

/* For the columns that a digit may use in a band, the whole of those that are alone in their box. */
#define IF_ALONE(bits) ((bits) & ((bits)-1) ? 0 : (bits))
#define CLAIMED(columns) ((IF_ALONE((columns)&07) | IF_ALONE((columns)&070) | IF_ALONE((columns)&0700)) * ONE_COLUMN)
static const uint32_t claimed[512] = TABLE(CLAIMED);

/* A row's bit, if it has only one. */
static const uint16_t alone[512] = TABLE(IF_ALONE);

static inline bool reduce_word(State *state, int band, int digit) {
    uint32_t word = state->words[band][digit];
    word &= legal[shrink[word & ONE_ROW] | shrink[(word >> 9) & ONE_ROW] << 3 | shrink[word >> 18] << 6];
    if (!word)
        return false;
    uint32_t top = word & ONE_ROW;
    uint32_t middle = (word >> 9) & ONE_ROW;
    uint32_t bottom = word >> 18;
    uint32_t elsewhere = ~claimed[top | middle | bottom];
    state->words[(band + 1) % BANDS][digit] &= elsewhere;
    state->words[(band + 2) % BANDS][digit] &= elsewhere;

    uint32_t solved = alone[top] | (uint32_t)alone[middle] << 9 | (uint32_t)alone[bottom] << 18;
    state->unsolved[band] &= ~solved;
    for (int other = 0; other < DIGITS; other++)
        state->words[band][other] &= ~solved;
    state->words[band][digit] = state->settled[band][digit] = word;
    return true;
}

static bool reduce_words(State *state) {
    for (bool changed = true; changed;) {
        changed = false;
#pragma GCC unroll 27
        for (int i = 0; i < BANDS * DIGITS; i++) {
            int band = i % BANDS;
            int digit = i / BANDS;
            if (state->words[band][digit] == state->settled[band][digit])
                continue;
            if (!reduce_word(state, band, digit))
                return false;
            changed = true;
        }
    }
    return true;
}

/* Takes the rest of a square's row from a digit. The next reduction draws every other consequence. */
static inline void place(State *state, int band, int digit, int bit) {
    state->words[band][digit] &= ~((uint32_t)ONE_ROW << (bit / 9 * 9)) | 1U << bit;
}

/* Returns how many naked singles it placed, or -1 if a square has no option. */
static int place_naked_singles(State *state) {
    int placed = 0;
    for (int band = 0; band < BANDS; band++) {
        uint32_t one = 0;
        uint32_t two = 0;
        uint32_t three = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            three |= two & state->words[band][digit];
            two |= one & state->words[band][digit];
            one |= state->words[band][digit];
        }
        if (one != WHOLE_BAND)
            return -1;
        state->pairs[band] = two & ~three;
        uint32_t singles = state->unsolved[band] & ~two;
        for (int digit = 0; singles && digit < DIGITS; digit++)
            for (unsigned mine = singles & state->words[band][digit]; mine; placed++)
                place(state, band, digit, take_bit(&mine));
    }
    return placed;
}

static bool propagate(State *state) {
    for (;;) {
        int placed = reduce_words(state) ? place_naked_singles(state) : -1;
        if (placed <= 0)
            return placed == 0;
    }
}

static void record_solution(const State *state, Search *search) {
    if (search->count++ || !search->first)
        return;
    for (int band = 0; band < BANDS; band++)
        for (int digit = 0; digit < DIGITS; digit++)
            for (unsigned word = state->words[band][digit]; word;)
                search->first[band * BAND_SQUARES + take_bit(&word)] = (uint8_t)(digit + 1);
}

static unsigned options_at(const State *state, int band, int bit) {
    unsigned options = 0;
    for (int digit = 0; digit < DIGITS; digit++)
        options |= ((state->words[band][digit] >> bit) & 1) << digit;
    return options;
}

/* A square with two options if there is one, else the one with fewest. -1 if all are solved. */
static int choose_square(const State *state) {
    for (int band = 0; band < BANDS; band++)
        if (state->pairs[band])
            return band * BAND_SQUARES + lowest_bit(state->pairs[band]);
    int best = -1;
    int fewest = DIGITS + 1;
    for (int band = 0; band < BANDS; band++) {
        for (unsigned rest = state->unsolved[band]; rest && fewest > 3;) {
            int bit = take_bit(&rest);
            int count = bit_count(options_at(state, band, bit));
            if (count < fewest) {
                fewest = count;
                best = band * BAND_SQUARES + bit;
            }
        }
    }
    return best;
}

static void explore(State *state, Search *search) {
    while (!search_is_over(search) && propagate(state)) {
        int square = choose_square(state);
        if (square < 0) {
            record_solution(state, search);
            return;
        }
        int band = square / BAND_SQUARES;
        int bit = square % BAND_SQUARES;
        unsigned options = options_at(state, band, bit);
        int digit = search->random ? random_bit(search->random, options) : lowest_bit(options);
        State guess = *state;
        place(&guess, band, digit, bit);
        search->budget--;
        explore(&guess, search);
        state->words[band][digit] &= ~(1U << bit);
    }
}

void band_search(Search *search) {
    State state;
    for (int band = 0; band < BANDS; band++) {
        uint32_t given[DIGITS + 1] = {0};
        uint32_t rows[DIGITS + 1] = {0};
        for (int bit = 0; bit < BAND_SQUARES; bit++) {
            int value = search->squares[band * BAND_SQUARES + bit];
            given[value] |= 1U << bit;
            rows[value] |= (uint32_t)ONE_ROW << (bit / 9 * 9);
        }
        state.unsolved[band] = WHOLE_BAND;
        for (int digit = 0; digit < DIGITS; digit++) {
            state.words[band][digit] = (given[0] & ~rows[digit + 1]) | given[digit + 1];
            state.settled[band][digit] = UINT32_MAX;
        }
    }
    if (search->banned.value)
        state.words[search->banned.square / BAND_SQUARES][search->banned.value - 1] &=
            ~(1U << (search->banned.square % BAND_SQUARES));
    explore(&state, search);
}
