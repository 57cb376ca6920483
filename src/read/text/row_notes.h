/* What stands on a row's line beside its squares. */
#pragma once

#include <stddef.h>

/* The line without a comment after its squares, markup around them, or arrows between grids. The caller frees it. */
char *row_without_notes(const char *line);

/* Where a note such as `ED=7.2` or `24 clues` may begin: at the last wide gap before a word. 0 if there is none. */
size_t row_note_start(const char *line);
