/* Moving a formula to another cell, as filling it there would. */
#pragma once

#include <glib.h>

/* What finds references. It is slow to make, so one serves many formulas. */
typedef GRegex FormulaShifter;

FormulaShifter *formula_shifter_new(void);
void formula_shifter_free(FormulaShifter *shifter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FormulaShifter, formula_shifter_free)

/* A copy of the formula with its relative references moved by so many rows and columns, round the sheet's edges. */
char *formula_shift(const FormulaShifter *shifter, const char *formula, int rows, int columns);
