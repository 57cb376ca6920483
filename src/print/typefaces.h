/* The typefaces of each style. */
#pragma once

#include "book/book.h"

#include <pango/pango.h>

typedef enum { FACE_TEXT, FACE_DISPLAY, FACE_DIGITS, FACES } Face;

/* It has Arabic and Hebrew, and every port has it. */
#define FAMILY_FOR_BOTH_DIRECTIONS "DejaVu Sans"

typedef struct {
    const char *family;
    const char *package; /* Debian's */
} Typeface;

/* Pango's list of families for that use and the options' language, to be freed. The user's font comes first. */
char *typefaces_families(const BookOptions *options, Face face);

/* What to add between lines, in sizes of the type. The Japanese typeface leaves them no room of its own. */
double typefaces_line_gap(const Words *words);

/* The map in which those families are found. It is borrowed. */
PangoFontMap *typefaces_font_map(const BookOptions *options);

/* The style's typeface for that use, if it is not installed; or else NULL. */
const Typeface *typefaces_missing(BookStyle style, Face face);

/* It draws the named sets of pictures. */
extern const Typeface typeface_of_pictures;

/* What ‹font› takes "dyslexic" for. */
extern const Typeface typeface_for_dyslexia;

bool typefaces_have(const Typeface *typeface);
