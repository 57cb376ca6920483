/* A text as words to look up in the vocabularies, whatever its letter case, accents, punctuation or width. */
#pragma once

#include "classroom/roster/vocabulary.h"

#include <glib.h>
#include <stdbool.h>

enum { LONGEST_NAME = 200 /* characters */ };

/* Its runs of letters and digits, as the vocabularies spell them. What lies past the longest name is not looked at. */
GStrv roster_words_of(const char *text);

/* The same, run together. */
char *roster_key_of(const char *text);

/* The same in order of the alphabet, so that "Okafor, Ada" is "Ada Okafor"; or the text, if it has no words. */
char *roster_sorted_words_of(const char *text);

/* A new text, without a note in brackets, of any width, and what follows that. */
char *roster_before_brackets(const char *text);

/* The key of that part of a heading. */
char *roster_heading_key(const char *heading);

/* `list` is spelt as the vocabularies are, and the word is not empty. */
bool roster_word_is_listed(const char *word, const char *list);

bool roster_word_is(const char *word, WordKind kind);
int roster_words_count(char *const *words, WordKind kind);
bool roster_begins_with(const char *text, WordKind kind);

/* Whether a whole text, which may be NULL, is of a kind that is listed run together. */
bool roster_text_is(const char *text, WordKind kind);

bool roster_has_letter(const char *text);
bool roster_has_digit(const char *text);
bool roster_begins_in_lower_case(const char *text);

/* Whether a text, which may be NULL, is one e-mail address. */
bool roster_is_email(const char *text);
