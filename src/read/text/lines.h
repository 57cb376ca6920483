/* Puzzles in plain text: one to a line, or a row to a line with any bars and rules around the boxes. */
#pragma once

#include "base/text.h"
#include "read/listener.h"
#include "read/locate/locate.h"

/* Whether the start of a text has a whole puzzle on one of its lines. */
bool lines_hold_puzzle(const char *start);

/* Reads the rest of a text. */
bool lines_read(Text *text, const Overrides *overrides, const Listener *listener, GError **error);
