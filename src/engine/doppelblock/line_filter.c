#include "engine/doppelblock/line_filter.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/digit_sets.h"
#include "engine/doppelblock/rules.h"

typedef struct {
    const LineCandidates *line;
    int size;
    unsigned digits, block;               /* as candidates */
    DigitSets of_length[MOST_DIGITS + 1]; /* the sets that add up to the clue */
    LineCandidates kept;
} LineFilter;

/* Finds the ways to add values up to `highest` to a set, so that they make `missing`. For NO_CLUE any way will do. */
static void collect_sets(LineFilter *filter, unsigned set, int length, int highest, int missing) {
    bool has_clue = missing >= 0;
    if (!has_clue || missing == 0)
        sets_include(&filter->of_length[length], set);
    if (missing == 0)
        return;
    for (int value = highest; value >= 1; value--) {
        int most_possible = value * (value + 1) / 2;
        if (missing > most_possible)
            return;
        if (!has_clue || value <= missing)
            collect_sets(filter, set | value_bit(value), length + 1, value - 1, has_clue ? missing - value : missing);
    }
}

/*
 * The squares between the blocks come first in `order`, so the clue is a condition on the digits used after `length`
 * of them. A forward pass finds the sets that can have been used so far, and a backward one those that lead to the end.
 */
static bool keep_arrangements(LineFilter *filter, const int *order, int length) {
    int count = filter->size - BLOCKS_IN_EACH_LINE;
    DigitSets used[MOST_DIGITS];
    DigitSets sets = ONLY_EMPTY_SET;
    int first_in_doubt = count; /* all candidates of the squares before it are kept already */
    for (int i = 0; i < count; i++) {
        unsigned candidates = filter->line->at[order[i]] & filter->digits;
        if (candidates & ~filter->kept.at[order[i]] && i < first_in_doubt)
            first_in_doubt = i;
        used[i] = sets;
        sets = sets_extended(sets, i, candidates);
        if (i + 1 == length)
            sets &= filter->of_length[length];
        if (sets_are_none(sets))
            return false;
    }
    for (int i = count - 1; i >= first_in_doubt; i--) {
        unsigned candidates = filter->line->at[order[i]] & filter->digits;
        unsigned kept = 0;
        DigitSets useful = {0};
#pragma GCC unroll 8
        for (int digit = 0; digit < MOST_DIGITS; digit++) {
            DigitSets before = sets_leading_to(sets, i, digit) & used[i] & sets_all_if_candidate(candidates, digit);
            useful |= before;
            kept |= (unsigned)!sets_are_none(before) << digit;
        }
        filter->kept.at[order[i]] |= (uint16_t)kept;
        sets = useful;
    }
    return true;
}

/* A set fits if every square has a candidate on its own side: in the set between the blocks, and out of it beyond. */
static bool keep_sets(LineFilter *filter, const int *order, int length) {
    int count = filter->size - BLOCKS_IN_EACH_LINE;
    DigitSets sets = filter->of_length[length];
    for (int i = 0; i < count; i++) {
        unsigned candidates = filter->line->at[order[i]] & filter->digits;
        DigitSets if_inside = sets_all_if(i < length);
        DigitSets fitting = {0};
#pragma GCC unroll 8
        for (int digit = 0; digit < MOST_DIGITS; digit++)
            fitting |= (sets_without(digit, length) ^ if_inside) & sets_all_if_candidate(candidates, digit);
        sets &= fitting;
    }
    if (sets_are_none(sets))
        return false;
    unsigned inside = 0;
    unsigned outside = 0;
    for (int digit = 0; digit < count; digit++) {
        inside |= (unsigned)!sets_are_none(sets & ~sets_without(digit, length)) << digit;
        outside |= (unsigned)!sets_are_none(sets & sets_without(digit, length)) << digit;
    }
    for (int i = 0; i < count; i++)
        filter->kept.at[order[i]] |= (uint16_t)(filter->line->at[order[i]] & (i < length ? inside : outside));
    return true;
}

static bool keep_all_digits(LineFilter *filter, const int *order) {
    for (int i = 0; i < filter->size - BLOCKS_IN_EACH_LINE; i++)
        filter->kept.at[order[i]] |= (uint16_t)(filter->line->at[order[i]] & filter->digits);
    return true;
}

/* Keeps the digits that can stand at these positions, with `length` of them between the blocks. False if none can. */
static bool keep_digits(LineFilter *filter, const int *order, int length, LineStrength strength) {
    if (strength == STRENGTH_COMPLETE)
        return keep_arrangements(filter, order, length);
    if (strength == STRENGTH_DISTANCE)
        return keep_all_digits(filter, order);
    return keep_sets(filter, order, length);
}

/* Keeps what is possible with the blocks at these two positions. */
static void try_blocks_at(LineFilter *filter, int first, int last, LineStrength strength) {
    int length = last - first - 1;
    int order[MAX_CLUED_SIZE] = {0}; /* the other positions, from the first block onwards and round the end */
    for (int i = 0; i < filter->size - BLOCKS_IN_EACH_LINE; i++) {
        int position = first + 1 + i + (i >= length);
        order[i] = position < filter->size ? position : position - filter->size;
    }
    if (!keep_digits(filter, order, length, strength))
        return;
    filter->kept.at[first] |= (uint16_t)filter->block;
    filter->kept.at[last] |= (uint16_t)filter->block;
}

LineCandidates line_filter(const LineCandidates *line, int size, int clue, LineStrength strength) {
    int digit_count = size - BLOCKS_IN_EACH_LINE;
    LineFilter filter = {.line = line, .size = size, .digits = lowest_bits(digit_count), .block = 1U << digit_count};
    unsigned may_be_block = 0;
    unsigned must_be_block = 0;
    for (int position = 0; position < size; position++) {
        may_be_block |= (unsigned)((line->at[position] & filter.block) != 0) << position;
        must_be_block |= (unsigned)((line->at[position] & filter.digits) == 0) << position;
    }
    if (strength == STRENGTH_SETS && !is_two_bits(must_be_block))
        strength = STRENGTH_DISTANCE;
    collect_sets(&filter, 0, 0, digit_count, clue);
    for (int length = 0; length <= digit_count; length++) {
        if (sets_are_none(filter.of_length[length]))
            continue;
        unsigned firsts = may_be_block & may_be_block >> (length + 1);
        while (firsts) {
            int first = take_bit(&firsts);
            int last = first + length + 1;
            if (!(must_be_block & ~(1U << first | 1U << last)))
                try_blocks_at(&filter, first, last, strength);
        }
    }
    return filter.kept;
}

LineCandidates line_filter_singles(const LineCandidates *line, int size) {
    LineCandidates kept = *line;
    int values = size - BLOCKS_IN_EACH_LINE + 1;
    int idle = 0; /* values looked at since the last change */
    for (int digit = 0; idle < values; digit = (digit + 1) % values) {
        idle++;
        unsigned bit = 1U << digit;
        int copies = digit == values - 1 ? BLOCKS_IN_EACH_LINE : 1;
        int places = 0;
        int filled = 0;
        for (int position = 0; position < size; position++) {
            places += (kept.at[position] & bit) != 0;
            filled += kept.at[position] == bit;
        }
        if (places < copies || filled > copies)
            return (LineCandidates){{0}};
        bool needs_every_place = places == copies;
        bool is_used_up = filled == copies;
        if (places == filled || (!needs_every_place && !is_used_up))
            continue;
        for (int position = 0; position < size; position++)
            if (kept.at[position] & bit && kept.at[position] != bit)
                kept.at[position] &= (uint16_t)(needs_every_place ? bit : ~bit);
        idle = 0;
    }
    return kept;
}
