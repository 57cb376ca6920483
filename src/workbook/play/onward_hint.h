/*
 * With clues, most games have positions where no square has one option and no value one place: it takes several rounds
 * over rows and columns to get on, which would cost too many formulas. So the sheet keeps the order in which the engine
 * fills the squares, and names the first that is still empty. Further right entries never make that one harder to find.
 */
#pragma once

#include "workbook/play/layout.h"

/* A square that the engine fills sooner has a greater urgency. A given has 0, as has one that it cannot reach. */
void urgencies_of_squares(const Grid *givens, int urgencies[MAX_PLAIN_SQUARES]);

/*
 * An expression for the advice at the step Hints: `on_singles` while there are any. It also sets `is_onward_hint`, so
 * it comes before the help grid. On a sheet without clues it is `on_singles`.
 */
const char *play_write_onward_hint(PlaySheet *play, const char *on_singles);
