/* Judges a player's squares against a puzzle, for any kind. docs/commands.md defines each term. */
#pragma once

#include "engine/core/kind.h"

typedef enum { SOLUTIONS_NONE, SOLUTIONS_UNIQUE, SOLUTIONS_MULTIPLE, SOLUTIONS_UNKNOWN } Solutions;

typedef enum { STATUS_UNSTARTED, STATUS_IN_PROGRESS, STATUS_SOLVED, STATUS_WRONG } Status;

typedef struct {
    Solutions solutions;
    Status status;
    Grid solution; /* one of them, if there is any */
    Grid position; /* the player's squares, with the givens where those are blank */
    SquareSet conflicts, mistakes, altered, suspects;
    int blanks;  /* squares that the puzzle leaves to the player */
    int entered; /* how many of those are filled */
} Verdict;

extern const char *const solutions_names[];
extern const char *const status_names[];

/* How many solutions a puzzle has. `solution`, which may be NULL, receives one of them. */
Solutions solutions_of(const Kind *kind, const Grid *givens, Grid *solution);

void verdict_judge(const Kind *kind, const Grid *givens, const Grid *entries, Verdict *verdict);
