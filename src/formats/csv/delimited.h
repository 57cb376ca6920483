/* CSV and TSV as a table of one nameless sheet. Every field stays text. */
#pragma once

#include "base/text.h"
#include "table/table.h"

/* The comma, semicolon or tab that separates most fields in the start of a text; 0 if none does. */
char delimited_separator(const char *start);

/* Reads the rest of a text. */
Table *delimited_read(Text *text, char separator, GError **error);
