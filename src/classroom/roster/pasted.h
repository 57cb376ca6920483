/* A class list in plain text: a name on each line, or a table that was pasted from a sheet or from Markdown. */
#pragma once

#include "table/table.h"

/*
 * A table of one sheet, with a row for each line. With `has_columns`, lines are cut at their separators even where
 * those might be part of a name. `has_joined_columns` tells whether lines with tabs in them were left whole.
 */
Table *roster_pasted_table(const char *text, bool has_columns, bool *has_joined_columns);
