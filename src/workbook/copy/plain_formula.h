/*
 * The few of a user's formulas that calc/ is sure to work out as a spreadsheet would: short ones of cells, arithmetic,
 * comparisons and IF, and COUNT or SUM of a small range. Its other functions serve only the program's own formulas.
 */
#pragma once

#include "formats/xlsx/survey/dependencies.h"

typedef struct PlainFormulas PlainFormulas;

PlainFormulas *plain_formulas_new(void);
void plain_formulas_free(PlainFormulas *plain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainFormulas, plain_formulas_free)

/* The formula's text as calc_formula() takes it, for the caller to free; or NULL if it is not one of those. */
char *plain_formula_text(const PlainFormulas *plain, const Formula *formula);
