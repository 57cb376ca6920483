/* The styles part, boiled down to borders, fill, font colour, bold and locking. */
#pragma once

#include "formats/zip/package.h"
#include "table/table.h"

bool styles_read(Package *package, const char *part, Table *table, GError **error);
