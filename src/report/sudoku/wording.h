/* How Sudoku is written. */
#pragma once

#include "report/wording.h"

extern const KindWording sudoku_wording;

/* sentences.c */
const char *sudoku_explain(Phrases phrases, const Step *step);
