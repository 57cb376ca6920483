/*
 * Works out the formulas that this program writes, so that each can be stored with its true result: Protected View
 * and previewers never calculate, and LibreOffice does not on opening. It knows only what those formulas use, and
 * no arrays. Tests compare its results with LibreOffice's and Gnumeric's.
 */
#pragma once

#include "workbook/calc/value.h"

/* `formula` has no `=`. The result is never a range, and is an error for whatever is not understood. */
CalcValue calc_formula(const CalcContext *context, const char *formula);
