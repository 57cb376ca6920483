/* Tables whose grids hold other symbols than digits: finds the legend that lists them, and turns them into values. */
#pragma once

#include "model/symbol_set.h"
#include "table/table.h"

/* The symbols of a table's longest legend, which the caller owns; NULL if it has none, or that one is not sound. */
SymbolSet *legend_read(const Table *table);

/* Turns each cell that holds a symbol into its value, and makes any other number or letter unreadable. */
void legend_apply(const Symbols *symbols, const Table *table);
