/* The rows of a class list, out of a workbook's sheet, a CSV file or plain text. */
#pragma once

#include "classroom/roster_row.h"
#include "read/source.h"

/* Fills `rows`, of RosterRow. `sheet_name` may be NULL; then `notes` gets a sentence for each sheet passed over. */
bool roster_source_read(Source *source, const char *sheet_name, GArray *rows, GPtrArray *notes, GError **error);
