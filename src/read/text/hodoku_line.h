/*
 * A line of HoDoKu's library, `:technique:digits:squares:struck candidates:...`, or its squares alone. A `+` stands
 * before each digit that was placed and not given.
 */
#pragma once

#include "read/spelling.h"
#include "read/text/line_type.h"

#include <stddef.h>

/* Whether a text has the form of one, sound or not. */
bool hodoku_line_is(const char *text, size_t length);

/* As line_read_spelt() and line_fault(). */
LineType hodoku_line_read(const char *text, size_t length, SpeltGrid *spelt);
char *hodoku_line_fault(const char *place, const char *text, size_t length);
