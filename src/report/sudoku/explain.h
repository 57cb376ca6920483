/* Why each Sudoku step holds, in words that a beginner can follow. */
#pragma once

#include "report/phrases.h"

const char *sudoku_explain(Phrases phrases, const Step *step);
