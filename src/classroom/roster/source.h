/* The rows of a class list, out of a workbook's sheet, a CSV file or plain text. */
#pragma once

#include "classroom/roster/row.h"
#include "read/source.h"

/* What the user has said of a roster. */
typedef struct {
    const char *sheet;               /* or NULL */
    const char *const *name_columns; /* headings or letters, ending with NULL; or NULL */
    bool takes_all_rows;             /* under the header, and the cells of a table as they stand */

    /* Whether the user's own words add the language of this code. May be NULL. */
    bool (*adds_language)(const char *code, void *data);
    void *data;
} RosterChoices;

typedef struct {
    GArray *rows;            /* of RosterRow */
    char *sheet;             /* its name; NULL for plain text */
    GPtrArray *other_sheets; /* the names of those that were passed over unasked */
    bool has_unread_columns; /* past the last that is read */
    bool has_joined_columns; /* in plain text whose tabs were taken for spaces */
} RosterSource;

/* Chosen columns say that plain text is a table. Clear `read` after a failure too. */
bool roster_source_read(Source *source, const RosterChoices *choices, RosterSource *read, GError **error);

void roster_source_clear(RosterSource *read);
