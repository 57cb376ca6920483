/* Remembers where each puzzle or solution first stood, to tell of one that comes again, even in disguise. */
#pragma once

#include "model/located_grid.h"

#include <jansson.h>

typedef struct FirstPlace FirstPlace;

/*
 * Notes the puzzle of a grid in `places`, a key set, under one of its RepeatKeys. Returns where that stood before, or
 * NULL if this is its first place. `file` is kept, and compared as a pointer: a file that is named twice repeats.
 */
const FirstPlace *repeats_note(GHashTable *places, uint64_t key, const char *file, const LocatedGrid *located);

/* A verdict on a grid of `file`, followed by where its puzzle first stood. The caller frees it. */
char *repeats_sentence(const Words *words, const char *verdict, const FirstPlace *first, const char *file);

/* The same for where its solution first stood. */
char *repeats_solution_sentence(const Words *words, const char *verdict, const FirstPlace *first, const char *file);

/* A place; null for NULL. */
json_t *repeats_record(const FirstPlace *first);
