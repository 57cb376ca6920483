/* The totals from which find_area_total() works. */
#pragma once

#include "engine/latin/cages/areas.h"
#include "engine/latin/logic/pencil_grid.h"

/* As totals_init(). A cage's total is also known where all the fillings that it has left agree. */
void totals_find(const PencilGrid *grid, Measure measure, Totals *totals);
