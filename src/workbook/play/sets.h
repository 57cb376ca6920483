/*
 * Formulas over sets of values. Excel 2007 has no bit operations, so a set is a product of primes, and 1 if it is
 * empty. GCD gives what sets have in common, in far fewer terms than texts would need. Dividing the full set by one
 * gives its complement, and so unions too: LCM is not used, since LibreOffice rounds on the way to it.
 *
 * Sixteen primes would make too large a number, so beyond nine values a set has two parts, with the same primes.
 */
#pragma once

#include "workbook/play/layout.h"

enum { MOST_SET_PARTS = 2 };

/* An expression for each part, which binds at least as tightly as `*`. */
typedef struct {
    const char *parts[MOST_SET_PARTS];
} ValueSet;

/* Lists the primes, and the texts of sets, in helper cells on which the rest rely. */
void play_write_set_tables(PlaySheet *play);

int set_parts(const PlaySheet *play);
int set_part_of(const PlaySheet *play, int value);
int set_prime_of(const PlaySheet *play, int value);

/* One part of the set of all values. */
int set_full(const PlaySheet *play, int part);

/* The rest give expressions. First, one part of the set of all values but the digit that has this code, if any has. */
const char *set_without_code(const PlaySheet *play, int part, const char *code);

/* Conditions. */
const char *set_is_empty(const PlaySheet *play, ValueSet set);
const char *set_is_single(const PlaySheet *play, ValueSet set);

/* Its symbols, with spaces between. */
const char *set_as_list(const PlaySheet *play, ValueSet set);

/* The same in short lines where they fit a square, so that lists which stand side by side do not run together. */
const char *set_as_narrow_list(const PlaySheet *play, ValueSet set);

/* Its symbols at fixed places, in lines of two, three or four. Words are too long for that, and are only listed. */
const char *set_as_lines(const PlaySheet *play, ValueSet set);

/* The largest type in which those lines fit a square. */
double set_lines_type_size(const PlaySheet *play);
