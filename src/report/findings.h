/* A verdict in plain words, in the job's language. The caller frees each text that is not const. */
#pragma once

#include "engine/core/verdict.h"
#include "model/located_grid.h"

/* A clause names so many squares at most, so that a verdict stays readable. */
enum { MOST_NAMED_SQUARES = 12 };

/* The kinds of faulty square, in the order in which they are told. */
typedef enum {
    FAULT_CONFLICT,       /* breaks a rule */
    FAULT_HIDDEN_MISTAKE, /* differs from the solution, but breaks no rule yet */
    FAULT_MISTAKE,        /* differs from the solution, and breaks a rule */
    FAULT_ALTERED,        /* a given that was typed over */
    FAULT_UNREADABLE,     /* holds no symbol */
    FAULT_UNCALCULATED,   /* a formula with no stored result */
    FAULT_SUSPECT,        /* a given without which a puzzle with no solution would have one */
    FAULTS
} Fault;

/* The squares that have one fault, and those that have any. */
SquareSet findings_squares(const LocatedGrid *located, const Verdict *verdict, Fault fault);
SquareSet findings_all_squares(const LocatedGrid *located, const Verdict *verdict);

/* What is the matter with some squares: "N7 is wrong, though it breaks no rule yet". */
char *findings_fault(const Words *words, const LocatedGrid *located, Fault fault, const SquareSet *squares);

/* The whole verdict: "38 of 51 filled; N7 is wrong, though it breaks no rule yet". */
char *findings_sentence(const Words *words, const LocatedGrid *located, const Verdict *verdict);

/* Whether a verdict holds anything that the player or the setter must mend. */
bool findings_are_bad(const LocatedGrid *located, const Verdict *verdict);

/* "the puzzle has no solution", or the like; NULL for a puzzle that has just one. */
const char *findings_solutions(const Words *words, Solutions solutions);
