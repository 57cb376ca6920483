#include "engine/doppelblock/line.h"

#include "engine/core/bits.h"

enum { MOST_DIGITS = MAX_CLUED_SIZE - 2, WORDS = (1 << MOST_DIGITS) / 64 };

/*
 * A family of sets of digits, one bit for each set: bit s stands for the set whose members are the bits of s.
 *
 *     bit     7       6     5     4    3     2    1    0
 *     set  {1,2,3}  {2,3} {1,3}  {3} {1,2}  {2}  {1}  {}
 *
 * Adding digit d to every set that lacks it is one shift by 2^(d-1).
 */
typedef struct {
    uint64_t words[WORDS];
} Family;

typedef struct {
    const Line *line;
    int size, words;
    unsigned digits, block;
    Family of_length[MOST_DIGITS + 1]; /* the sets that add up to the clue */
    Line kept;
} Filter;

/* In one word, the sets that lack each of the first six digits. */
static const uint64_t lacking[6] = {0x5555555555555555U, 0x3333333333333333U, 0x0f0f0f0f0f0f0f0fU,
                                    0x00ff00ff00ff00ffU, 0x0000ffff0000ffffU, 0x00000000ffffffffU};

/* Word number `word` of a family after a digit is added to each set that lacks it. */
static inline uint64_t with_digit(const Family *family, int digit, int word) {
    if (digit < 6)
        return (family->words[word] & lacking[digit]) << (1 << digit);
    return word >> (digit - 6) & 1 ? family->words[word - (1 << (digit - 6))] : 0;
}

/* The same after it is taken from each set that has it. */
static inline uint64_t without_digit(const Family *family, int digit, int word) {
    if (digit < 6)
        return (family->words[word] >> (1 << digit)) & lacking[digit];
    return word >> (digit - 6) & 1 ? 0 : family->words[word + (1 << (digit - 6))];
}

static void collect_sets(Filter *filter, unsigned set, int length, int highest, int missing) {
    if (missing <= 0) /* below 0 there is no clue, and every set will do */
        filter->of_length[length].words[set / 64] |= (uint64_t)1 << (set % 64);
    for (int digit = highest; digit >= 1 && missing && missing <= digit * (digit + 1) / 2; digit--)
        if (digit <= missing || missing < 0)
            collect_sets(filter, set | value_bit(digit), length + 1, digit - 1,
                         missing < 0 ? missing : missing - digit);
}

static bool is_empty(const Filter *filter, const Family *family) {
    uint64_t any = 0;
    for (int word = 0; word < filter->words; word++)
        any |= family->words[word];
    return !any;
}

/*
 * The squares between the blocks come first in `order`, so the clue is a condition on the digits used after `length`
 * of them. A forward pass finds the sets that can have been used so far, and a backward one those that lead to the end.
 */
static bool keep_arrangements(Filter *filter, const int *order, int length) {
    int count = filter->size - 2;
    Family used[MOST_DIGITS + 1] = {{{1}}};
    for (int i = 0; i < count; i++) {
        for (unsigned options = filter->line->options[order[i]] & filter->digits; options;) {
            int digit = take_bit(&options);
            for (int word = 0; word < filter->words; word++)
                used[i + 1].words[word] |= with_digit(&used[i], digit, word);
        }
        for (int word = 0; i + 1 == length && word < filter->words; word++)
            used[length].words[word] &= filter->of_length[length].words[word];
        if (is_empty(filter, &used[i + 1]))
            return false;
    }
    for (int i = count - 1; i >= 0; i--) {
        Family useful = {{0}};
        for (unsigned options = filter->line->options[order[i]] & filter->digits; options;) {
            int digit = take_bit(&options);
            uint64_t any = 0;
            for (int word = 0; word < filter->words; word++) {
                uint64_t before = without_digit(&used[i + 1], digit, word) & used[i].words[word];
                useful.words[word] |= before;
                any |= before;
            }
            filter->kept.options[order[i]] |= (uint16_t)(any ? 1U << digit : 0);
        }
        used[i] = useful;
    }
    return true;
}

/* A set fits if every square has an option on its own side: in the set between the blocks, and out of it beyond them.
 */
static bool keep_sets(Filter *filter, const int *order, int length) {
    bool fits_any = false;
    for (int word = 0; word < filter->words; word++) {
        for (uint64_t sets = filter->of_length[length].words[word]; sets; sets &= sets - 1) {
            unsigned set = (unsigned)(word * 64 + __builtin_ctzll(sets));
            int fitting = 0;
            while (fitting < filter->size - 2 &&
                   (filter->line->options[order[fitting]] & (fitting < length ? set : filter->digits & ~set)))
                fitting++;
            for (int i = 0; fitting == filter->size - 2 && i < fitting; i++)
                filter->kept.options[order[i]] |=
                    (uint16_t)(filter->line->options[order[i]] & (i < length ? set : filter->digits & ~set));
            fits_any |= fitting == filter->size - 2;
        }
    }
    return fits_any;
}

static void try_pair(Filter *filter, int first, int last, Sight sight) {
    int length = last - first - 1;
    int order[MAX_CLUED_SIZE] = {0};
    for (int position = 0, inside = 0, outside = length; position < filter->size; position++)
        if (position != first && position != last)
            order[position > first && position < last ? inside++ : outside++] = position;
    if (sight != SEE_DISTANCE && !(sight == SEE_ALL ? keep_arrangements : keep_sets)(filter, order, length))
        return;
    for (int i = 0; sight == SEE_DISTANCE && i < filter->size - 2; i++)
        filter->kept.options[order[i]] |= (uint16_t)(filter->line->options[order[i]] & filter->digits);
    filter->kept.options[first] |= (uint16_t)filter->block;
    filter->kept.options[last] |= (uint16_t)filter->block;
}

Line line_filter(const Line *line, int size, int clue, Sight sight) {
    Filter filter = {.line = line, .size = size, .words = size <= 8 ? 1 : 1 << (size - 8), .block = 1U << (size - 2)};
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
        unsigned firsts =
            is_empty(&filter, &filter.of_length[length]) ? 0 : may_be_block & may_be_block >> (length + 1);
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
