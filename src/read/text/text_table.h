/* Tells text that is a table of cells, such as CSV or a pasted range, from text that is read line by line. */
#pragma once

#include "base/text.h"
#include "table/table.h"

/* Sets `table` if the text is one, and otherwise leaves the text to be read. `name` is used for its ending alone. */
bool text_table_read(Text *text, const char *name, Table **table, GError **error);
