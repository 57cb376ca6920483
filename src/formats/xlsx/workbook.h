/* Reads a whole workbook into a table. */
#pragma once

#include "formats/xlsx/relations.h"
#include "table/table.h"

/* Owns all but the input. The package stays open so that a copy can be patched. */
typedef struct {
    Package *package;
    char *part;           /* the name of the part that lists the sheets */
    Relations *relations; /* of that part */
    Table *table;
} Workbook;

/* Borrows `input`, which must be able to seek. */
Workbook *workbook_read(Input *input, GError **error);

/* The same for an archive that is open already, which it takes. */
Workbook *workbook_from_package(Package *package, GError **error);

void workbook_release(Workbook *workbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workbook, workbook_release)
