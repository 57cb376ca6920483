/* A drawn grid for a terminal. */
#pragma once

#include "sheetdoku.h"

/* Its text, in colour unless the environment asks for none. The caller frees it. */
char *terminal_grid(const SheetdokuGrid *grid);

/*
 * Names of files, sheets and pupils may hold characters that a terminal would obey. All but line ends are spelt out, as
 * JSON does it. The caller frees the result.
 */
char *terminal_harmless(const char *text);
