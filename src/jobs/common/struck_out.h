/* The option ‹struck›: what a player has ruled out. */
#pragma once

#include "engine/core/step.h"
#include "jobs/common/job.h"
#include "model/located_grid.h"

/* Reads it in the grid's own names for squares and values. Without the option, nothing is struck out. */
bool struck_out_read(const Job *job, const LocatedGrid *located, StruckOut *struck, GError **error);
