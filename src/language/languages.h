/* The languages that have a catalogue, and the ways in which people name one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define ENGLISH "en"

typedef struct {
    const char *code;
    const char *name; /* in English, and in the catalogue with the context "language" */
    const char *own_name;
} Language;

/* English is the first. NULL past the last, or for another code. */
const Language *language_at(size_t index);
const Language *language_with_code(const char *code);

/*
 * The code, in lower case, of "DE", "pt_BR.UTF-8", "German" or "Deutsch". A code need not have a catalogue. NULL for
 * any other text. The caller frees it.
 */
char *language_code_of(const char *text);

/* The first of the user's locale that has a catalogue, or else English. */
const Language *language_of_locale(void);

bool language_is_right_to_left(const char *code);
