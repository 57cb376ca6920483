/* Which columns of a class list hold names and levels: by its header or, without one, by what is in them. */
#pragma once

#include "base/error.h"
#include "classroom/roster_row.h"

enum { NO_ROSTER_COLUMN = -1 };

/* Any of them may be NO_ROSTER_COLUMN, but not both of the first two. */
typedef struct {
    int name; /* the whole name, or the first where a surname stands apart */
    int surname;
    int level;
} RosterColumns;

/* The index of the header among rows, and the columns that it names; or the number of rows, if there is none. */
guint roster_find_header(const GArray *rows, RosterColumns *columns);

/* Levels under a heading of the teacher's own, from row `first` on; or NO_ROSTER_COLUMN. */
int roster_find_level_column(const GArray *rows, guint first);

/* For a list without a header: whether a row above the names is a title. The last row never is. */
bool roster_row_is_title(const GArray *rows, guint index);

/* For a list without a header, whose pupils begin at row `first`. */
bool roster_guess_columns(const GArray *rows, guint first, RosterColumns *columns, GError **error);
