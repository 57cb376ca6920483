/* Parts of formulas that are easy to get wrong. Each result belongs to the pool. */
#pragma once

#include "base/string_pool.h"
#include "model/symbols.h"

/* Spreadsheet programs take 8192 characters. This leaves room for what goes round a condition. */
enum { MAX_FORMULA_LENGTH = 8000 };

/* Text as a formula writes it, in quotation marks. A long one is in pieces, joined by `&`. */
const char *formula_quoted(StringPool *pool, const char *text);

/* An array constant such as {1,0;0,1}, from numbers row by row. */
const char *formula_array(StringPool *pool, const int *numbers, int rows, int columns);

/*
 * The value that trimmed text spells in these symbols, from 1 to `size`, or 0. It works on arrays, and takes nothing
 * for a symbol but the symbol: no wildcard, fraction or longer text.
 */
const char *formula_value_of(StringPool *pool, const char *trimmed, const Symbols *symbols, int size);
