/* Puzzles in plain text: one to a line, or a row to a line with any bars and rules around the boxes. */
#pragma once

#include "read/listener.h"
#include "read/text.h"

/* Whether the start of a text has a whole puzzle on one of its lines. */
bool lines_hold_puzzle(const char *start);

/* Reads the rest of a text. `boxes`, if its size is not 0, is the shape for grids of that size. */
bool lines_read(Text *text, Shape boxes, const Listener *listener, GError **error);
