/* A class list as teachers keep it or school systems export it: a workbook, a CSV file or a plain list. */
#pragma once

#include "classroom/roster/entry.h"
#include "classroom/roster/source.h"
#include "engine/core/level.h"

typedef struct {
    char *name;
    Level level; /* LEVEL_ANY if the roster gives none */
    char *email; /* or NULL */
    char *id;    /* the school's identifier or user name; or NULL */
} Pupil;

/* What the user has said of a roster. Either may be NULL. */
typedef struct {
    const char *sheet;
    const char *const *name_columns; /* headings or letters, ending with NULL */
} RosterChoices;

/* The pupils, and how they were found. It owns all of it, and says nothing: roster/account.h does. */
typedef struct {
    GArray *pupils;     /* of Pupil; it owns their texts */
    GArray *entries;    /* of RosterEntry: every row of each list, the lists from left to right */
    int row_like_names; /* the number of a row of headings that may be the pupils; or 0 */
    RosterSource source;
    GPtrArray *lists, *layouts; /* the arrays of RosterRow and of RosterSection that the entries point into */
} Roster;

Roster *roster_read(Source *source, const RosterChoices *choices, GError **error);

void roster_free(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_free)
