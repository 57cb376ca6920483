/* A class list as sections: runs of rows that have the same columns. */
#pragma once

#include "base/error.h"
#include "classroom/roster/columns.h"

typedef struct {
    RosterSpan above;        /* the rows above the header of a list's first section */
    const RosterRow *header; /* or NULL */
    RosterSpan body;
    RosterColumns columns;
} RosterSection;

/*
 * An array of RosterSection, which between them have all the rows of a list. `chosen` has the headings or letters of
 * the columns of names and ends with NULL; or it is NULL.
 */
GArray *roster_layout(RosterSpan list, const char *const *chosen, GError **error);
