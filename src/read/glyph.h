/* What is written in one square, before it is known which value that stands for. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A digit, a capital, any other character, a number of two digits, or GLYPH_BLANK: a gap, or a word for one. */
typedef gunichar Glyph;

enum { GLYPH_BLANK = 0x10ffff /* no character */, GLYPH_ZERO = '0', GLYPH_X = 'X' };

Glyph glyph_of_character(gunichar character);

/* From 0 to 99. */
Glyph glyph_of_number(int number);

/* Reads a word that is one square, such as `7`, `12`, `07`, `7.0`, `..`, `-1` or `null`. False for any other. */
bool glyph_of_word(const char *word, size_t length, Glyph *glyph);

/* The usual value: 0 for a blank or a zero, a number's own, 10 to 16 for A to G; or -1. */
int glyph_value(Glyph glyph);

/* Whether it usually stands for a blank, as `.` and `x` do. A zero does not count. */
bool glyph_is_blank(Glyph glyph);

/* Whether it is a number above 0. */
bool glyph_is_number(Glyph glyph);
