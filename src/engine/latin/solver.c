#include "engine/latin/solver.h"

#include "engine/latin/cages/areas.h"
#include "engine/latin/cages/tables.h"
#include "engine/latin/narrowing.h"

#include <string.h>

enum {
    LONGEST_IMPLIED_CAGE = 5,
    WORK_OF_GUESS = 200, /* fillings of cages that take about as long as a guess, and so count as one */
};

typedef struct {
    Narrower narrower;
    Search *search;
    /* How often each unit or cage has ended a branch. Guessing near past failures keeps from repeating them. */
    int unit_failures[MAX_UNITS];
    int square_failures[MAX_SQUARES];
    Cage implied[MAX_IMPLIED_CAGES];
} Solver;

static void note_failure(Solver *solver) {
    const Rules *rules = solver->narrower.rules;
    DeadEnd end = solver->narrower.dead_end;
    if (end.unit != NO_UNIT) {
        solver->unit_failures[end.unit]++;
    } else if (end.cage != NO_GROUP) {
        const Cage *cage =
            end.cage < rules->cage_count ? &rules->cages[end.cage] : &solver->implied[end.cage - rules->cage_count];
        for (int i = 0; i < cage->length; i++)
            solver->square_failures[cage->squares[i]]++;
    } else if (end.square != NO_SQUARE) {
        solver->square_failures[end.square]++;
    }
}

/* The blank square with the fewest candidates for the failures around it. */
static int choose_square(const Solver *solver, const NarrowedGrid *grid) {
    const Rules *rules = solver->narrower.rules;
    int best = NO_SQUARE;
    int64_t best_surplus = 1;
    int64_t best_weight = 0;
    for (int square = 0; square < rules->squares; square++) {
        if (grid->values[square])
            continue;
        int64_t weight = INT64_C(1) + solver->square_failures[square];
        for (int slot = 0; slot < rules->units_of_square[square]; slot++)
            weight += solver->unit_failures[rules->unit_of[square][slot]];
        int64_t surplus = bit_count(grid->candidates[square]) - 1;
        if (weight * best_surplus > best_weight * surplus) {
            best = square;
            best_surplus = surplus;
            best_weight = weight;
        }
    }
    return best;
}

/* Takes all other values from a square, and narrows. */
static bool survives(Solver *solver, NarrowedGrid *grid, int square, unsigned values) {
    Narrower *narrower = &solver->narrower;
    bool is_open = narrowing_keep(narrower, grid, square, values) && narrowing_run(narrower, grid);
    if (!is_open)
        note_failure(solver);
    solver->search->budget -= narrower->work / WORK_OF_GUESS;
    narrower->work %= WORK_OF_GUESS;
    return is_open;
}

static void explore(Solver *solver, NarrowedGrid *grid) {
    Search *search = solver->search;
    while (!search_is_over(search)) {
        if (!grid->blanks) {
            int squares = solver->narrower.rules->squares;
            uint8_t *solution = search_add_solution(search, squares);
            if (solution)
                memcpy(solution, grid->values, (size_t)squares);
            return;
        }
        int square = choose_square(solver, grid);
        unsigned bit = 1U << search_choose_digit(search, grid->candidates[square]);
        NarrowedGrid guess = *grid;
        search->budget--;
        if (survives(solver, &guess, square, bit))
            explore(solver, &guess);
        if (search_is_over(search) || !survives(solver, grid, square, ~bit))
            return;
    }
}

static void add_implied(Solver *solver, const Cage *cage, int length) {
    if (cage->length == length && solver->narrower.implied_count < MAX_IMPLIED_CAGES)
        solver->implied[solver->narrower.implied_count++] = *cage;
}

/* Without the sums of what areas leave over, a search would find each of them out again in every branch. */
static void imply_cages(Solver *solver, const uint8_t *values) {
    const Rules *rules = solver->narrower.rules;
    Area areas[MAX_AREAS];
    Remainder remainders[MAX_AREAS][2];
    Totals totals;
    totals_init(&totals, rules, values, MEASURE_SUM);
    int count = areas_list(rules, areas);
    for (int i = 0; i < count; i++)
        area_remainders(&totals, &areas[i], LONGEST_IMPLIED_CAGE, &remainders[i][0], &remainders[i][1]);
    solver->narrower.implied = solver->implied;
    for (int length = 1; length <= LONGEST_IMPLIED_CAGE; length++) {
        for (int i = 0; i < count; i++) {
            add_implied(solver, &remainders[i][0].cage, length);
            add_implied(solver, &remainders[i][1].cage, length);
        }
    }
}

void latin_search(const Rules *rules, Search *search) {
    Solver solver;
    solver.narrower = (Narrower){.rules = rules};
    solver.search = search;
    memset(solver.unit_failures, 0, sizeof *solver.unit_failures * (size_t)rules->units);
    memset(solver.square_failures, 0, sizeof *solver.square_failures * (size_t)rules->squares);
    NarrowedGrid grid;
    if (!narrowing_begin(&solver.narrower, &grid, search->squares, search->banned) ||
        !survives(&solver, &grid, 0, rules->full_set))
        return;
    if (rules->cage_count && grid.blanks) {
        imply_cages(&solver, grid.values);
        memset(grid.cage_checksums, 0, sizeof grid.cage_checksums);
        if (!survives(&solver, &grid, 0, rules->full_set))
            return;
    }
    explore(&solver, &grid);
}

int latin_count_solutions(const Grid *grid, int limit, int64_t budget, Grid *first) {
    Rules rules;
    rules_init(&rules, grid);
    CageTables tables;
    cage_tables_fill(&tables, &rules);
    Grid solution = *grid;
    Search search = {.squares = grid->squares, .limit = limit, .budget = budget, .first = solution.squares};
    latin_search(&rules, &search);
    if (first && search.count)
        *first = solution;
    return search_result(&search);
}

bool latin_fill(const Rules *rules, Grid *grid, int64_t budget, Random *random) {
    Search search = {.squares = grid->squares, .limit = 1, .budget = budget, .random = random, .first = grid->squares};
    latin_search(rules, &search);
    return search.count;
}
