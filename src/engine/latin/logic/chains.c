/*
 * Alternating chains. A strong link joins two candidates of which one must be true: the only two of a square, or the
 * only two places of a value in a unit. A weak link joins two that cannot both be true. Along strong, weak, strong ...
 * links, if the first candidate is false the last is true, so whatever is weakly linked to both ends is false.
 *
 * The search goes breadth first from each candidate, so it finds the shortest chain, which sets the rating.
 */
#include "engine/latin/logic/techniques.h"

#include <string.h>

/* Chains with fewer strong links have names of their own, and are tried earlier. */
enum { FEWEST_LINKS = 3 };
enum { MOST_LINKS = MAX_CHAIN / 2, MAX_NODES = MAX_PLAIN_SQUARES * MAX_SIZE /* overlapping grids have fewer */ };

/* A candidate that is false if the start is, and the true one before it that made it so. */
typedef struct {
    uint16_t square;
    uint8_t digit;
    uint8_t links; /* strong ones so far */
    Candidate cause;
    int16_t parent; /* in the queue */
} ChainNode;

typedef struct {
    const PencilGrid *grid;
    bool one_value; /* an X-chain */
    int words;      /* of a SquareSet that this size uses */
    int most_links; /* a longer chain would be no better than the one in hand */
    const SquareSet *peers;
    SquareSet holders[MAX_SIZE];   /* squares with this candidate */
    SquareSet linked[MAX_SIZE];    /* those where it has a strong link */
    SquareSet unreached[MAX_SIZE]; /* those of them that the search has not reached */
    ChainNode queue[MAX_NODES];
    int length;
} ChainSearch;

static void prepare(ChainSearch *search) {
    const PencilGrid *grid = search->grid;
    const Rules *rules = grid->rules;
    unsigned paired[MAX_UNITS]; /* values with two places */
    for (int unit = 0; unit < rules->units; unit++)
        paired[unit] = sets_of_two(grid->places[unit]);
    memset(search->holders, 0, sizeof search->holders);
    memset(search->linked, 0, sizeof search->linked);
    for (int square = 0; square < rules->squares; square++) {
        if (!grid->candidates[square])
            continue;
        unsigned linked = 0;
        for (int slot = 0; slot < rules->units_of_square[square]; slot++)
            linked |= paired[rules->unit_of[square][slot]];
        if (!search->one_value && is_two_bits(grid->candidates[square]))
            linked = rules->full_set;
        for (unsigned candidates = grid->candidates[square]; candidates;) {
            int digit = take_bit(&candidates);
            set_add(&search->holders[digit], square);
            search->linked[digit].words[square / 64] |= (uint64_t)(linked >> digit & 1) << square % 64;
        }
    }
}

/* Whether some candidate is weakly linked to both ends. With a step, they are all added to it. */
static inline bool ends_eliminate(const ChainSearch *search, Candidate first, Candidate last, Step *step) {
    const PencilGrid *grid = search->grid;
    if (first.value == last.value) {
        uint64_t any = 0;
        for (int word = 0; word < search->words; word++)
            any |= search->peers[first.square].words[word] & search->peers[last.square].words[word] &
                   search->holders[first.value - 1].words[word];
        if (!any)
            return false;
        return !step || add_peer_eliminations(grid, (int[]){first.square, last.square}, 2, first.value - 1, step);
    }
    bool is_one_square = first.square == last.square;
    if (!is_one_square && !set_has(&search->peers[first.square], last.square))
        return false;
    unsigned ends = value_bit(first.value) | value_bit(last.value);
    unsigned here = grid->candidates[first.square] & (is_one_square ? ~ends : value_bit(last.value));
    unsigned there = is_one_square ? 0 : grid->candidates[last.square] & value_bit(first.value);
    if (step) {
        step_eliminate(step, first.square, here);
        step_eliminate(step, last.square, there);
    }
    return here || there;
}

/* A longer chain gets a bonus in tenths: the index of the first limit that its strong links keep to. */
static int rating_of(bool one_value, int links) {
    static const int longest_for_bonus[] = {2, 3, 4, 6, 8, 12, 16, MOST_LINKS};
    int bonus = 0;
    while (links > longest_for_bonus[bonus])
        bonus++;
    return (one_value ? X_CHAIN_RATING : ALTERNATING_CHAIN_RATING) + bonus;
}

static void describe(const ChainSearch *search, int index, Candidate last, Step *step) {
    int links = search->queue[index].links + 1;
    step_begin(step, search->one_value ? X_CHAIN : XY_CHAIN, rating_of(search->one_value, links));
    step->chain_length = 2 * links;
    Candidate implied = last;
    for (int at = 2 * links - 2; at >= 0; at -= 2) {
        const ChainNode *node = &search->queue[index];
        step->chain[at] = candidate_at(node->square, node->digit + 1);
        step->chain[at + 1] = implied;
        set_add(&step->pattern, node->square);
        set_add(&step->pattern, implied.square);
        if (!search->one_value && node->square != implied.square)
            step->technique = ALTERNATING_CHAIN;
        implied = node->cause;
        index = node->parent;
    }
    step->values = value_bit(step->chain[0].value) | value_bit(last.value);
    ends_eliminate(search, step->chain[0], last, step);
}

static inline void enqueue(ChainSearch *search, int parent, Candidate cause, int square, int digit) {
    search->queue[search->length++] = (ChainNode){(uint16_t)square, (uint8_t)digit,
                                                  (uint8_t)(search->queue[parent].links + 1), cause, (int16_t)parent};
}

/* `implied` follows from node `index` by a strong link. True if a chain that ends there eliminates something. */
static inline bool follow(ChainSearch *search, int index, Candidate implied, Step *step) {
    Candidate first = candidate_at(search->queue[0].square, search->queue[0].digit + 1);
    if (index && ends_eliminate(search, first, implied, NULL)) {
        describe(search, index, implied, step);
        return true;
    }
    if (search->queue[index].links + 2 > search->most_links)
        return false;
    int digit = implied.value - 1;
    for (int word = 0; word < search->words; word++) {
        uint64_t reached = search->peers[implied.square].words[word] & search->unreached[digit].words[word];
        search->unreached[digit].words[word] &= ~reached;
        for (; reached; reached &= reached - 1)
            enqueue(search, index, implied, word * 64 + __builtin_ctzll(reached), digit);
    }
    if (search->one_value)
        return false;
    for (unsigned others = search->grid->candidates[implied.square] & ~(1U << digit); others;) {
        int other = take_bit(&others);
        if (set_has(&search->unreached[other], implied.square)) {
            set_remove(&search->unreached[other], implied.square);
            enqueue(search, index, implied, implied.square, other);
        }
    }
    return false;
}

static bool search_from(ChainSearch *search, int square, int digit, Step *step) {
    const PencilGrid *grid = search->grid;
    const Rules *rules = grid->rules;
    memcpy(search->unreached, search->linked, sizeof search->unreached[0] * (size_t)rules->size);
    set_remove(&search->unreached[digit], square);
    search->queue[0] = (ChainNode){.square = (uint16_t)square, .digit = (uint8_t)digit};
    search->length = 1;
    for (int index = 0; index < search->length; index++) {
        ChainNode node = search->queue[index];
        unsigned other = grid->candidates[node.square] & ~(1U << node.digit);
        if (!search->one_value && is_one_bit(other) &&
            follow(search, index, candidate_at(node.square, lowest_value(other)), step))
            return true;
        for (int slot = 0; slot < rules->units_of_square[node.square]; slot++) {
            int unit = rules->unit_of[node.square][slot];
            other = grid->places[unit][node.digit] & ~(1U << rules->position[node.square][slot]);
            if (is_one_bit(other) &&
                follow(search, index, candidate_at(rules->members[unit][lowest_bit(other)], node.digit + 1), step))
                return true;
        }
    }
    return false;
}

bool find_chain(const PencilGrid *grid, int variant, Step *step) {
    ChainSearch search;
    search.grid = grid;
    search.one_value = variant == CHAIN_ONE_VALUE;
    search.words = grid->rules->words;
    search.peers = grid->rules->peers;
    search.most_links = MOST_LINKS;
    prepare(&search);
    bool was_found = false;
    for (unsigned digits = search.one_value ? digits_in_focus(grid) : grid->rules->full_set; digits;) {
        int digit = take_bit(&digits);
        FOR_EACH_SQUARE (square, &search.linked[digit]) {
            if (!search_from(&search, square, digit, step))
                continue;
            was_found = true;
            search.most_links = step->chain_length / 2 - 1;
            if (step->rating <= grid->acceptable_rating || search.most_links < FEWEST_LINKS)
                return true;
        }
    }
    return was_found;
}
