/* The arithmetic behind an area's total, from the numbers that are printed in the grid. */
#pragma once

#include "report/phrases.h"

/* Each is a number, or a sum with its result: "10 + (10 − 3) = 17". */
typedef struct {
    const char *of_base, *of_cages, *left_over;
    const char *note; /* sentences on the cages whose totals come from their options; or NULL */
} AreaFigures;

/* The step's pattern lies outside its area. */
bool area_pattern_sticks_out(const Grid *givens, const Step *step);

AreaFigures area_figures_plain(Phrases phrases, const Step *step);

/* For the position in which the step is taken. */
AreaFigures area_figures_worked(Phrases phrases, const Step *step, const Grid *position, const StruckOut *struck);
