/* Which rows of a class list are headers. */
#pragma once

#include "classroom/roster/heading.h"
#include "classroom/roster/row.h"

typedef struct {
    const RosterRow *row;
    Heading headings[ROSTER_COLUMNS];
    int filled, known;
} RosterHeader;

/* Reads the row at an index as headings, whether or not it is a header. */
void roster_header_read(RosterSpan span, guint index, RosterHeader *header);

/* The index of the first header that has a heading of names or of user names; or the number of rows. */
guint roster_find_header(RosterSpan span);

/* The index of the first header past the one at `index` that has other columns; or the number of rows. */
guint roster_find_next_header(RosterSpan span, guint index);

/* Where roster_find_header() finds none: a header at the top whose heading of names is not known. */
guint roster_find_header_without_names(RosterSpan span);

/* Whether a row is the header over again, as on each page of a report, or is a heading that stands alone. */
bool roster_repeats_header(const RosterRow *row, const RosterRow *header);

/* Whether a row is the header of a table of staff or parents. */
bool roster_is_header_of_adults(const RosterRow *row);
