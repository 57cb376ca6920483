/* Finds the text lines that begin with their kind's name, such as NAME:9:..., which grid_from_line() reads. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether a text begins as such a line does, in any letter case. */
bool named_line_begins(const char *text);

/* Where the first such line begins in a text; or NULL. */
const char *named_line_in(const char *text);

/* Where the word that ends at `end` begins. */
const char *word_before(const char *text, const char *end);

/* A line's length, up to a space, a quotation mark, or a comma that is in none of its lists. */
size_t named_line_length(const char *line);

/* What is wrong with a line, as a clause that follows its place; or NULL. The caller frees it. */
char *named_line_fault(const char *line, size_t length);
