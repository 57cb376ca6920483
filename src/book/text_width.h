/* How wide a text will be, for a plan that is made without fonts. */
#pragma once

#include <glib.h>

/* In sizes of the type. With this for the usual width, a Chinese or Japanese character counts as two. */
#define DIGIT_WIDTH 0.5

/* In sizes of the type. A Chinese or Japanese character takes a whole one, and any other `usual`. */
static inline double character_width(gunichar character, double usual) {
    return g_unichar_iswide(character) ? 1 : usual;
}

/* How many characters of the usual width would be as wide as the text. */
double text_width_in_characters(const char *text, double usual);
