/* A sheet or a range of a table, as the user names it in an option. */
#pragma once

#include "base/error.h"
#include "table/table.h"

typedef struct {
    const char *option; /* the name of the one that gave it */
    const Sheet *sheet; /* NULL until that is known */
    Range range;
} UserRange;

/* The sheet of ‹sheet›. With no name it is NULL, for all of them. */
bool user_sheet_find(const Table *table, const char *name, const Sheet **sheet, GError **error);

/* Keeps the sheet that `user` has, unless the text names one. */
bool user_range_parse(const Table *table, const char *text, UserRange *user, GError **error);
