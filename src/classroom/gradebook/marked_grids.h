/* The gradebook's sheets for each pupil: their grids as they came back, with the faults coloured. */
#pragma once

#include "classroom/marks/term.h"
#include "workbook/writer.h"

/* Where one week's grids are shown. Each has one for every task, which is all zeros if its pupil sent no file. */
typedef struct {
    Placement *boards;
    const char **links; /* to a board's label, as a hyperlink spells it */
} ShownGrids;

typedef struct {
    ShownGrids *weeks;
    guint count;
    StringPool *texts;
} MarkedGrids;

/* A pupil's weeks share a sheet, until a grid needs columns of other widths. No printed page splits a grid. */
void marked_grids_write(MarkedGrids *grids, WorkbookWriter *writer, const Term *term);
void marked_grids_clear(MarkedGrids *grids);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarkedGrids, marked_grids_clear)
