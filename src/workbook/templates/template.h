/* Templates: workbooks that make their own puzzles, by shuffling those of a hidden bank with formulas. */
#pragma once

#include "workbook/templates/definition.h"

/* Ended by NULL. */
extern const Template *const templates[];
