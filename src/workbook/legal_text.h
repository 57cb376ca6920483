/* Any text, a user's or a translator's, made fit for a place in a workbook that has rules of its own. */
#pragma once

#include "base/words.h"

/* Excel's limits. It counts the units of UTF-16. */
enum { LONGEST_SHEET_NAME = 31, LONGEST_VALIDATION_TEXT = 255, LONGEST_QUOTED_TEXT = 255 };

/* Excel keeps it for itself, in any case. */
#define RESERVED_SHEET_NAME "history"

static inline int utf16_units(gunichar character) {
    return character > G_MAXUINT16 ? 2 : 1;
}

/* The caller frees each result. First, at most `longest` units, with what XML cannot hold turned into spaces. */
char *legal_text(const char *text, int longest);

/* The same, with an ellipsis where it is cut. */
char *legal_shortened(const char *text, int longest);

/* Without the characters that a sheet's name cannot hold, or cannot have at either end. It may be empty. */
char *legal_sheet_name(const char *text, int longest);

/* As a page's header or footer must spell it, in at most `longest` of the 255 characters that the whole may have. */
char *legal_header_text(const Words *words, const char *text, int longest);

/*
 * For a place that cannot be given a direction. A right-to-left text gets the invisible marks by which it reads so, but
 * still stands at the left and runs on to the right.
 */
char *text_with_direction(const Words *words, const char *text);

/* The same for one that is to stand at the right, on a sheet that is turned. */
char *text_for_turned_sheet(const Words *words, const char *text);
