/* The styles part, boiled down to borders, fill, font colour, bold and locking. */
#pragma once

#include "table/table.h"
#include "xlsx/package.h"

bool styles_read(Package *package, const char *part, Table *table, GError **error);
