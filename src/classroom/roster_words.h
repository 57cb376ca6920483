/* The words that mean something in a class list. They are known in English only, and in any letter case. */
#pragma once

#include "engine/core/level.h"

#include <stdbool.h>

/* What a heading says that its column holds. */
typedef enum {
    ROSTER_HEADING_UNKNOWN,
    ROSTER_HEADING_NAME,
    ROSTER_HEADING_PERSON, /* such as "Student", which may stand above names or above numbers */
    ROSTER_HEADING_FIRST_NAME,
    ROSTER_HEADING_LAST_NAME,
    ROSTER_HEADING_LEVEL,
    ROSTER_HEADINGS
} RosterHeading;

/* Spaces and punctuation do not count: "Child's name" is "childsname". */
RosterHeading roster_heading_of(const char *text);

/* Whether a heading, such as "Child", is a surname too. */
bool roster_heading_may_be_surname(const char *text);

/* Whether a text is marked as a title is, or has a word such as "class" or "year". */
bool roster_reads_like_title(const char *text);

/* LEVEL_ANY unless the text, which may be NULL, is a level that a pupil can be given. */
Level roster_level_of(const char *text);

static inline bool roster_is_level(const char *text) {
    return roster_level_of(text) != LEVEL_ANY;
}
