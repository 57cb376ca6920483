/* A drawn grid for a terminal. */
#pragma once

#include "sheetdoku.h"

/* Its text, in colour unless the environment asks for none. The caller frees it. */
char *terminal_grid(const SheetdokuGrid *grid);
