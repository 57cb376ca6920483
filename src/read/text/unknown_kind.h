/* Lines that begin as NAME:SIZE: with the name of no kind. Their squares could pass for a classic puzzle's. */
#pragma once

#include <stdbool.h>

/* Whether a text has such a line. */
bool has_unknown_kind(const char *text);

/* The sentence on why such a text, at this place, was not read. The caller frees it. */
char *unknown_kind_fault(const char *place, const char *text);
