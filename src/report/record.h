/* Results as JSON objects, with the fields that docs/commands.md lists. They are the same in any language. */
#pragma once

#include "batch/analysis.h"
#include "engine/core/verdict.h"
#include "model/located_grid.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* `kind` and `size`; and, if `located` is not NULL, where it was read. The caller owns the record. */
json_t *record_new(Shape shape, const char *file, const LocatedGrid *located);

/* A NULL text or grid gives null. A text need not be UTF-8, as a file's name may not be. */
void record_set_text(json_t *record, const char *key, const char *text);
void record_set_grid(json_t *record, const char *key, const Grid *grid);
void record_set_squares(json_t *record, const char *key, const LocatedGrid *located, const SquareSet *squares);

/* The fields of each job. */
void record_add_analysis(json_t *record, const Analysis *analysis);
void record_add_location(json_t *record, const LocatedGrid *located);
void record_add_verdict(json_t *record, const LocatedGrid *located, const Verdict *verdict);

/* What a program that plays the puzzle needs after each move: `status`, `conflicts`, `mistakes` and `cells_prefix`. */
void record_add_standing(json_t *record, const LocatedGrid *located, const Verdict *verdict);
