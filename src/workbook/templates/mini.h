/* Mini Sudoku, 6x6 or 4x4, where candidates can be struck out and hints say which. */
#pragma once

#include "workbook/templates/definition.h"

extern const Template mini_template;
