#include "engine/latin/cages/search.h"

#include "engine/latin/cages/cutter.h"
#include "engine/latin/cages/tables.h"
#include "engine/latin/cages/trades.h"
#include "engine/latin/givens.h"
#include "engine/latin/latin.h"
#include "engine/latin/progress.h"

#include <string.h>

enum {
    CUTTINGS = 3000,      /* in one search for a puzzle, whole or in part */
    MOST_TRADES_CUT = 12, /* in one set of cages */
    SQUARES_PER_IDLE_CHANGE = 10,
    SMALL_GRID = 6 * 6,
    PERCENT = 100,
};

typedef struct {
    Cutter cutter;
    Level level;
    Rules rules;
    int cuttings; /* left */
    Progress progress;
    Trades trades; /* of the finished grid in hand */
    CageTables tables;
} CageSearch;

static int share_of(const Rules *rules, int percent) {
    return (rules->squares * percent + PERCENT - 1) / PERCENT;
}

static bool has_wanted_mix(const CageSearch *search) {
    const Cutter *cutter = &search->cutter;
    const Rules *rules = &search->rules;
    int singles = 0;
    for (int i = 0; i < rules->cage_count; i++)
        singles += rules->cages[i].length == 1;
    return singles <= share_of(rules, cutter->mix->most_singles) &&
           (!cutter->style->are_varied || cutter->style->are_varied(cutter->request, rules));
}

/*
 * Takes the cages as the search's rules. Where no given will settle a trade, it first cuts them again until they allow
 * none. False if they are not of the sort that it wants.
 */
static bool take_cages(CageSearch *search, Grid *solution) {
    Random *random = search->cutter.random;
    search->cuttings--;
    for (int left = MOST_TRADES_CUT;; left--) {
        rules_take_clues(&search->rules, solution);
        const Trade *open = search->cutter.mix->most_givens
                                ? NULL
                                : trades_find_open(&search->trades, &search->rules, solution->squares);
        if (!open)
            break;
        if (!left)
            return false;
        int square = open->squares[random_below(random, open->count)] + random_below(random, 2) * open->distance;
        cutter_cut_again(&search->cutter, solution, square);
    }
    if (!has_wanted_mix(search))
        return false;
    cage_tables_fill(&search->tables, &search->rules);
    return true;
}

/* Shows a square wherever logic is stuck. */
static bool add_givens(CageSearch *search, Puzzle *puzzle) {
    const Rules *rules = &search->rules;
    Progress *progress = &search->progress;
    Random *random = search->cutter.random;
    uint8_t *givens = puzzle->givens.squares;
    progress_begin(progress, rules, givens);
    for (int left = share_of(rules, search->cutter.mix->most_givens);
         !progress_advance(progress, search->level, WHOLE_GRID);) {
        int square = narrowed_random_blank(&progress->grid, random);
        if (!left--)
            return false;
        givens[square] = puzzle->solution.squares[square];
        narrowing_keep(&progress->narrower, &progress->grid, square, value_bit(givens[square]));
    }
    while (search->level == LEVEL_BEGINNER && squares_shown(rules, givens) < fewest_shown_to_beginner(rules->shape)) {
        int square = random_below(random, rules->squares);
        givens[square] = puzzle->solution.squares[square];
    }
    return true;
}

/* The blanks that logic leaves, or TOO_EASY. */
enum { TOO_EASY = MAX_MARKED_SQUARES + 1 };

static int distance_of(CageSearch *search, const uint8_t *no_givens) {
    Progress *progress = &search->progress;
    progress_begin(progress, &search->rules, no_givens);
    if (!progress_advance(progress, search->level, WHOLE_GRID))
        return progress->grid.blanks;
    return progress->needed < search->level ? TOO_EASY : 0;
}

/* Keeps each change that leaves logic no more blanks, unless it makes the puzzle too easy. */
static bool change_cages(CageSearch *search, Puzzle *puzzle) {
    const uint8_t *no_givens = puzzle->givens.squares;
    int distance = distance_of(search, no_givens);
    /* Changes in a row that bring logic no further. A small grid is quicker to cut all over again. */
    int patience = search->rules.squares <= SMALL_GRID ? 1 : search->rules.squares / SQUARES_PER_IDLE_CHANGE;
    NarrowedGrid stuck = search->progress.grid;
    for (int idle = 0; distance && distance != TOO_EASY && idle < patience && search->cuttings > 0; idle++) {
        Grid changed = puzzle->solution;
        cutter_cut_again(&search->cutter, &changed, narrowed_random_blank(&stuck, search->cutter.random));
        if (grid_equal(&changed, &puzzle->solution) || !take_cages(search, &changed))
            continue;
        int next = distance_of(search, no_givens);
        if (next > distance)
            continue;
        idle = next < distance ? -1 : idle;
        distance = next;
        puzzle->solution = changed;
        stuck = search->progress.grid;
    }
    return !distance;
}

/* One attempt on a finished grid that has no cages. */
static bool try_cutting(CageSearch *search, const Grid *finished, Puzzle *puzzle) {
    puzzle->solution = *finished;
    cutter_cut(&search->cutter, &puzzle->solution);
    puzzle->givens = grid_emptied(&puzzle->solution);
    if (!take_cages(search, &puzzle->solution))
        return false;
    if (search->cutter.mix->most_givens) {
        if (!add_givens(search, puzzle))
            return false;
    } else {
        if (!change_cages(search, puzzle))
            return false;
        puzzle->givens = grid_emptied(&puzzle->solution);
    }
    bool suits_beginner = latin_level(&search->rules, puzzle->givens.squares, LEVEL_BEGINNER) == LEVEL_BEGINNER;
    return suits_beginner == (search->level == LEVEL_BEGINNER) &&
           latin_effort_miss(search->cutter.request, puzzle) == 0;
}

static void begin_search(CageSearch *search, const Request *request, const CageStyle *style, Random *random) {
    search->level = request->level == LEVEL_ANY ? LEVEL_EASY : request->level;
    search->cutter = (Cutter){request, style, &style->by_level[search->level], random};
    search->cuttings = CUTTINGS;
    rules_init_shape(&search->rules, request->shape);
}

bool cages_generate(const Request *request, const CageStyle *style, Random *random, Puzzle *puzzle) {
    enum { CUTTINGS_PER_GRID = 100 };
    CageSearch search;
    begin_search(&search, request, style, random);
    while (search.cuttings-- > 0) {
        Grid finished = grid_blank(request->shape);
        rules_take_clues(&search.rules, &finished);
        if (!style->fill(&search.rules, random, &finished))
            continue;
        trades_list(&search.trades, &search.rules, finished.squares);
        for (int end = search.cuttings - CUTTINGS_PER_GRID; search.cuttings > end && search.cuttings > 0;)
            if (try_cutting(&search, &finished, puzzle))
                return true;
    }
    return false;
}

Masking cages_mask(const Request *request, const CageStyle *style, Random *random, Puzzle *puzzle) {
    if (grid_has_marks(&puzzle->solution))
        return givens_mask_clued(request, random, puzzle);
    CageSearch search;
    begin_search(&search, request, style, random);
    Grid finished = puzzle->solution;
    trades_list(&search.trades, &search.rules, finished.squares);
    while (search.cuttings > 0)
        if (try_cutting(&search, &finished, puzzle))
            return MASKED;
    return MASK_TOO_RARE;
}
