/* Reads an OpenDocument spreadsheet into a table. */
#pragma once

#include "formats/zip/package.h"
#include "table/table.h"

/* Whether an archive is an OpenDocument file of any kind. */
bool ods_is_in(const Package *package);

Table *ods_read(Package *package, GError **error);
