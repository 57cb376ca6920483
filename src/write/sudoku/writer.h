/* How Sudoku is written. */
#pragma once

#include "write/writers.h"

extern const Writer sudoku_writer;

/* live_rules.c */
void sudoku_add_rules(const LiveGrid *live, GArray *rules);
const char *sudoku_is_solved(const LiveGrid *live, Pieces *pieces);

/* sentences.c */
const char *sudoku_explain(Words words, const Step *step);
