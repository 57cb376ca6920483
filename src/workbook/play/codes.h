/*
 * Formulas over codes. A code is a value as one character, whatever its symbol, so a text of codes is a set of values.
 * Such texts give repeats with FIND, SUBSTITUTE and LEN, which every program treats alike;
 * COUNTIF on what was typed would not. Here `code` and `codes` are expressions, and so is each result.
 */
#pragma once

#include "workbook/play/layout.h"

/* The code of a known value, and of one that an expression gives. */
const char *code_of_value(const PlaySheet *play, int value);
const char *code_of_expression(const PlaySheet *play, const char *value);

/* Not an expression, but the codes themselves, in order. */
const char *codes_of_all_values(const PlaySheet *play);

/* The value that has a code; an error for any other character. */
const char *code_as_value(const PlaySheet *play, const char *code);

/* The condition that a text of codes has this value's. */
const char *codes_hold(const PlaySheet *play, const char *codes, int value);

/* How often a code stands in a text of codes. It is a difference, without brackets. */
const char *codes_count(const PlaySheet *play, const char *codes, const char *code);
