/*
 * The body of the 9x9 solver, for a file that has defined DIGITS_PER_VECTOR; see band_lanes.h.
 *
 * A word says where one digit may stand in one band. Each row has a guard bit (g) above it, which lets one subtraction
 * work on all three rows:
 *
 *      0  1  2 |  3  4  5 |  6  7  8 | g
 *     10 11 12 | 13 14 15 | 16 17 18 | g
 *     20 21 22 | 23 24 25 | 26 27 28 | g
 *
 * A digit stands once in each row and each box of a band, so the minirows that it uses form one of six permutations;
 * the same holds for the minicolumns of a stack. Keeping only what some permutation supports does the work of hidden
 * singles and locked candidates, for all digits at once and without a branch.
 */
#pragma once

#include "engine/latin/search.h"
#include "engine/sudoku/band_lanes.h"

enum { BAND_SQUARES = 27, ROW_STRIDE = 10 /* in bits: nine squares and the guard */ };

/* Masks are in octal, so that each of their figures is one box. */
#define IN_EACH_ROW(bits) ((bits)*0x100401U)
#define SQUARE_BITS IN_EACH_ROW(0777U)
#define GUARD_BITS IN_EACH_ROW(01000U)

typedef struct {
    union {
        BandVector vectors[VECTORS];
        uint32_t words[DIGIT_SLOTS][LANES_PER_DIGIT];
    };
    BandVector unsolved; /* squares with more than one candidate */
} BandState;

VECTOR_INLINE BandVector next_row(BandVector word) {
    return word >> ROW_STRIDE | word << 2 * ROW_STRIDE;
}

/* Every square of the rows that have any, given the guards that survived taking 1 from each row. */
VECTOR_INLINE BandVector rows_with_any(BandVector less_one) {
    BandVector guards = less_one & GUARD_BITS;
    return guards - (guards >> 9);
}

/* A digit that is alone in a square takes that square's row. Of two in one row, the second square is left empty. */
VECTOR_INLINE BandVector take_rows(BandVector word, BandVector unsolved) {
    BandVector alone = word & ~unsolved;
    BandVector less_one = (alone | GUARD_BITS) - IN_EACH_ROW(1U);
    return (word & ~rows_with_any(less_one)) | (alone & ~less_one);
}

/* A minirow is supported if the other two rows can take the other two boxes, one way round or the other. */
VECTOR_INLINE BandVector keep_supported_minirows(BandVector word) {
    BandVector used = (word | word >> 1 | word >> 2) & IN_EACH_ROW(0111U);
    BandVector next = used >> 3 | used << 6; /* what spills lands between the minirows' bits, and is never looked at */
    BandVector last = used >> 6 | used << 3;
    BandVector kept = used & next_row((next & next_row(last)) | (last & next_row(next)));
    return word & ((kept << 3) - kept);
}

VECTOR_INLINE BandVector keep_supported_minicolumns(BandVector word) {
    BandVector used = word | word >> ROW_STRIDE | word >> 2 * ROW_STRIDE;
    BandVector next = (used >> 1 & 0333) | (used << 2 & 0444);
    BandVector last = (used >> 2 & 0111) | (used << 1 & 0666);
    BandVector pairs = (next & next_band(last)) | (last & next_band(next));
    return word & IN_EACH_ROW(next_band(pairs));
}

/* The squares that are their row's only place for the digit. */
VECTOR_INLINE BandVector only_places(BandVector word) {
    BandVector beyond_first = word & ((word | GUARD_BITS) - IN_EACH_ROW(1U));
    return word & ~rows_with_any((beyond_first | GUARD_BITS) - IN_EACH_ROW(1U));
}

/* Every square, in the lanes of vector number `index` that are in use. */
VECTOR_INLINE BandVector all_squares(int index) {
    return (BandVector)((LANE_NUMBERS % LANES_PER_DIGIT < BANDS) & (digits_of_lanes(index) < BAND_DIGITS)) &
           SQUARE_BITS;
}

/* Narrows until a round solves no further square. False if the position has no solution. */
VECTOR_INLINE bool propagate(BandState *state) {
    for (BandVector unsolved = state->unsolved;;) {
        BandVector singles[VECTORS];
        BandVector placed = {0};
        BandVector faults = {0};
#pragma GCC unroll 9
        for (int i = 0; i < VECTORS; i++) {
            BandVector word =
                keep_supported_minicolumns(keep_supported_minirows(take_rows(state->vectors[i], unsolved)));
            faults |= (BandVector)(word == 0) & all_squares(i);
            singles[i] = only_places(word);
            placed |= singles[i];
            state->vectors[i] = word;
        }
        placed = in_any_digit(placed);
        BandVector once = {0};
        BandVector twice = {0};
#pragma GCC unroll 9
        for (int i = 0; i < VECTORS; i++) {
            BandVector word = (state->vectors[i] & ~placed) | singles[i];
            state->vectors[i] = word;
            twice |= once & word;
            once |= word;
        }
#pragma GCC unroll 2
        for (int distance = 1; distance < DIGITS_PER_VECTOR; distance *= 2) {
            twice |= other_digits(twice, distance) | (once & other_digits(once, distance));
            once |= other_digits(once, distance);
        }
        BandVector without_candidate = all_squares(0) & ~once;
        BandVector placed_twice = twice & placed;
        faults |= without_candidate | placed_twice;
        if (!is_zero(faults))
            return false;
        BandVector newly_solved = twice ^ unsolved;
        state->unsolved = unsolved = twice;
        if (is_zero(newly_solved))
            return true;
    }
}

/* The squares with at least one candidate, two, three and four. */
typedef struct {
    BandVector one, two, three, four;
} Tally;

VECTOR_INLINE Tally tally_sum(Tally a, Tally b) {
    return (Tally){a.one | b.one, a.two | b.two | (a.one & b.one),
                   a.three | b.three | (a.two & b.one) | (a.one & b.two),
                   a.four | b.four | (a.three & b.one) | (a.two & b.two) | (a.one & b.three)};
}

/* Adds up the digits of one vector. */
VECTOR_INLINE Tally tally_of_all_digits(Tally all) {
#pragma GCC unroll 2
    for (int distance = 1; distance < DIGITS_PER_VECTOR; distance *= 2)
        all = tally_sum(all, (Tally){other_digits(all.one, distance), other_digits(all.two, distance),
                                     other_digits(all.three, distance), other_digits(all.four, distance)});
    return all;
}

/* The squares with exactly two candidates; or, if there are none, with the next fewest that is cheap to know. */
VECTOR_INLINE BandVector squares_with_fewest(const BandState *state) {
    Tally all = {.one = state->vectors[0]};
#pragma GCC unroll 9
    for (int i = 1; i < VECTORS; i++)
        all = tally_sum(all, (Tally){.one = state->vectors[i]});
    all = tally_of_all_digits(all);
    BandVector pairs = state->unsolved & ~all.three;
    if (!is_zero(pairs))
        return pairs;
    BandVector triples = state->unsolved & ~all.four;
    return is_zero(triples) ? state->unsolved : triples;
}

/* A square as band << BAND_SHIFT | bit. A score is the same with a count of peers above it. */
enum { BAND_SHIFT = 5, PEERS_SHIFT = 7 };

/* How many of some squares a square sees. `in_band` has its row and box, and `column` serves two bands. */
VECTOR_INLINE int count_peers(BandVector squares, int band, uint32_t in_band, uint64_t column) {
    uint64_t other_bands = (uint64_t)squares[(band + 1) % BANDS] << 32 | squares[(band + 2) % BANDS];
    return __builtin_popcount(squares[band] & in_band) + __builtin_popcountll(other_bands & column);
}

/* Of those, the one that sees most unsolved squares and most of its like, since a guess there has most effect. */
VECTOR_INLINE int choose_square(const BandState *state) {
    static const uint8_t column_of_bit[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 1, 2, 3, 4,
                                            5, 6, 7, 8, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8};
    static const uint8_t first_column_of_box[] = {0, 0, 0, 3, 3, 3, 6, 6, 6};
    const uint64_t first_column_of_two_bands = IN_EACH_ROW(UINT64_C(1)) << 32 | IN_EACH_ROW(UINT64_C(1));
    BandVector fewest = squares_with_fewest(state);
    int best = 0;
#pragma GCC unroll 3
    for (int band = 0; band < BANDS; band++) {
        for (uint32_t rest = fewest[band]; rest; rest &= rest - 1) {
            int bit = lowest_bit(rest);
            int column = column_of_bit[bit];
            uint32_t row = 0777U << (bit - column);
            uint32_t box = IN_EACH_ROW(7U) << first_column_of_box[column];
            uint64_t in_others = first_column_of_two_bands << column;
            int peers = 2 * count_peers(state->unsolved, band, row | box, in_others) +
                        count_peers(fewest, band, row | box, in_others);
            int score = peers << PEERS_SHIFT | band << BAND_SHIFT | bit;
            best = score > best ? score : best;
        }
    }
    return best & (int)lowest_bits(PEERS_SHIFT);
}

/* For each value and band, the squares that hold it, with no guard bits yet. */
VECTOR_INLINE void find_values(const uint8_t *squares, uint32_t found[BAND_DIGITS + 1][LANES_PER_DIGIT]) {
    for (int band = 0; band < BANDS; band++) {
#if defined(HAS_BYTES_EQUAL)
        for (int value = 0; value <= BAND_DIGITS; value++)
            found[value][band] = bytes_equal(squares + band * BAND_SQUARES, value);
#else
        for (int bit = 0; bit < BAND_SQUARES; bit++)
            found[squares[band * BAND_SQUARES + bit]][band] |= 1U << bit;
#endif
    }
}

/* Moves the three rows of 27 bits apart, to make room for the guards. */
VECTOR_INLINE BandVector spread_rows(BandVector packed) {
    return (packed & 0777) | (packed & 0777000) << 1 | (packed & 0777000000) << 2;
}

VECTOR_INLINE void set_up(BandState *state, const Search *search) {
    uint32_t found[BAND_DIGITS + 1][LANES_PER_DIGIT] = {0};
    find_values(search->squares, found);
    const uint32_t *blanks = found[0];
    for (int digit = 0; digit < DIGIT_SLOTS; digit++)
        for (int band = 0; band < LANES_PER_DIGIT; band++)
            state->words[digit][band] = digit < BAND_DIGITS ? blanks[band] | found[digit + 1][band] : 0;
    for (int lane = 0; lane < BAND_LANES; lane++)
        state->unsolved[lane] = blanks[lane % LANES_PER_DIGIT];
    Candidate banned = search->banned;
    if (banned.value)
        state->words[banned.value - 1][banned.square / BAND_SQUARES] &= ~(1U << banned.square % BAND_SQUARES);
    for (int i = 0; i < VECTORS; i++)
        state->vectors[i] = spread_rows(state->vectors[i]);
    state->unsolved = spread_rows(state->unsolved);
}

VECTOR_INLINE void record_solution(const BandState *state, Search *search) {
    uint8_t *solution = search_add_solution(search, BANDS * BAND_SQUARES);
    for (int digit = 0; solution && digit < BAND_DIGITS; digit++) {
#pragma GCC unroll 3
        for (int band = 0; band < BANDS; band++) {
#pragma GCC unroll 3
            for (int row = 0; row < 3; row++) {
                int column = lowest_bit(state->words[digit][band] >> ROW_STRIDE * row);
                solution[band * BAND_SQUARES + row * BAND_DIGITS + column] = (uint8_t)(digit + 1);
            }
        }
    }
}

VECTOR_INLINE unsigned candidates_at(const BandState *state, int band, int bit) {
    unsigned candidates = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < BAND_DIGITS; digit++)
        candidates |= (state->words[digit][band] >> bit & 1) << digit;
    return candidates;
}

/* Makes a guess in `state`. `otherwise` receives the position in which it is false. */
VECTOR_INLINE void guess(BandState *state, BandState *otherwise, const Search *search) {
    int chosen = choose_square(state);
    int band = chosen >> BAND_SHIFT;
    int bit = chosen & (int)lowest_bits(BAND_SHIFT);
    BandVector square = (BandVector)(LANE_NUMBERS % LANES_PER_DIGIT == (uint32_t)band) & 1U << bit;
    unsigned candidates = candidates_at(state, band, bit);
    int digit = search_choose_digit(search, candidates);
#pragma GCC unroll 9
    for (int i = 0; i < VECTORS; i++) {
        BandVector guessed = square & (BandVector)(digits_of_lanes(i) == (uint32_t)digit);
        otherwise->vectors[i] = state->vectors[i] & ~guessed;
        state->vectors[i] = (state->vectors[i] & ~square) | guessed;
    }
    otherwise->unsolved = __builtin_popcount(candidates) == 2 ? state->unsolved & ~square : state->unsolved;
    state->unsolved &= ~square;
}

/* Depth first. Each guess leaves behind the position in which it is false, to come back to. */
static VECTOR_TARGET void run_search(Search *search) {
    BandState untried[BANDS * BAND_SQUARES];
    BandState state;
    set_up(&state, search);
    for (int depth = 0; !search_is_over(search);) {
        if (propagate(&state)) {
            if (!is_zero(state.unsolved)) {
                guess(&state, &untried[depth++], search);
                search->budget--;
                continue;
            }
            record_solution(&state, search);
        }
        if (!depth)
            return;
        state = untried[--depth];
    }
}
