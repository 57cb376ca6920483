/* Which columns of a class list hold what: by its header, or by what is in them. name_columns.h finds the names. */
#pragma once

#include "classroom/roster/header.h"
#include "classroom/roster/needs.h"

/* A first name, a prefix and two surnames. */
enum { MOST_NAME_PARTS = 4 };

typedef enum {
    COLUMN_LEVEL,
    COLUMN_EMAIL,
    COLUMN_ID,
    COLUMN_ROLE,
    COLUMN_STATUS,
    COLUMN_ENABLED,
    COLUMN_LANGUAGE,
    COLUMN_FIRST_NEED, /* one for each Need */
    COLUMN_USES = COLUMN_FIRST_NEED + NEEDS
} ColumnUse;

/* Any that is lacking is NO_ROSTER_COLUMN. */
typedef struct {
    int names[MOST_NAME_PARTS]; /* in the order in which they are joined */
    int name_parts;
    int whole_names; /* which stand in where a row has none of the parts */
    int of[COLUMN_USES];
    int other_names, other_levels; /* that may hold those too, and were not read */
    int other_needs[NEEDS];        /* that are headed as a need is, and were not read */
    int other_languages;           /* likewise */
    bool roles_name_pupils;        /* so the roles are those of accounts, and no jobs in class */
} RosterColumns;

/* "Kind" is German for a child. Above kinds of puzzles, or above nothing, it ceases to head the pupils. */
void roster_columns_settle_headings(RosterHeader *header, RosterSpan body);

/* `body` is the rows under the header. The header may be NULL. */
RosterColumns roster_columns_beside_names(const RosterHeader *header, RosterSpan body);

/* Does nothing for NO_ROSTER_COLUMN. */
void roster_columns_add_name(RosterColumns *columns, int column);

/* Once the names are known: makes sure that no column has two uses, and notes those that were passed over. */
void roster_columns_finish(RosterColumns *columns, const RosterHeader *header, RosterSpan body);

bool roster_column_is_used(const RosterColumns *columns, int column);

/* Whether a column has the words of a column of names, or the other way round. */
bool roster_repeats_a_name_column(const RosterColumns *columns, RosterSpan body, int column);

/* The parts of a row's name that are no error values, joined. A new text, or NULL if there are none. */
char *roster_name_in(const RosterRow *row, const RosterColumns *columns);
