/* The sentences of Sudoku. */
#pragma once

#include "report/wording.h"

extern const KindWording sudoku_wording;
