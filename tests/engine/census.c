/*
 * Counts the 6x6 Sudoku of each level above easy whose givens a half turn keeps, with their least effort and how many
 * are within the level's band. It then checks that a request for more medium ones is refused with that number. It takes
 * too long for a unit test; see census.mk.
 */
#include "engine/kinds.h"
#include "engine/sudoku/grade.h"
#include "engine/sudoku/retrace.h"
#include "engine/sudoku/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 6, SQUARES = SIZE * SIZE, PAIRS = SQUARES / 2, PAIR_SETS = 1 << PAIRS };

/* So many solutions are known to remain when shuffles count as the same. */
enum { DIFFERENT_SOLUTIONS = 49 };

enum { MOST_IDS = 40000 };

typedef struct {
    int count;
    uint64_t ids[MOST_IDS];
} IdSet;

/* One solution. A set of pairs has a bit for each square of the upper half, which stands for its opposite too. */
typedef struct {
    Rules rules;
    Grid solution;
    bool is_unique[PAIR_SETS];
} Survey;

typedef struct {
    IdSet ids;
    int in_band;
    double least_effort;
} Tally;

static bool add_id(IdSet *set, uint64_t id) {
    for (int i = 0; i < set->count; i++)
        if (set->ids[i] == id)
            return false;
    set->ids[set->count++] = id;
    return true;
}

static unsigned pair_of(int square) {
    return 1U << (square < PAIRS ? square : SQUARES - 1 - square);
}

static bool has_ambiguous_superset(const Survey *survey, unsigned shown) {
    for (unsigned rest = ~shown % PAIR_SETS; rest; rest &= rest - 1)
        if (!survey->is_unique[shown | (rest & -rest)])
            return true;
    return false;
}

static void add_puzzle(const Grid *givens, const Grid *solution, Tally *tallies) {
    const Kind *kind = kind_of(givens);
    Grade grade = kind->grade(givens, true);
    Tally *tally = &tallies[grade.level];
    if (!add_id(&tally->ids, kind->id(givens)))
        return;
    double effort = kind->effort(givens, solution, grade.rating);
    tally->in_band += grade.level < LEVEL_EXTREME && band_miss(kind->bands[SIZE][grade.level], effort) == 0;
    if (tally->ids.count == 1 || effort < tally->least_effort)
        tally->least_effort = effort;
}

static bool singles_finish(const Retracer *retracer, unsigned shown) {
    uint64_t squares = shown;
    while (shown)
        squares |= (uint64_t)1 << (SQUARES - 1 - take_bit(&shown));
    Trace trace = trace_begin(retracer, squares);
    return trace_advance(retracer, &trace, LEVEL_EASY);
}

/* Every set that holds another is a higher number, and so is met before it. */
static void add_puzzles(Survey *survey, Tally *tallies) {
    Retracer retracer;
    retracer_init(&retracer, &survey->solution);
    for (unsigned shown = PAIR_SETS; shown--;) {
        survey->is_unique[shown] = !has_ambiguous_superset(survey, shown);
        if (!survey->is_unique[shown] || singles_finish(&retracer, shown))
            continue;
        Grid givens = survey->solution;
        for (int square = 0; square < SQUARES; square++)
            if (!(shown & pair_of(square)))
                givens.squares[square] = 0;
        survey->is_unique[shown] = sudoku_count_solutions(&givens, 2, FULL_BUDGET, NULL) == 1;
        if (survey->is_unique[shown])
            add_puzzle(&givens, &survey->solution, tallies);
    }
}

static Grid reordered(const Grid *grid, const int *rows, const int *columns) {
    Grid result = *grid;
    for (int square = 0; square < SQUARES; square++)
        result.squares[square] = grid->squares[rows[square / SIZE] * SIZE + columns[square % SIZE]];
    return result;
}

enum { ROW_ORDERS = 6 * 2 * 2 * 2, COLUMN_ORDERS = 2 * 6 * 6 };

/* Lists every order of lines that keeps their groups together, and returns the end of the list. */
static int *list_orders(int *list, int *order, int position, unsigned used, int group_size) {
    if (position == SIZE)
        return (int *)memcpy(list, order, SIZE * sizeof *order) + SIZE;
    for (int line = 0; line < SIZE; line++) {
        bool fits = position % group_size == 0 || line / group_size == order[position - 1] / group_size;
        if (!fits || used >> line & 1)
            continue;
        order[position] = line;
        list = list_orders(list, order, position + 1, used | 1U << line, group_size);
    }
    return list;
}

/* The same for all shuffles of a solution, and for no other; the id cannot tell the most regular ones apart. */
static uint64_t least_hash(const Grid *solution) {
    int rows[ROW_ORDERS * SIZE];
    int columns[COLUMN_ORDERS * SIZE];
    list_orders(rows, (int[SIZE]){0}, 0, 0, solution->shape.box_rows);
    list_orders(columns, (int[SIZE]){0}, 0, 0, solution->shape.box_columns);
    uint64_t least = UINT64_MAX;
    for (int order = 0; order < ROW_ORDERS * COLUMN_ORDERS; order++) {
        Grid grid = reordered(solution, &rows[order % ROW_ORDERS * SIZE], &columns[order / ROW_ORDERS * SIZE]);
        uint8_t labels[SIZE + 1] = {0};
        for (int column = 0; column < SIZE; column++)
            labels[grid.squares[column]] = (uint8_t)column;
        for (int square = 0; square < SQUARES; square++)
            grid.squares[square] = labels[grid.squares[square]];
        uint64_t hash = grid_hash(&grid);
        least = hash < least ? hash : least;
    }
    return least;
}

/* The ways for a half turn to pair off rows, and columns. Every other order of lines pairs them as one of these. */
static const int row_pairings[][SIZE] = {{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 5, 4}, {2, 3, 0, 1, 4, 5},
                                         {2, 3, 0, 1, 5, 4}, {0, 1, 4, 5, 2, 3}, {0, 1, 4, 5, 3, 2}};
static const int column_pairings[][SIZE] = {{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 5, 4}, {0, 1, 2, 4, 3, 5},
                                            {0, 1, 2, 4, 5, 3}, {0, 1, 2, 5, 3, 4}, {0, 1, 2, 5, 4, 3}};
enum { PAIRINGS = sizeof row_pairings / sizeof *row_pairings };

static void add_puzzles_of_shuffles(Survey *survey, const Grid *solution, Tally *tallies) {
    for (int order = 0; order < PAIRINGS * PAIRINGS; order++) {
        survey->solution = reordered(solution, row_pairings[order / PAIRINGS], column_pairings[order % PAIRINGS]);
        add_puzzles(survey, tallies);
    }
}

int main(void) {
    static Survey survey;
    static IdSet solutions;
    static Tally tallies[LEVEL_COUNT];
    const Kind *kind = kind_by_id(KIND_SUDOKU);
    rules_init_shape(&survey.rules, kind->shape(SIZE));
    Random random = random_stream(1, 0);
    while (solutions.count < DIFFERENT_SOLUTIONS) {
        Grid solution = sudoku_fill(&survey.rules, &random);
        if (add_id(&solutions, least_hash(&solution)))
            add_puzzles_of_shuffles(&survey, &solution, tallies);
    }
    for (Level level = LEVEL_MEDIUM; level <= LEVEL_EXPERT; level++)
        printf("%s: %d, of which %d are in the band; the least effort is %.1f\n", level_names[level],
               tallies[level].ids.count, tallies[level].in_band, tallies[level].least_effort);
    int medium = tallies[LEVEL_MEDIUM].ids.count;
    Request request = {
        .shape = kind->shape(SIZE), .level = LEVEL_MEDIUM, .symmetry = SYMMETRY_DEFAULT, .count = medium + 1};
    Refusal refusal = kind->resolve(&request);
    printf("The engine allows %d medium ones.\n", refusal.nearest);
    return refusal.reason == REFUSED_COUNT && refusal.nearest == medium ? EXIT_SUCCESS : EXIT_FAILURE;
}
