#include "engine/sudoku/generate.h"

#include "engine/sudoku/dig.h"
#include "engine/sudoku/solver.h"

/* A search is bounded by attempts, never by the clock, so that every machine gives the same answer. */
static int attempts_for(int size) {
    return size <= 9 ? 20000 : size == 12 ? 1000 : 200;
}

bool sudoku_generate(const Request *request, Random *random, Puzzle *puzzle) {
    Digger digger;
    digger_init(&digger, request);
    for (int left = attempts_for(request->shape.size); left > 0; left--) {
        puzzle->solution = sudoku_fill(&digger.geometry, random);
        if (dig(&digger, &puzzle->solution, random, &puzzle->givens))
            return true;
    }
    return false;
}
