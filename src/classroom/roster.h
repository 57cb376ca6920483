/* A class list as teachers keep it or school systems export it: a workbook, a CSV file or a plain list. */
#pragma once

#include "classroom/roster/entry.h"
#include "classroom/roster/source.h"
#include "engine/core/level.h"

typedef struct {
    char *name;
    Level level;           /* LEVEL_ANY if the roster gives none */
    char *email;           /* or NULL */
    char *id;              /* the school's identifier or user name; or NULL */
    int needs[NEEDS];      /* as roster/needs.h has them */
    LanguageCode language; /* empty for the class's */
    int row;
} Pupil;

/* The pupils, and how they were found. It owns all of it, and says nothing: roster/account.h does. */
typedef struct {
    GArray *pupils;     /* of Pupil; it owns their texts */
    GArray *entries;    /* of RosterEntry: every row of each list, the lists from left to right */
    int row_like_names; /* the number of a row of headings that may be the pupils; or 0 */
    RosterSource source;
    GPtrArray *lists, *layouts; /* the arrays of RosterRow and of RosterSection that the entries point into */
} Roster;

Roster *roster_read(Source *source, const RosterChoices *choices, GError **error);

/* The same without roster_check_values(). A pupil whose level, need or language is unknown has none. */
Roster *roster_read_unchecked(Source *source, const RosterChoices *choices, GError **error);

void roster_free(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_free)
