#include "engine/sudoku/generate.h"

#include "engine/core/kind.h"
#include "engine/sudoku/pattern.h"
#include "engine/sudoku/solver.h"

/* A search is bounded by attempts, never by the clock, so that every machine gives the same answer. */
static int attempts_for(const Request *request) {
    int size = request->shape.size;
    if (size <= 9)
        return size <= 6 ? 60000 : 20000;
    int attempts = size == 12 ? 1600 : 400;
    return request->level <= LEVEL_EASY ? attempts : request->level == LEVEL_EXPERT ? attempts / 25 : attempts / 8;
}

bool sudoku_generate(const Request *request, Random *random, Puzzle *puzzle) {
    Digger digger;
    digger_init(&digger, request);
    if (request->has_pattern)
        return pattern_search(&digger, random, puzzle);
    /* Small puzzles of a rare level take hundreds of attempts, and further digs of one solution are much cheaper. */
    int digs_each = request->shape.size <= 8 ? 40 : 1;
    for (int attempt = 0; attempt < attempts_for(request); attempt++) {
        if (attempt % digs_each == 0)
            puzzle->solution = sudoku_fill(&digger.geometry, random);
        if (dig(&digger, &puzzle->solution, random, &puzzle->givens))
            return true;
    }
    return false;
}

static Masking mask_by_pattern(Digger *digger, Random *random, Puzzle *puzzle) {
    const Request *request = digger->request;
    puzzle->givens = pattern_apply(&puzzle->solution, &request->pattern);
    bool is_unique = sudoku_count_solutions(&puzzle->givens, 2, FULL_BUDGET / 10, NULL) == 1;
    if (is_unique && has_level(digger, &puzzle->givens))
        return MASKED;
    if (request->repairs)
        return pattern_repair(digger, &puzzle->solution, random, &puzzle->givens) ? MASKED : MASK_TOO_RARE;
    return is_unique ? MASK_OTHER_LEVEL : MASK_AMBIGUOUS;
}

Masking sudoku_mask(const Request *request, Random *random, Puzzle *puzzle) {
    Digger digger;
    digger_init(&digger, request);
    if (request->has_pattern)
        return mask_by_pattern(&digger, random, puzzle);
    for (int left = attempts_for(request); left > 0; left--)
        if (dig(&digger, &puzzle->solution, random, &puzzle->givens))
            return MASKED;
    return MASK_TOO_RARE;
}
