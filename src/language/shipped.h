/* The tables that po/embed makes of the catalogues, and that are built into the library. That script describes them. */
#pragma once

#include <stdbool.h>

/* A language's table as text, or that of the sentences for ENGLISH. NULL if there is none. The caller frees it. */
char *shipped_table(const char *language);

/*
 * Cuts a table's next line into `count` cells in place, and moves `rest` past it. Cells that are empty or absent are
 * NULL. False at the table's end.
 */
bool shipped_next_row(char **rest, char **cells, int count);
