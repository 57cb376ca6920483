/* A hint in a copy of the player's workbook. All of it is marked as the program's own, so the next hint replaces it. */
#pragma once

#include "formats/xlsx/patch.h"
#include "report/hint_sentence.h"

/*
 * Highlights the squares of the first Step, and writes `text` beside the grid, clear of each LocatedGrid of `grids`.
 * False if there was no room for the text.
 */
bool hint_annotate(Patch *patch, const Words *words, const GPtrArray *grids, const LocatedGrid *located,
                   const GArray *steps, Reveal reveal, const char *text);
