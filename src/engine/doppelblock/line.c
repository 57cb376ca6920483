#include "engine/doppelblock/line.h"

#include "engine/core/bits.h"

enum { MOST_DIGITS = MAX_CLUED_SIZE - 2, LAST_DIGIT = MOST_DIGITS - 1, WORD_DIGITS = 6 };

/*
 * A family of equally long sets of digits, one bit for each set: bit s stands for the set whose members are the bits of
 * s.
 *
 *     bit     7       6     5     4    3     2    1    0
 *     set  {1,2,3}  {2,3} {1,3}  {3} {1,2}  {2}  {1}  {}
 *
 * Adding digit d to every set that lacks it is one shift by 2^(d-1). Digit 7 picks the word. Digit 8 needs no bit: a
 * set has it if the others leave the set one short.
 */
typedef uint64_t Family __attribute__((vector_size(16)));

typedef struct {
    const Line *line;
    int size;
    unsigned digits, block;
    Family of_length[MOST_DIGITS + 1]; /* the sets that add up to the clue */
    Line kept;
} Filter;

/* The sets that lack each of the first seven digits; then those that lack the last, at even and at odd lengths. */
static const Family lacking[MOST_DIGITS + 1] = {
    {0x5555555555555555U, 0x5555555555555555U}, {0x3333333333333333U, 0x3333333333333333U},
    {0x0f0f0f0f0f0f0f0fU, 0x0f0f0f0f0f0f0f0fU}, {0x00ff00ff00ff00ffU, 0x00ff00ff00ff00ffU},
    {0x0000ffff0000ffffU, 0x0000ffff0000ffffU}, {0x00000000ffffffffU, 0x00000000ffffffffU},
    {0xffffffffffffffffU, 0x0000000000000000U}, {0x9669699669969669U, 0x6996966996696996U},
    {0x6996966996696996U, 0x9669699669969669U},
};

static inline Family sets_without(int digit, int length) {
    return lacking[digit == LAST_DIGIT ? digit + (length & 1) : digit];
}

static inline bool is_empty(Family family) {
    return !(family[0] | family[1]);
}

/* Every set if the digit is among the options, else none. Options are too erratic for a branch to be foreseen. */
static inline Family if_option(unsigned options, int digit) {
    static const Family none_or_all[2] = {{0, 0}, {UINT64_MAX, UINT64_MAX}};
    return none_or_all[options >> digit & 1];
}

/* The sets that one more of the options makes from those of this length. */
static inline Family grown(Family family, int length, unsigned options) {
    Family result = {0};
#pragma GCC unroll 8
    for (int digit = 0; digit < MOST_DIGITS; digit++) {
        Family able = family & sets_without(digit, length) & if_option(options, digit);
        result |= digit < WORD_DIGITS ? able << (1 << digit) : digit == LAST_DIGIT ? able : (Family){0, able[0]};
    }
    return result;
}

/* The sets of this length that a digit makes into one of the family. */
static inline Family leading_to(Family family, int length, int digit) {
    Family moved = digit < WORD_DIGITS ? family >> (1 << digit) : digit == LAST_DIGIT ? family : (Family){family[1], 0};
    return moved & sets_without(digit, length);
}

static void collect_sets(Filter *filter, unsigned set, int length, int highest, int missing) {
    if (missing <= 0) /* below 0 there is no clue, and every set will do */
        filter->of_length[length][set / 64 % 2] |= (uint64_t)1 << (set % 64);
    for (int digit = highest; digit >= 1 && missing && missing <= digit * (digit + 1) / 2; digit--)
        if (digit <= missing || missing < 0)
            collect_sets(filter, set | value_bit(digit), length + 1, digit - 1,
                         missing < 0 ? missing : missing - digit);
}

/*
 * The squares between the blocks come first in `order`, so the clue is a condition on the digits used after `length`
 * of them. A forward pass finds the sets that can have been used so far, and a backward one those that lead to the end.
 */
static bool keep_arrangements(Filter *filter, const int *order, int length) {
    int count = filter->size - 2;
    Family used[MOST_DIGITS];
    Family sets = {1, 0};
    int first_in_doubt = count;
    for (int i = 0; i < count; i++) {
        unsigned options = filter->line->options[order[i]] & filter->digits;
        first_in_doubt = options & ~filter->kept.options[order[i]] && i < first_in_doubt ? i : first_in_doubt;
        used[i] = sets;
        sets = grown(sets, i, options);
        sets &= i + 1 == length ? filter->of_length[length] : sets;
        if (is_empty(sets))
            return false;
    }
    for (int i = count - 1; i >= first_in_doubt; i--) {
        unsigned options = filter->line->options[order[i]] & filter->digits;
        unsigned kept = 0;
        Family useful = {0};
#pragma GCC unroll 8
        for (int digit = 0; digit < MOST_DIGITS; digit++) {
            Family before = leading_to(sets, i, digit) & used[i] & if_option(options, digit);
            useful |= before;
            kept |= (unsigned)!is_empty(before) << digit;
        }
        filter->kept.options[order[i]] |= (uint16_t)kept;
        sets = useful;
    }
    return true;
}

/* A set fits if every square has an option on its own side: in the set between the blocks, and out of it beyond. */
static bool keep_sets(Filter *filter, const int *order, int length) {
    Family sets = filter->of_length[length];
    for (int i = 0; i < filter->size - 2; i++) {
        unsigned options = filter->line->options[order[i]] & filter->digits;
        Family side = if_option(i < length, 0);
        Family fitting = {0};
#pragma GCC unroll 8
        for (int digit = 0; digit < MOST_DIGITS; digit++)
            fitting |= (sets_without(digit, length) ^ side) & if_option(options, digit);
        sets &= fitting;
    }
    if (is_empty(sets))
        return false;
    unsigned inside = 0;
    unsigned outside = 0;
    for (int digit = 0; digit < filter->size - 2; digit++) {
        inside |= (unsigned)!is_empty(sets & ~sets_without(digit, length)) << digit;
        outside |= (unsigned)!is_empty(sets & sets_without(digit, length)) << digit;
    }
    for (int i = 0; i < filter->size - 2; i++)
        filter->kept.options[order[i]] |= (uint16_t)(filter->line->options[order[i]] & (i < length ? inside : outside));
    return true;
}

static void try_pair(Filter *filter, int first, int last, LineStrength sight) {
    int length = last - first - 1;
    int order[MAX_CLUED_SIZE] = {0};
    for (int i = 0; i < filter->size - 2; i++) {
        int position = first + 1 + i + (i >= length);
        order[i] = position < filter->size ? position : position - filter->size;
    }
    if (sight != SEE_DISTANCE && !(sight == SEE_ALL ? keep_arrangements : keep_sets)(filter, order, length))
        return;
    for (int i = 0; sight == SEE_DISTANCE && i < filter->size - 2; i++)
        filter->kept.options[order[i]] |= (uint16_t)(filter->line->options[order[i]] & filter->digits);
    filter->kept.options[first] |= (uint16_t)filter->block;
    filter->kept.options[last] |= (uint16_t)filter->block;
}

Line line_filter(const Line *line, int size, int clue, LineStrength sight) {
    Filter filter = {.line = line, .size = size, .block = 1U << (size - 2)};
    filter.digits = filter.block - 1;
    unsigned may_be_block = 0;
    unsigned is_block = 0;
    for (int position = 0; position < size; position++) {
        may_be_block |= (line->options[position] & filter.block ? 1U : 0) << position;
        is_block |= (line->options[position] & filter.digits ? 0 : 1U) << position;
    }
    if (sight == SEE_SETS && !is_two_bits(is_block))
        sight = SEE_DISTANCE;
    collect_sets(&filter, 0, 0, size - 2, clue);
    for (int length = 0; length <= size - 2; length++) {
        unsigned firsts = is_empty(filter.of_length[length]) ? 0 : may_be_block & may_be_block >> (length + 1);
        while (firsts) {
            int first = take_bit(&firsts);
            if (!(is_block & ~(1U << first | 1U << (first + length + 1))))
                try_pair(&filter, first, first + length + 1, sight);
        }
    }
    return filter.kept;
}

Line line_singles(const Line *line, int size) {
    Line kept = *line;
    for (int value = 0, idle = 0; idle++ < size - 1; value = (value + 1) % (size - 1)) {
        unsigned bit = 1U << value;
        int wanted = value == size - 2 ? 2 : 1;
        int places = 0;
        int filled = 0;
        for (int position = 0; position < size; position++) {
            places += (kept.options[position] & bit) != 0;
            filled += kept.options[position] == bit;
        }
        if (places < wanted || filled > wanted)
            return (Line){{0}};
        if (places == filled || (places != wanted && filled != wanted))
            continue;
        for (int position = 0; position < size; position++)
            if (kept.options[position] & bit && kept.options[position] != bit)
                kept.options[position] &= (uint16_t)(places == wanted ? bit : ~bit);
        idle = 0;
    }
    return kept;
}
