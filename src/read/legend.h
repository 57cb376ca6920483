/* Tables whose grids hold other symbols than digits: finds the legend that lists them, and turns them into values. */
#pragma once

#include "model/symbol_set.h"
#include "table/table.h"

/* The symbols of the sound legend that a sheet's marker names, which the caller owns; or NULL. */
SymbolSet *legend_read_of_sheet(const Sheet *sheet);

/* Whether a sheet's legend goes on to name colours. */
bool legend_has_colours(const Sheet *sheet);

/* The symbols of the longest sound legend that a marker names, which the caller owns; or NULL. */
SymbolSet *legend_read_marked(const Table *table);

/* Each SymbolSet that a cell like `Symbols: A B C D` lists, longest first. Such a cell may be a mere note. */
GPtrArray *legends_read_unmarked(const Table *table);

/* Maps each symbol to its value, for the functions below. The caller frees it. */
GHashTable *legend_values(const Symbols *symbols);

/* The same, where a symbol may also be typed as its number, unless some symbol has digits of its own. */
GHashTable *legend_values_or_numbers(const Symbols *symbols);

/* Both turn a cell that holds a symbol into its value, and make any other number or letter unreadable. */
void legend_apply_to_cell(GHashTable *values, Cell *cell);
void legend_apply_to_sheet(GHashTable *values, const Sheet *sheet);

/* Whether a sheet with no legend of its own is a play sheet, or has mostly these symbols for values. */
bool legend_suits_sheet(GHashTable *values, const Sheet *sheet);

/* Those that the user named; but the old shapes for the new, if the table has more of them. */
const Symbols *legend_symbols_meant(const Table *table, const Symbols *named);
