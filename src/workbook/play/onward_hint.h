/*
 * With clues, most games have positions where no square has one option and no value one place: it takes several rounds
 * over rows and columns to get on, which would cost too many formulas. So the sheet keeps the order in which the engine
 * fills the squares, and names the first that is still empty. Further right entries never make that one harder to find.
 */
#pragma once

#include "workbook/play/layout.h"

/*
 * A square that the engine fills sooner has a greater urgency. A given has 0, as has one that it cannot reach. This
 * text has a character for each square, of a grid of up to 8x8.
 */
const char *urgencies_as_text(StringPool *pool, const Grid *givens);

/* An expression for the urgency that an expression for one of those characters stands for. */
const char *urgency_of_character(StringPool *pool, Shape shape, const char *character);

/*
 * An expression for the advice at the step Hints: `on_singles` while there are any. It also sets `is_onward_hint`, so
 * it comes before the grids are coloured. On a sheet without clues it is `on_singles`.
 */
const char *play_write_onward_hint(PlaySheet *play, const char *on_singles);
