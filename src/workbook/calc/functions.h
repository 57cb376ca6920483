/* The functions that the program's own formulas call. IF belongs to the grammar, since it skips a branch. */
#pragma once

#include "workbook/calc/value.h"

/* Calls the function whose name is the first `length` bytes of `name`. The arguments are converted in place. */
CalcValue calc_call(const CalcContext *context, const char *name, size_t length, CalcValue *arguments, int count);
