/* Builds formulas from named pieces. The pieces belong to a pool, and are freed together with it. */
#pragma once

#include "read/locate/symbols.h"

#include <glib.h>

enum { MAX_FORMULA_LENGTH = 8000 };

typedef GStringChunk Pieces;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pieces, g_string_chunk_free)

Pieces *pieces_new(void);

const char *piece(Pieces *pieces, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Text as a formula writes it, in quotation marks. */
const char *piece_quoted(Pieces *pieces, const char *text);

/* An array constant such as {1,0;0,1}, from numbers row by row. */
const char *piece_array(Pieces *pieces, const int *numbers, int rows, int columns);

/*
 * The value that trimmed text spells in these symbols, from 1 to `size`, or 0. It works on arrays, and takes nothing
 * for a symbol but the symbol: no wildcard, fraction or longer text.
 */
const char *piece_value_of(Pieces *pieces, const char *trimmed, const Symbols *symbols, int size);
