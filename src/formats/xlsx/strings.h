/* Text in cells: the shared strings part, and the rich-text form that inline strings share with it. */
#pragma once

#include "formats/xml/parser.h"
#include "table/table.h"

/* Appends the part's strings, which the table owns, to `strings`. */
bool strings_read(Package *package, const char *part, Table *table, GPtrArray *strings, GError **error);

/* For the start of any element inside a rich string: collects its runs, and leaves out phonetic guides. */
void strings_start(XmlParser *xml, const char *name);

/* Moves the collected text into the table, with `_x000D_` and its like undone. Stops the parse if it is too long. */
const char *strings_take(XmlParser *xml, Table *table);

/* The reverse: text as a cell must store it. */
char *strings_escape(const char *text);
