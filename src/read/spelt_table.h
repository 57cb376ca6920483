/* Locates the grids of a table however they spell their values: by a legend, in letters, or counting from 0. */
#pragma once

#include "read/locate/locate.h"

/*
 * As locate_grids(), after turning the symbols in the table's cells into values. Each SymbolSet that the grids borrow
 * is added to `legends`.
 */
GPtrArray *spelt_table_locate(const Table *table, const Overrides *overrides, GPtrArray *legends, GArray *remarks,
                              GError **error);
