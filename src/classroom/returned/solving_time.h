/* How long a puzzle took, by the timer on its sheet. */
#pragma once

#include "table/table.h"

/* In seconds; 0 unless it was started and stopped, in that order and within a day. */
int solving_time_read(const Table *table, const Sheet *sheet);
