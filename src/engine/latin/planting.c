#include "engine/latin/planting.h"

typedef struct {
    const Rules *rules;
    const uint8_t *solution;
    const Deduced *known;
    Random *random;
    uint8_t *givens;
} Planting;

static void show(const Planting *planting, int square) {
    planting->givens[square] = planting->solution[square];
}

static bool is_struck(const Planting *planting, int square, int value) {
    return planting->known->struck.of_square[square] & value_bit(value);
}

static bool is_ruled_out(const Planting *planting, int square, int value) {
    if (is_struck(planting, square, value))
        return true;
    FOR_EACH_SQUARE (peer, &planting->rules->peers[square])
        if (planting->givens[peer] == value)
            return true;
    return false;
}

static int count_seen(const Rules *rules, int square, const SquareSet *squares) {
    int count = 0;
    FOR_EACH_SQUARE (other, squares)
        count += rules_sees(rules, square, other);
    return count;
}

/* Takes a value from a square by showing it elsewhere: where it sees most of `losing`, and least of `keeping`. */
static void rule_out(const Planting *planting, int square, int value, const SquareSet *losing,
                     const SquareSet *keeping) {
    const Rules *rules = planting->rules;
    int best = NO_SQUARE;
    int best_gain = -MAX_SIZE;
    FOR_EACH_SQUARE (peer, &rules->peers[square]) {
        if (planting->solution[peer] != value || set_has(keeping, peer))
            continue;
        int gain = count_seen(rules, peer, losing) - count_seen(rules, peer, keeping);
        if (gain > best_gain) {
            best = peer;
            best_gain = gain;
        }
    }
    if (best != NO_SQUARE)
        show(planting, best);
}

/* A unit's squares, those that it shares with another unit together, so that one given can reach several. */
static void order_by_crossings(const Planting *planting, int unit, int squares[MAX_SIZE]) {
    const Rules *rules = planting->rules;
    int count = 0;
    for (unsigned left = rules->full_set; left;) {
        int square = rules->members[unit][random_bit(planting->random, left)];
        int crossing = rules->unit_of[square][random_below(planting->random, rules->units_of_square[square])];
        for (unsigned positions = crossing == unit ? 0 : left; positions;) {
            int position = take_bit(&positions);
            if (set_has(&rules->member_set[crossing], rules->members[unit][position])) {
                squares[count++] = rules->members[unit][position];
                left &= ~(1U << position);
            }
        }
    }
}

/*
 * A pattern of n is hard to find only where the rest of its blanks, or lines, are at least as many; and is the only
 * way only where they are more.
 */
static int choose_span(const Planting *planting, int n) {
    int span = 2 * n + (random_below(planting->random, 4) != 0);
    return span < planting->rules->size ? span : planting->rules->size;
}

/* A naked subset is a hidden one of the unit's other blanks. */
static void plant_subset(const Planting *planting, int n, bool is_naked) {
    const Rules *rules = planting->rules;
    int unit = random_below(planting->random, rules->units);
    int squares[MAX_SIZE] = {0};
    order_by_crossings(planting, unit, squares);
    int blanks = choose_span(planting, n);
    int others = is_naked ? n : blanks - n;
    SquareSet losing = {{0}};
    SquareSet keeping = {{0}};
    for (int i = 0; i < rules->size; i++) {
        if (i < others)
            set_add(&losing, squares[i]);
        else if (i < others + rules->size - blanks)
            show(planting, squares[i]);
        else
            set_add(&keeping, squares[i]);
    }
    FOR_EACH_SQUARE (hidden, &keeping)
        FOR_EACH_SQUARE (square, &losing)
            if (!is_ruled_out(planting, square, planting->solution[hidden]))
                rule_out(planting, square, planting->solution[hidden], &losing, &keeping);
}

static int position_of(const Planting *planting, int unit, int value) {
    int position = 0;
    while (planting->solution[planting->rules->members[unit][position]] != value)
        position++;
    return position;
}

/* The first n of `order` are its lines, counted from the unit `first`. */
typedef struct {
    int value, first;
    uint8_t order[MAX_SIZE];
    unsigned cover;
    int strays; /* places for the value in its lines that are outside the cover */
} Fish;

static unsigned places_of(const Planting *planting, int unit, int value) {
    unsigned places = 0;
    for (int i = 0; i < planting->rules->size; i++)
        places |= (unsigned)!is_struck(planting, planting->rules->members[unit][i], value) << i;
    return places;
}

static Fish draw_fish(const Planting *planting, int n) {
    const Rules *rules = planting->rules;
    Fish fish = {.value = 1 + random_below(planting->random, rules->size)};
    fish.first = rules->size * random_below(planting->random, rules_lines(rules).end / rules->size);
    random_order(planting->random, fish.order, rules->size);
    for (int i = 0; i < n; i++)
        fish.cover |= 1U << position_of(planting, fish.first + fish.order[i], fish.value);
    for (int i = 0; i < n; i++) {
        unsigned places = places_of(planting, fish.first + fish.order[i], fish.value);
        /* With one place in the cover, a line would be left with a single. */
        fish.strays += bit_count(places & fish.cover) < 2 ? MAX_SQUARES : bit_count(places & ~fish.cover);
    }
    return fish;
}

/* Beside cages or signs a few givens solve the puzzle, so it takes the fish that those have nearly made already. */
static void plant_fish(const Planting *planting, int n) {
    enum { FISH_TO_CHOOSE_FROM = 200 };
    const Rules *rules = planting->rules;
    bool has_clues = shape_has(rules->shape, RULES_OF_NUMBERS);
    Fish fish = draw_fish(planting, n);
    for (int drawn = 1; has_clues && drawn < FISH_TO_CHOOSE_FROM; drawn++) {
        Fish other = draw_fish(planting, n);
        if (other.strays < fish.strays)
            fish = other;
    }
    for (int i = choose_span(planting, n); !has_clues && i < rules->size; i++) {
        int line = fish.first + fish.order[i];
        show(planting, rules->members[line][position_of(planting, line, fish.value)]);
    }
    for (int i = 0; i < n; i++) {
        for (unsigned outside = rules->full_set & ~fish.cover; outside;) {
            int square = rules->members[fish.first + fish.order[i]][take_bit(&outside)];
            if (!is_ruled_out(planting, square, fish.value))
                show(planting, square);
        }
    }
}

bool plant_pattern(const Rules *rules, const uint8_t *solution, const Deduced *known, Technique technique,
                   Random *random, uint8_t *givens) {
    static const struct {
        Technique naked, hidden, fish;
    } by_size[] = {{NAKED_PAIR, HIDDEN_PAIR, X_WING},
                   {NAKED_TRIPLE, HIDDEN_TRIPLE, SWORDFISH},
                   {NAKED_QUAD, HIDDEN_QUAD, JELLYFISH}};
    Planting planting = {rules, solution, known, random, NULL};
    planting.givens = givens;
    for (int i = 0; i < (int)(sizeof by_size / sizeof *by_size); i++) {
        if (technique == by_size[i].fish)
            plant_fish(&planting, i + 2);
        else if (technique == by_size[i].naked || technique == by_size[i].hidden)
            plant_subset(&planting, i + 2, technique == by_size[i].naked);
        else
            continue;
        return true;
    }
    return false;
}
