/* A pattern of givens, drawn with 1 to show and 0 to hide, in a workbook, CSV or text. */
#pragma once

#include "read/source.h"

/* `size` receives the number of its rows. */
bool pattern_read(Source *source, SquareSet *pattern, int *size, GError **error);
