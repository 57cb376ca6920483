/* The rows of a class list, out of a workbook's sheet, a CSV file or plain text. */
#pragma once

#include "classroom/roster/row.h"
#include "read/source.h"

typedef struct {
    GArray *rows;            /* of RosterRow */
    char *sheet;             /* its name, if it was picked unasked; or NULL */
    GPtrArray *other_sheets; /* the names of those that were then passed over */
    bool has_unread_columns; /* past the last that is read */
    bool has_joined_columns; /* in plain text whose tabs were taken for spaces */
} RosterSource;

/* `sheet_name` may be NULL. `has_columns` says that plain text is a table. Clear `read` after a failure too. */
bool roster_source_read(Source *source, const char *sheet_name, bool has_columns, RosterSource *read, GError **error);

void roster_source_clear(RosterSource *read);
