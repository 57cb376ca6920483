/* Symbols that are printed as pictures: those of the named sets, which a font draws, and the user's own. */
#pragma once

#include "base/words.h"
#include "model/symbols.h"

#include <glib.h>

/* Both are by value. */
struct SymbolPictures {
    const char *names[MAX_SIZE + 1]; /* in English, of a named set's pictures */
    GBytes *files[MAX_SIZE + 1];     /* the user's own, as PNG; or all NULL */
};

/* Each has one emoji for a picture. Its first four, and its first six, differ most in their outlines. */
#define PICTURES_OF_ANIMALS "🐱,🐠,🐘,🦋,🐌,🦆,🐍,🐧,🐙"
#define PICTURES_OF_FRUIT "🍎,🍌,🍇,🍐,🍉,🍒,🍍,🍓,🍋"
#define PICTURES_OF_VEHICLES "🚗,⛵,🚂,🚲,✈,🚀,🚌,🚁,🚜"

/* The English name of the picture that a character stands for; or NULL. */
const char *picture_name_of(gunichar character);

static inline bool symbols_are_own_pictures(const Symbols *symbols) {
    return symbols->pictures && symbols->pictures->files[1];
}

/* A named set's picture may be typed as its English name too. NULL for any other symbol. */
static inline const char *symbols_picture_name(const Symbols *symbols, int value) {
    return symbols->pictures ? symbols->pictures->names[value] : NULL;
}

/* What a sentence calls a value: "cat" for a picture, and its text for any other symbol. It is borrowed. */
const char *symbols_word(const Words *words, const Symbols *symbols, int value);

/* The lowest format of a workbook that holds these symbols, which may be NULL. */
int symbols_format(const Symbols *symbols);
