/* The options that say what a grid is like. */
#pragma once

#include "jobs/common/job.h"
#include "model/symbol_set.h"

/* The shape that ‹kind›, ‹size› and ‹box› name. `usual_size`, if not 0, replaces the kind's own. */
bool grid_options_shape(const Job *job, int usual_size, Shape *shape, GError **error);

/* Leaves `shape` as it is without ‹box›. */
bool grid_options_boxes(const Job *job, Shape *shape, GError **error);

/* `symbols` receives those of ‹symbols›, or NULL. It reads any pictures' files, and warns of poor ones. */
bool grid_options_symbols(Job *job, SymbolSet **symbols, GError **error);

/* Fails unless grids of a shape can be shown in these symbols, which may be NULL. */
bool grid_options_check_symbols(const SymbolSet *symbols, Shape shape, GError **error);

/* Fails unless `size` is one of `sizes`, which ends with 0, and says which sizes there are of `what`. */
bool grid_options_check_size(const char *what, const int *sizes, int size, GError **error);
