/* A copy of a workbook with a few changes. Parts that need no change are copied to the byte. */
#pragma once

#include "base/atomic_file.h"
#include "formats/xlsx/patch_edits.h"
#include "formats/xlsx/survey/survey.h"

typedef struct Patch Patch;

/* What to put in a cell: a number above 0, a text, or a formula with the text that it gives. All are copied. */
typedef struct {
    int number;
    const char *text;
    const char *formula;
} CellContent;

/* Borrows the workbook. The copy loses its signature, if it has one. */
Patch *patch_new(const Workbook *workbook, GError **error);
void patch_free(Patch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patch, patch_free)

const Table *patch_table(const Patch *patch);
const Survey *patch_survey(const Patch *patch);

/* Which number format a style has; 0 for the plain one. */
int patch_number_format(const Patch *patch, int style);

/* Sets a cell, which keeps its own style but for `highlight`. */
void patch_set(Patch *patch, const Sheet *sheet, Address address, CellContent content, Highlight highlight);

/* Empties a cell, which keeps its style. */
void patch_empty(Patch *patch, const Sheet *sheet, Address address);

/* The sheet's CellEdits so far, or NULL. */
const GArray *patch_cell_edits(const Patch *patch, const Sheet *sheet);

/* Stores a formula's new result: a number or a text. With neither, it is left to be worked out on opening. */
void patch_set_result(Patch *patch, const Sheet *sheet, Address address, const double *number, const char *text);

/* Asks that all formulas be worked out on opening. False if the workbook is set to calculate only when told to. */
bool patch_ask_for_calculation(Patch *patch);

/* Takes out the marked formulas and rules that an earlier run added. Call it before adding any. */
void patch_withdraw(Patch *patch);

/* The sheet's new rules, to add to. They come before the user's own. */
GArray *patch_rules(Patch *patch, const Sheet *sheet);

/* Adds an empty last sheet with these column widths, for the report. The patch owns it, and has room for only one. */
const Sheet *patch_add_report(Patch *patch, const char *name, const int *widths, int columns, bool is_right_to_left);

/* Gives a sheet's A1 the defined name REPORT_MARKER. */
void patch_mark_report(Patch *patch, const Sheet *sheet);

/* Keeps a sentence for the user, on what the copy lacks or where something went. It is looked up as by MSG(). */
void patch_note(Patch *patch, const char *format, ...) G_GNUC_PRINTF(2, 3);
const GPtrArray *patch_notes(const Patch *patch);

/* Fails if a cell that was set is part of an array formula. */
bool patch_write(Patch *patch, AtomicFile *output, GError **error);
