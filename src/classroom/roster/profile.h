/* What a column holds, by a sample of its cells. */
#pragma once

#include "classroom/roster/row.h"
#include "classroom/roster/vocabulary.h"

typedef struct {
    int filled; /* in the whole column; the rest count in the sample alone */
    int sampled, distinct;
    int asides; /* titles, totals, errors and the like, which say nothing of the column */
    int names, full_names, proper_names, letters, codes;
    int emails, numbers;
    int levels; /* with those that are misspelt */
    int sure_levels, exact_levels, english_levels;
    int pupil_roles, adult_roles;
} ColumnProfile;

ColumnProfile roster_profile(RosterSpan span, int column);

/* Each allows for a few cells of another sort. */
bool profile_is_of_names(const ColumnProfile *profile);
bool profile_is_of_full_names(const ColumnProfile *profile);
bool profile_is_of_proper_names(const ColumnProfile *profile); /* capitalised words that vary */
bool profile_is_of_emails(const ColumnProfile *profile);
bool profile_is_of_roles(const ColumnProfile *profile);

/* Under a heading, even an unknown one, "Hardy" is likelier to be a level than it is in a bare list of names. */
bool profile_is_of_levels(const ColumnProfile *profile, bool has_heading);

/* As a column of classes or of towns is. */
bool profile_is_repetitive(const ColumnProfile *profile);

/* Whether some cell of a column is, as a whole, a word of this kind. */
bool roster_holds_word(RosterSpan body, int column, WordKind kind);

/* Whether in most rows the words of one column are among those of another. */
bool roster_column_is_within(RosterSpan span, int part, int whole);
