/* Pairs puzzles and answers by the numbers in their labels, which outrank what the grids hold. */
#pragma once

#include "read/locate/pairing_grid.h"

/* `is_own_format` is whether this program wrote the workbook, so that even a loosely worded label is believed. */
void pair_by_label(const GPtrArray *grids, bool is_own_format);

/* Once all are paired, adds a Remark to `remarks` for puzzles without an answer, and for numbers that are astray. */
void report_labels(const GPtrArray *grids, GArray *remarks);
