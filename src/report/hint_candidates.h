/* What each blank square could still be, as lines of text and as JSON. */
#pragma once

#include "report/phrases.h"

#include <jansson.h>

/* A line for each blank square with its options, then warnings; the pool owns them. Adds the same to `record`. */
const char *hint_candidates(Phrases phrases, const Grid *position, json_t *record);
