/* A Doppelblock's text line: doppelblock:SIZE:ROW CLUES:COLUMN CLUES, and then perhaps :SQUARES. */
#pragma once

#include "engine/core/grid.h"

#include <stddef.h>

/* What may stand for a block in text. */
#define BLOCK_CHARACTERS "#xX"

/* Whether a text begins as such a line does, in any letter case. */
bool doppelblock_line_begins(const char *text);

/* Where the first such line begins in a text; or NULL. */
const char *doppelblock_line_in(const char *text);

/* Its length, up to a space or a quotation mark. */
size_t doppelblock_line_length(const char *line);

/* NULL if the line is sound; otherwise what is wrong with it. */
const char *doppelblock_line_read(const char *line, size_t length, Grid *grid);
