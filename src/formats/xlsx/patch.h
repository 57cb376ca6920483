/* A copy of a workbook with a few changes. Parts that need no change are copied to the byte. */
#pragma once

#include "base/atomic_file.h"
#include "formats/xlsx/workbook.h"
#include "table/highlight.h"

typedef struct Patch Patch;

/* What to put in a cell: a number above 0, a text, or a formula with the text that it gives. All are copied. */
typedef struct {
    int number;
    const char *text;
    const char *formula;
} CellContent;

/* Borrows the workbook. */
Patch *patch_new(const Workbook *workbook, GError **error);
void patch_free(Patch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patch, patch_free)

/* Sets a cell, which keeps its own style but for `highlight`. */
void patch_set(Patch *patch, const Sheet *sheet, Address address, CellContent content, Highlight highlight);

/* Takes out the marked formulas and rules that an earlier run added. Call it before adding any. */
void patch_withdraw(Patch *patch);

/* The sheet's new rules, to add to. They come before the user's own. */
GArray *patch_rules(Patch *patch, const Sheet *sheet);

/*
 * Starts a last sheet of text with these column widths, or empties `old` for it. Then add its rows in order.
 * The sheet's A1 gets the defined name REPORT_MARKER.
 */
void patch_begin_report(Patch *patch, const char *name, const Sheet *old, const int *widths, int columns);
void patch_report_row(Patch *patch, const char *const *texts, int count, Highlight highlight);

bool patch_write(Patch *patch, AtomicFile *output, GError **error);
