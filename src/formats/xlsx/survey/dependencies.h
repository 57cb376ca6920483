/* Which cells a workbook's formulas, names, rules and charts refer to, and so which formulas a change outdates. */
#pragma once

#include "formats/xlsx/survey/regions.h"
#include "table/table.h"

enum {
    NO_SHEET = -1,
    SHORT_FORMULA_BYTES = 255, /* the text of a longer one is not kept */
};

/* A formula of a cell, or of several if it is an array formula. */
typedef struct {
    Region cells;
    const char *text;   /* NULL unless it is short, and not an array formula */
    Address written_at; /* the cell that the text is right for: another, if the formula is shared */
} Formula;

typedef struct Dependencies Dependencies;

/* Borrows the table. Add the names, then all else, then finish, then ask. */
Dependencies *dependencies_new(const Table *table);
void dependencies_free(Dependencies *dependencies);

/* The number of the sheet with this name, in any letter case; or NO_SHEET. */
int dependencies_sheet_named(const Dependencies *dependencies, const char *name);

/* A defined name, local to a sheet or to NO_SHEET. Names may use later ones, so they count once all are added. */
void dependencies_add_name(Dependencies *dependencies, int sheet, const char *name, const char *formula);
void dependencies_finish_names(Dependencies *dependencies);

void dependencies_add_table(Dependencies *dependencies, const char *name, Region cells);
void dependencies_add_formula(Dependencies *dependencies, Region cell, const char *text);
void dependencies_add_array(Dependencies *dependencies, Region cells, const char *text);

/* A cell of the shared formula with this number. Its first cell has the text, and says which cells may share it. */
void dependencies_begin_shared(Dependencies *dependencies, Region cell, int number, const char *text, Range group);
void dependencies_add_shared(Dependencies *dependencies, Region cell, int number);

/* A formula that stores no result, such as a rule's or a chart's. It is written for the corner of `cells`. */
void dependencies_add_use(Dependencies *dependencies, Region cells, const char *text);

void dependencies_finish(Dependencies *dependencies);

bool dependencies_refer_to(const Dependencies *dependencies, Region cells);

/* Whether a formula finds its cells only as it runs, by INDIRECT or OFFSET. Programs work those out on opening. */
bool dependencies_have_indirect(const Dependencies *dependencies);

/*
 * Each Formula that depends on an array of Region, however indirectly. This uses the references up, so nothing can be
 * asked afterwards.
 */
GArray *dependencies_take_outdated(Dependencies *dependencies, const GArray *changed);
