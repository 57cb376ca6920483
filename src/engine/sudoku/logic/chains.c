/*
 * Alternating chains. A strong link joins two options of which one must be true: the only two of a square, or the
 * only two places of a value in a unit. A weak link joins two that cannot both be true. Along strong, weak, strong ...
 * links, if the first option is false the last is true, so whatever is weakly linked to both ends is false.
 *
 * The search goes breadth first from each option, so it finds the shortest chain, which sets the rating.
 */
#include "engine/sudoku/logic/techniques.h"

#include <string.h>

enum { MOST_LINKS = MAX_CHAIN / 2, MAX_NODES = MAX_SQUARES * MAX_SIZE };

/* An option that is false if the start is, and the true one before it that made it so. */
typedef struct {
    uint8_t square, digit;
    uint8_t links; /* strong ones so far */
    Candidate cause;
    int16_t parent;
} Node;

typedef struct {
    const Board *board;
    bool one_value; /* an X-chain */
    int words;
    int most_links; /* a longer chain would be no better than the one in hand */
    SquareSet peers[MAX_SQUARES];
    SquareSet holders[MAX_SIZE]; /* squares with this option */
    SquareSet linked[MAX_SIZE];  /* those where it has a strong link */
    SquareSet unseen[MAX_SIZE];  /* those of them that the search has not reached */
    Node queue[MAX_NODES];
    int length;
} Chains;

static void prepare(Chains *chains) {
    const Board *board = chains->board;
    const Geometry *geometry = board->geometry;
    SquareSet units[MAX_UNITS] = {0};
    unsigned paired[MAX_UNITS]; /* values with two places */
    for (int unit = 0; unit < geometry->units; unit++)
        paired[unit] = small_sets(board->places[unit], 2) & ~small_sets(board->places[unit], 1);
    memset(chains->holders, 0, sizeof chains->holders);
    memset(chains->linked, 0, sizeof chains->linked);
    for (int square = 0; square < geometry->squares; square++) {
        const uint8_t *mine = geometry->unit_of[square];
        if (!board->options[square])
            continue;
        for (int type = 0; type < UNIT_TYPES; type++)
            set_add(&units[mine[type]], square);
        unsigned linked = paired[mine[0]] | paired[mine[1]] | paired[mine[2]];
        if (!chains->one_value && is_two_bits(board->options[square]))
            linked = geometry->all;
        for (unsigned options = board->options[square]; options;) {
            int digit = take_bit(&options);
            set_add(&chains->holders[digit], square);
            chains->linked[digit].words[square / 64] |= (uint64_t)(linked >> digit & 1) << square % 64;
        }
    }
    for (int square = 0; square < geometry->squares; square++) {
        const uint8_t *mine = geometry->unit_of[square];
        for (int word = 0; word < MAX_SQUARES / 64; word++)
            chains->peers[square].words[word] =
                units[mine[0]].words[word] | units[mine[1]].words[word] | units[mine[2]].words[word];
        set_remove(&chains->peers[square], square);
    }
}

/* Whether some option is weakly linked to both ends. With a step, they are all added to it. */
static inline bool ends_bite(const Chains *chains, Candidate first, Candidate last, Step *step) {
    const Board *board = chains->board;
    if (first.value == last.value) {
        uint64_t any = 0;
        for (int word = 0; word < chains->words; word++)
            any |= chains->peers[first.square].words[word] & chains->peers[last.square].words[word] &
                   chains->holders[first.value - 1].words[word];
        return any && (!step || board_strike_seen(board, (int[]){first.square, last.square}, 2, first.value - 1, step));
    }
    bool is_one_square = first.square == last.square;
    if (!is_one_square && !set_has(&chains->peers[first.square], last.square))
        return false;
    unsigned ends = value_bit(first.value) | value_bit(last.value);
    unsigned here = board->options[first.square] & (is_one_square ? ~ends : value_bit(last.value));
    unsigned there = is_one_square ? 0 : board->options[last.square] & value_bit(first.value);
    if (step) {
        step_eliminate(step, first.square, here);
        step_eliminate(step, last.square, there);
    }
    return here || there;
}

static int rating_of(bool one_value, int links) {
    static const int longest_for_bonus[] = {2, 3, 4, 6, 8, 12, 16, MOST_LINKS};
    int bonus = 0;
    while (links > longest_for_bonus[bonus])
        bonus++;
    return (one_value ? 66 : 70) + bonus;
}

static void describe(const Chains *chains, int index, Candidate last, Step *step) {
    int links = chains->queue[index].links + 1;
    step_begin(step, chains->one_value ? X_CHAIN : XY_CHAIN, rating_of(chains->one_value, links));
    step->chain_length = 2 * links;
    Candidate truth = last;
    for (int at = 2 * links - 2; at >= 0; at -= 2) {
        const Node *node = &chains->queue[index];
        step->chain[at] = candidate_at(node->square, node->digit + 1);
        step->chain[at + 1] = truth;
        set_add(&step->pattern, node->square);
        set_add(&step->pattern, truth.square);
        if (!chains->one_value && node->square != truth.square)
            step->technique = ALTERNATING_CHAIN;
        truth = node->cause;
        index = node->parent;
    }
    step->values = value_bit(step->chain[0].value) | value_bit(last.value);
    ends_bite(chains, step->chain[0], last, step);
}

static inline void push(Chains *chains, int parent, Candidate cause, int square, int digit) {
    chains->queue[chains->length++] =
        (Node){(uint8_t)square, (uint8_t)digit, (uint8_t)(chains->queue[parent].links + 1), cause, (int16_t)parent};
}

/* `truth` follows from node `index` by a strong link. True if the chain ends well there. */
static inline bool follow(Chains *chains, int index, Candidate truth, Step *step) {
    Candidate first = candidate_at(chains->queue[0].square, chains->queue[0].digit + 1);
    if (index && ends_bite(chains, first, truth, NULL)) {
        describe(chains, index, truth, step);
        return true;
    }
    if (chains->queue[index].links + 2 > chains->most_links)
        return false;
    int digit = truth.value - 1;
    for (int word = 0; word < chains->words; word++) {
        uint64_t fresh = chains->peers[truth.square].words[word] & chains->unseen[digit].words[word];
        chains->unseen[digit].words[word] &= ~fresh;
        for (; fresh; fresh &= fresh - 1)
            push(chains, index, truth, word * 64 + __builtin_ctzll(fresh), digit);
    }
    for (unsigned others = chains->one_value ? 0 : chains->board->options[truth.square] & ~(1U << digit); others;) {
        int other = take_bit(&others);
        if (set_has(&chains->unseen[other], truth.square)) {
            set_remove(&chains->unseen[other], truth.square);
            push(chains, index, truth, truth.square, other);
        }
    }
    return false;
}

static bool search_from(Chains *chains, int square, int digit, Step *step) {
    const Board *board = chains->board;
    const Geometry *geometry = board->geometry;
    memcpy(chains->unseen, chains->linked, sizeof chains->unseen[0] * (size_t)geometry->size);
    set_remove(&chains->unseen[digit], square);
    chains->queue[0] = (Node){.square = (uint8_t)square, .digit = (uint8_t)digit};
    chains->length = 1;
    for (int index = 0; index < chains->length; index++) {
        Node node = chains->queue[index];
        unsigned other = board->options[node.square] & ~(1U << node.digit);
        if (!chains->one_value && is_one_bit(other) &&
            follow(chains, index, candidate_at(node.square, lowest_value(other)), step))
            return true;
        for (int type = 0; type < UNIT_TYPES; type++) {
            int unit = geometry->unit_of[node.square][type];
            other = board->places[unit][node.digit] & ~(1U << geometry->position[node.square][type]);
            if (is_one_bit(other) &&
                follow(chains, index, candidate_at(geometry->members[unit][lowest_bit(other)], node.digit + 1), step))
                return true;
        }
    }
    return false;
}

bool find_chain(const Board *board, int variant, Step *step) {
    Chains chains;
    chains.board = board;
    chains.one_value = variant;
    chains.words = (board->geometry->squares + 63) / 64;
    chains.most_links = MOST_LINKS;
    prepare(&chains);
    bool was_found = false;
    for (int digit = 0; digit < board->geometry->size; digit++) {
        FOR_EACH_SQUARE (square, &chains.linked[digit]) {
            if (!search_from(&chains, square, digit, step))
                continue;
            was_found = true;
            chains.most_links = step->chain_length / 2 - 1;
            /* Shorter chains than three links have names of their own, and were tried before. */
            if (step->rating <= board->settles_for || chains.most_links < 3)
                return true;
        }
    }
    return was_found;
}
