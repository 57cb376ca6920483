/* The pencil marks of a 9x9 on one line: nine places for each square, with a digit in its own place or a blank. */
#pragma once

#include "read/spelling.h"
#include "read/thresholds.h"

enum { CANDIDATE_LINE_LENGTH = USUAL_SQUARES * USUAL_SIZE };

/* One square's nine places: its digit if it has just one, 0 if it has several or none, or -1 if they are not that. */
int candidate_places_read(const char *places);

/* Reads CANDIDATE_LINE_LENGTH bytes. */
bool candidate_line_read(const char *text, SpeltGrid *spelt);
