/*
 * The body of the 9x9 solver, for a file that has defined DIGITS_PER_VECTOR as 1 or 2.
 *
 * A word says where one digit may stand in one band. Each row has a guard bit (g) above it, which lets one subtraction
 * work on all three rows. A vector has the three bands of one digit, or of two:
 *
 *      0  1  2 |  3  4  5 |  6  7  8 | g          lane    0       1       2     3     4       5       6     7
 *     10 11 12 | 13 14 15 | 16 17 18 | g                band 0  band 1  band 2  -   band 0  band 1  band 2  -
 *     20 21 22 | 23 24 25 | 26 27 28 | g                \------ digit 2k ------/    \---- digit 2k + 1 ----/
 *
 * A digit stands once in each row and each box of a band, so the minirows that it uses form one of six permutations;
 * the same holds for the minicolumns of a stack. Keeping only what some permutation supports does the work of hidden
 * singles and locked candidates, for all digits at once and without a branch.
 */
#pragma once

#include "engine/sudoku/search.h"

#ifndef TARGET
#define TARGET
#endif
#define STEP static inline __attribute__((always_inline)) TARGET

enum {
    DIGITS = 9,
    BANDS = 3,
    LANES = 4 * DIGITS_PER_VECTOR,
    VECTORS = (DIGITS + DIGITS_PER_VECTOR - 1) / DIGITS_PER_VECTOR
};

#define IN_EACH_ROW(bits) ((bits)*0x100401U)
#define SQUARES IN_EACH_ROW(0777U)
#define GUARDS IN_EACH_ROW(01000U)

typedef uint32_t Vector __attribute__((vector_size(4 * LANES)));

#if defined(__clang__)
#define PICK_LANES(vector, ...) __builtin_shufflevector(vector, vector, __VA_ARGS__)
#else
#define PICK_LANES(vector, ...) __builtin_shuffle(vector, (Vector){__VA_ARGS__})
#endif

#if DIGITS_PER_VECTOR == 2
#define NEXT_BAND(vector) PICK_LANES(vector, 1, 2, 0, 3, 5, 6, 4, 7)
#define OTHER_DIGIT(vector) PICK_LANES(vector, 4, 5, 6, 7, 0, 1, 2, 3)
#define WHOLE ((Vector){SQUARES, SQUARES, SQUARES, 0, SQUARES, SQUARES, SQUARES, 0})
#define WHOLE_LAST ((Vector){SQUARES, SQUARES, SQUARES})
#define IS_ZERO(vector) _mm256_testz_si256((__m256i)(vector), (__m256i)(vector))
#else
#define NEXT_BAND(vector) PICK_LANES(vector, 1, 2, 0, 3)
#define OTHER_DIGIT(vector) ((Vector){0})
#define WHOLE ((Vector){SQUARES, SQUARES, SQUARES})
#define WHOLE_LAST WHOLE
#define IS_ZERO(vector) (!((vector)[0] | (vector)[1] | (vector)[2]))
#endif

typedef struct {
    union {
        Vector vectors[VECTORS];
        uint32_t words[VECTORS * DIGITS_PER_VECTOR][4];
    };
    Vector open; /* squares with more than one option */
} State;

STEP Vector next_row(Vector word) {
    return word >> 10 | word << 20;
}

/* Every square of the rows that have any, given the guards that survived taking 1 from each row. */
STEP Vector rows_with_any(Vector less_one) {
    Vector guards = less_one & GUARDS;
    return guards - (guards >> 9);
}

/* A digit that is alone in a square takes that square's row. Of two in one row, the second is left with no option. */
STEP Vector take_rows(Vector word, Vector open) {
    Vector alone = word & ~open;
    Vector less_one = (alone | GUARDS) - IN_EACH_ROW(1U);
    return (word & ~rows_with_any(less_one)) | (alone & ~less_one);
}

/* A minirow is supported if the other two rows can take the other two boxes, one way round or the other. */
STEP Vector keep_supported_minirows(Vector word) {
    Vector used = (word | word >> 1 | word >> 2) & IN_EACH_ROW(0111U);
    Vector next = used >> 3 | used << 6; /* what spills lands between the minirows' bits, and is never looked at */
    Vector last = used >> 6 | used << 3;
    Vector kept = used & next_row((next & next_row(last)) | (last & next_row(next)));
    return word & ((kept << 3) - kept);
}

STEP Vector keep_supported_minicolumns(Vector word) {
    Vector used = word | word >> 10 | word >> 20;
    Vector next = (used >> 1 & 0333) | (used << 2 & 0444);
    Vector last = (used >> 2 & 0111) | (used << 1 & 0666);
    Vector pairs = (next & NEXT_BAND(last)) | (last & NEXT_BAND(next));
    return word & IN_EACH_ROW(NEXT_BAND(pairs));
}

/* The squares that are their row's only place for the digit. */
STEP Vector only_places(Vector word) {
    Vector beyond_first = word & ((word | GUARDS) - IN_EACH_ROW(1U));
    return word & ~rows_with_any((beyond_first | GUARDS) - IN_EACH_ROW(1U));
}

/* Narrows until a round settles no further square. False if the position has no solution. */
STEP bool propagate(State *state) {
    for (Vector open = state->open;;) {
        Vector own[VECTORS];
        Vector placed = {0};
        Vector faults = {0};
#pragma GCC unroll 9
        for (int i = 0; i < VECTORS; i++) {
            Vector word = keep_supported_minicolumns(keep_supported_minirows(take_rows(state->vectors[i], open)));
            /* NOLINTNEXTLINE(bugprone-branch-clone): the two are the same where a vector holds one digit */
            faults |= (Vector)(word == 0) & (i == VECTORS - 1 ? WHOLE_LAST : WHOLE);
            placed |= own[i] = only_places(word);
            state->vectors[i] = word;
        }
        placed |= OTHER_DIGIT(placed);
        Vector once = {0};
        Vector twice = {0};
#pragma GCC unroll 9
        for (int i = 0; i < VECTORS; i++) {
            Vector word = state->vectors[i] = (state->vectors[i] & ~placed) | own[i];
            twice |= once & word;
            once |= word;
        }
        twice |= OTHER_DIGIT(twice) | (once & OTHER_DIGIT(once));
        faults |= (WHOLE & ~(once | OTHER_DIGIT(once))) | (twice & placed);
        if (!IS_ZERO(faults))
            return false;
        Vector news = twice ^ open;
        state->open = open = twice;
        if (IS_ZERO(news))
            return true;
    }
}

/* The squares with exactly two options; or, if there are none, with the next fewest that is cheap to know. */
STEP Vector narrowest_squares(const State *state) {
    Vector counts[4] = {{0}}; /* at least 1, 2, 3 and 4 options */
    for (int i = 0; i < VECTORS; i++)
        for (int more = 3; more >= 0; more--)
            counts[more] |= (more ? counts[more - 1] : WHOLE) & state->vectors[i];
    Vector three = counts[2] | (counts[1] & OTHER_DIGIT(counts[0]));
    Vector pairs = state->open & ~(three | OTHER_DIGIT(three));
    if (!IS_ZERO(pairs))
        return pairs;
    Vector four = counts[3] | (counts[2] & OTHER_DIGIT(counts[0])) | (counts[1] & OTHER_DIGIT(counts[1]));
    Vector triples = state->open & ~(four | OTHER_DIGIT(four));
    return IS_ZERO(triples) ? state->open : triples;
}

/* Of those, the one that sees most open squares, since a guess there has most effect. As band * 32 + bit. */
STEP int choose_square(const State *state) {
    Vector narrowest = narrowest_squares(state);
    int best = 0;
    for (int band = 0; band < BANDS; band++) {
        uint64_t others = (uint64_t)state->open[(band + 1) % BANDS] << 32 | state->open[(band + 2) % BANDS];
        for (uint32_t rest = narrowest[band]; rest; rest &= rest - 1) {
            int bit = __builtin_ctz(rest);
            int column = (uint8_t) "\0\1\2\3\4\5\6\7\10_\0\1\2\3\4\5\6\7\10_\0\1\2\3\4\5\6\7\10"[bit];
            uint32_t in_band = 0777U << (bit - column) | IN_EACH_ROW(7U) << "\0\0\0\3\3\3\6\6\6"[column];
            uint64_t in_others = (IN_EACH_ROW(1ULL) << 32 | IN_EACH_ROW(1ULL)) << column;
            int score = (__builtin_popcount(state->open[band] & in_band) + __builtin_popcountll(others & in_others))
                            << 7 |
                        band << 5 | bit;
            best = score > best ? score : best;
        }
    }
    return best & 127;
}

/* For each band, the squares that hold a value, with no guard bits yet. */
STEP void find_values(const uint8_t *squares, uint32_t found[DIGITS + 2][4]) {
    for (int band = 0; band < BANDS; band++) {
#if DIGITS_PER_VECTOR == 2
        __m256i row = _mm256_loadu_si256((const void *)(squares + band * 27));
        for (int value = 0; value <= DIGITS; value++)
            found[value][band] = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(row, _mm256_set1_epi8((char)value)));
#else
        for (int bit = 0; bit < 27; bit++)
            found[squares[band * 27 + bit]][band] |= 1U << bit;
#endif
    }
}

STEP void set_up(State *state, const Search *search) {
    uint32_t found[DIGITS + 2][4] = {0};
    find_values(search->squares, found);
    for (int digit = 0; digit < VECTORS * DIGITS_PER_VECTOR; digit++)
        for (int band = 0; band < 4; band++)
            state->words[digit][band] = digit < DIGITS ? found[0][band] | found[digit + 1][band] : 0;
    for (int lane = 0; lane < LANES; lane++)
        state->open[lane] = found[0][lane % 4];
    if (search->banned.value)
        state->words[search->banned.value - 1][search->banned.square / 27] &= ~(1U << search->banned.square % 27);
    for (int i = 0; i <= VECTORS; i++) {
        Vector *packed = i < VECTORS ? &state->vectors[i] : &state->open;
        *packed = (*packed & 0777) | (*packed & 0777000) << 1 | (*packed & 0777000000) << 2;
    }
}

STEP void record_solution(const State *state, Search *search) {
    if (search->count++ || !search->first)
        return;
    for (int digit = 0; digit < DIGITS; digit++)
        for (int band = 0; band < BANDS; band++)
            for (int row = 0; row < 3; row++)
                search->first[band * 27 + row * 9 + __builtin_ctz(state->words[digit][band] >> 10 * row)] =
                    (uint8_t)(digit + 1);
}

/* Depth first. Each guess leaves behind the position in which it is false, to come back to. */
static TARGET void run_search(Search *search) {
    State untried[DIGITS * DIGITS];
    State state;
    set_up(&state, search);
    for (int depth = 0; !search_is_over(search);) {
        bool is_possible = propagate(&state);
        if (is_possible && IS_ZERO(state.open))
            record_solution(&state, search);
        if (!is_possible || IS_ZERO(state.open)) {
            if (!depth)
                return;
            state = untried[--depth];
            continue;
        }
        int square = choose_square(&state);
        Vector bit = {0};
        for (int lane = 0; lane < LANES; lane++)
            bit[lane] = (uint32_t)(lane % 4);
        bit = (Vector)(bit == (uint32_t)square >> 5) & 1U << (square & 31);
        unsigned options = 0;
        for (int digit = 0; digit < DIGITS; digit++)
            options |= (state.words[digit][square >> 5] >> (square & 31) & 1) << digit;
        int digit = search->random ? random_bit(search->random, options) : __builtin_ctz(options);
        Vector places = {0};
        for (int lane = 0; lane < LANES; lane++)
            places[lane] = (uint32_t)(lane / 4);
        for (int i = 0; i < VECTORS; i++) {
            Vector guessed = bit & (Vector)(places + (uint32_t)(i * DIGITS_PER_VECTOR) == (uint32_t)digit);
            untried[depth].vectors[i] = state.vectors[i] & ~guessed;
            state.vectors[i] = (state.vectors[i] & ~bit) | guessed;
        }
        untried[depth++].open = __builtin_popcount(options) == 2 ? state.open & ~bit : state.open;
        state.open &= ~bit;
        search->budget--;
    }
}
