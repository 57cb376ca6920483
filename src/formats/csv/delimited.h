/* CSV and TSV as a table of one nameless sheet. Every field stays text. */
#pragma once

#include "base/text.h"
#include "table/table.h"

/* DOS wrote it after the last line of a file. */
#define END_OF_FILE_MARK "\x1a"

/* The comma, semicolon or tab that separates most fields in the start of a text; 0 if none does. */
char delimited_separator(const char *start);

/* The separator that Excel's first line, such as `sep=;`, names; or 0. Empties it, so rows keep their numbers. */
char delimited_take_named_separator(GString *start);

/* Reads the rest of a text. */
Table *delimited_read(Text *text, char separator, GError **error);
