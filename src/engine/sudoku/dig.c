#include "engine/sudoku/dig.h"

#include "engine/core/kind.h"
#include "engine/sudoku/logic/ladder.h"
#include "engine/sudoku/logic/sweep.h"
#include "engine/sudoku/solver.h"

#include <string.h>

void digger_init(Digger *digger, const Request *request) {
    digger->request = request;
    geometry_init(&digger->geometry, request->shape);
    orbits_init(&digger->orbits, request->shape.size, request->symmetry);
}

/* The puzzle had one solution with the orbit in it, so any other solution differs in one of the orbit's squares. */
static bool stays_unique(const Grid *puzzle, const Grid *solution, const Orbit *orbit) {
    Grid trial = *puzzle;
    for (int i = 0; i < orbit->length; i++) {
        int square = orbit->squares[i];
        Search search = {.squares = trial.squares,
                         .banned = option_at(square, solution->squares[square]),
                         .limit = 1,
                         .budget = FULL_BUDGET};
        sudoku_search(trial.shape, &search);
        if (search_is_over(&search))
            return false;
        trial.squares[square] = solution->squares[square];
    }
    return true;
}

/*
 * Whether the puzzle can do without an orbit that was just taken out. Logic that wins those squares back is where it
 * was before, so it can stop there; and a puzzle that logic finishes has one solution.
 */
static bool can_spare(const Digger *digger, const Grid *puzzle, const Grid *solution, const Orbit *orbit) {
    Level level = digger->request->level;
    Goal goal = {orbit->squares, orbit->length};
    Grid progress = *puzzle;
    if (sweep_singles(&digger->geometry, progress.squares, level != LEVEL_BEGINNER, goal))
        return true;
    if (level <= LEVEL_EASY)
        return false;
    if (digger->geometry.size <= 9 && !stays_unique(&progress, solution, orbit))
        return false;
    return ladder_climb(&digger->geometry, &progress, level, goal) != LEVEL_EXTREME;
}

bool dig(const Digger *digger, const Grid *solution, Random *random, Grid *puzzle) {
    const Request *request = digger->request;
    uint8_t order[MAX_SQUARES];
    random_order(random, order, digger->orbits.count);
    int untried[MAX_ORBIT + 1];
    memcpy(untried, digger->orbits.of_length, sizeof untried);
    int clues = digger->geometry.squares;
    *puzzle = *solution;
    for (int i = 0; i < digger->orbits.count && clues > request->clues; i++) {
        const Orbit *orbit = &digger->orbits.list[order[i]];
        untried[orbit->length]--;
        if (request->clues && !orbits_can_total(untried, clues - orbit->length - request->clues))
            continue;
        Grid trial = *puzzle;
        for (int k = 0; k < orbit->length; k++)
            trial.squares[orbit->squares[k]] = 0;
        if (can_spare(digger, &trial, solution, orbit)) {
            *puzzle = trial;
            clues -= orbit->length;
        }
    }
    if (request->clues && clues != request->clues)
        return false;
    return request->level == LEVEL_ANY || sudoku_level(puzzle) == request->level;
}
