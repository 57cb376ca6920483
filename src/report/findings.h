/* A verdict in plain words. */
#pragma once

#include "engine/core/verdict.h"
#include "model/located_grid.h"

/* The kinds of faulty square, in the order in which they are told. */
typedef enum {
    FAULT_CONFLICT,
    FAULT_HIDDEN_MISTAKE,
    FAULT_MISTAKE,
    FAULT_ALTERED,
    FAULT_UNREADABLE,
    FAULT_UNCALCULATED,
    FAULT_SUSPECT,
    FAULTS
} Fault;

SquareSet findings_squares(const LocatedGrid *located, const Verdict *verdict, Fault fault);

/* What is the matter with some squares: "N7 is wrong, though it breaks no rule yet". */
char *findings_fault(const Words *words, const LocatedGrid *located, Fault fault, const SquareSet *squares);

/* The whole verdict: "38 of 51 filled; N7 is wrong, though it breaks no rule yet". */
char *findings_sentence(const Words *words, const LocatedGrid *located, const Verdict *verdict);

/* Whether a verdict holds anything that makes the exit status 1. */
bool findings_are_bad(const LocatedGrid *located, const Verdict *verdict);

/* "the puzzle has no solution", or the like; NULL for a puzzle that has just one. */
const char *findings_solutions(const Words *words, Solutions solutions);

/* "has no solution", or the like; NULL for a puzzle that has just one. */
const char *solutions_fault(Solutions solutions);

/* "B2", "B2 and C4", "B2, C4 and D5"; past `most` names, "and 7 more". */
char *square_list(const Words *words, const LocatedGrid *located, const SquareSet *squares, int most);

/* What goes before item number `index` of `count` in such a list. */
const char *list_joint(int index, int count);

/* Every square that has any fault. */
SquareSet findings_all_squares(const LocatedGrid *located, const Verdict *verdict);
