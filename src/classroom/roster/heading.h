/* What a heading says that its column holds. */
#pragma once

#include "classroom/roster/words.h"

typedef struct {
    /* One of the headings; or WORD_PUPIL, WORD_STAFF or WORD_FAMILY for a column about those; or WORD_UNKNOWN. */
    WordKind kind;
    bool is_pupils;   /* it says so, as "Student name" does */
    bool may_be_name; /* as "Child" may */
} Heading;

/* The text may be NULL. */
Heading roster_heading_of(const char *text);

/* Whether names, or their first or last parts, stand under it. Under "Student" there may be numbers instead. */
static inline bool heading_is_of_names(Heading heading) {
    return heading.kind == HEADING_FULL_NAME || heading.kind == HEADING_NAME || heading.kind == HEADING_FIRST_NAME ||
           heading.kind == HEADING_LAST_NAME || heading.kind == WORD_PUPIL;
}

static inline bool heading_is_of_adults(Heading heading) {
    return heading.kind == WORD_STAFF || heading.kind == WORD_FAMILY;
}
