/* A pupil's copy of the workbook that a whole class shares: whose name is picked in it, and which puzzles that gives.
 */
#pragma once

#include "base/error.h"
#include "engine/core/grid.h"
#include "table/table.h"

typedef struct {
    Sheet *sheet;
    Address board;  /* its corner */
    int number;     /* among a pupil's puzzles, from 1 */
    bool is_picked; /* the picked pupil plays on it */
    Grid givens;    /* theirs; or else those of some pupil who plays on it */
} ClassSheet;

/* Borrows from the table. */
typedef struct {
    const Sheet *sheet; /* that has the list */
    Address table;      /* the cell above the first entry */
    Address picker;
    const char *picked; /* what stands there; NULL for nothing */
    const char *name;   /* of the pupil; NULL unless that is in the list */
    const char *code;   /* likewise; the pupil's own part */
    GArray *sheets;     /* of ClassSheet: all that are still there, once a name of the list is picked */
} ClassCopy;

/*
 * False if the table is no such workbook. Otherwise it puts the picked pupil's givens in place of the formulas that
 * show them, whose stored results may be stale or missing. Their sheets then read as those of any pupil's workbook.
 */
bool class_copy_read(ClassCopy *copy, const Table *table);

void class_copy_clear(ClassCopy *copy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassCopy, class_copy_clear)

static inline const ClassSheet *class_copy_sheet(const ClassCopy *copy, guint index) {
    return &g_array_index(copy->sheets, ClassSheet, index);
}

/* The code of the pupil at this place in the list, which counts from 0; NULL past its end. */
const char *class_copy_listed_code(const ClassCopy *copy, int place);

/*
 * For a reader of puzzles, which would take the list for so many: leaves such a workbook with the picked pupil's sheets
 * alone, and fails if there is no such pupil. Any other table stays as it is.
 */
bool class_copy_keep_picked(const Table *table, GError **error);
