/* A pupil's language as a teacher types it or a school exports it, and the column that holds it. */
#pragma once

#include "classroom/roster/needs.h"

enum { LONGEST_LANGUAGE_CODE = 3 };

/* Returned by value, so that it needs no owner. Empty for none. */
typedef struct {
    char text[LONGEST_LANGUAGE_CODE + 1];
} LanguageCode;

/* Of a code, or of a language's name in any known language. There may be no words for it. The text may be NULL. */
LanguageCode roster_language_of(const char *text);

/* Whether a column holds languages. The heading may be NULL. */
NeedColumn roster_language_column(const char *heading, RosterSpan body, int column);
