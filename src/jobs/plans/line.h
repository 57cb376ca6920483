/* One row of a plan's sheet, for the readers of chapters and of settings. */
#pragma once

#include "jobs/plans/plan_file.h"
#include "table/table.h"

typedef struct {
    PlanFile *plan;
    const Table *table;
    const Sheet *sheet;
    const char *sheet_name; /* the plan's own copy */
    int row;
    GArray *cells; /* of PlanCell: those that show anything, as they show it */
    const Cell *next;
} PlanLine;

/* It stands before the sheet's first row. */
PlanLine plan_line_begin(PlanFile *plan, const Table *table, const Sheet *sheet);
void plan_line_clear(PlanLine *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlanLine, plan_line_clear)

/* Moves to the next row that shows anything. False past the last. */
bool plan_line_next(PlanLine *line);

static inline PlanCell plan_line_cell(const PlanLine *line, guint index) {
    return g_array_index(line->cells, PlanCell, index);
}

/* What a column, which may be NO_COLUMN, says for an option. Cells that are merged downwards say it in each row. */
PlanCell plan_line_value(const PlanLine *line, int column, OptionId option);

/* Says that the row is left out, and why. `format` has been looked up, and takes the text that the row begins with. */
void plan_line_leave_out(const PlanLine *line, const char *format);
