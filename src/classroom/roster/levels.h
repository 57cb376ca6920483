/* A pupil's level as a teacher types it: in any known language, or with a slip of the finger. */
#pragma once

#include "engine/core/level.h"

#include <stdbool.h>

typedef struct {
    Level level;      /* LEVEL_ANY if it is not even near to one */
    bool is_misspelt; /* so it is only near */
    bool is_english;
    bool may_be_name; /* as "Hardy" and "Leicht" may */
} TypedLevel;

/* In both, the text may be NULL. */
TypedLevel roster_typed_level(const char *text);

/* LEVEL_ANY unless the text is a level that a pupil can be given, rightly spelt. */
Level roster_level_of(const char *text);

static inline bool roster_is_level(const char *text) {
    return roster_level_of(text) != LEVEL_ANY;
}
