/* Symbols other than digits: the sets that have names, a user's own list, and the legend that tells a reader of them.
 */
#pragma once

#include "base/error.h"
#include "base/words.h"
#include "model/symbols.h"
#include "table/table.h"

/* Owns the texts of its symbols. */
typedef struct {
    Symbols symbols;
    int count; /* 0 for a named set, which has enough for any size */
    GStrv texts;
} SymbolSet;

/* From "letters", "shapes", "colours", or a list such as "C,A,T,S". */
SymbolSet *symbol_set_parse(const char *text, GError **error);

/* From the longest legend in a table; NULL if it has none. */
SymbolSet *symbol_set_from_legend(const Table *table);

void symbol_set_free(SymbolSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SymbolSet, symbol_set_free)

/* Turns each cell that holds a symbol into its value, and makes any other number unreadable. */
void symbols_translate(const Symbols *symbols, const Table *table);

/* "Symbols: A B C D", with the names of colours in brackets after it. */
char *symbols_legend(const Words *words, const Symbols *symbols, int count);
