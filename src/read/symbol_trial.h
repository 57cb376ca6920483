/* Symbols that a table only may use, from a note or from its letters, are tried: do they make puzzles? */
#pragma once

#include "model/located_grid.h"
#include "model/symbol_set.h"
#include "read/overrides.h"
#include "table/table.h"

/* The letters that stand alone in cells, if they could spell a puzzle: A to P, or those of a word. Or NULL. */
SymbolSet *symbol_trial_letters(const Table *table);

/*
 * Returns each LocatedGrid that is spelt in these symbols, and leaves the table as it was. `is_guess` asks for more
 * proof, as no legend names them.
 */
GPtrArray *symbol_trial_run(const Table *table, const Overrides *overrides, const SymbolSet *set, bool is_guess);
