/* The styles part, reduced to borders, fill, font colour, bold and locking. */
#pragma once

#include "formats/zip/package.h"
#include "table/table.h"

/* Appends the part's cell formats to the table's styles. */
bool styles_read(Package *package, const char *part, Table *table, GError **error);
