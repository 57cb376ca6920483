/* A set of symbols as one text, which a workbook stores to get the same set back, with any pictures of the user's. */
#pragma once

#include "model/symbol_set.h"

/* Its name or its list. With the user's own pictures it is ASCII, and longer than a cell holds. To be freed. */
char *symbols_to_stored(const Symbols *symbols);

/* Opens no file. */
SymbolSet *symbol_set_from_stored(const char *text, GError **error);
