/* What the keyboards of other scripts give for digits, letters, spaces and punctuation, as a Latin one would. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* ASCII for any script's digit or space, a full-width form, or an Arabic or Japanese stop. Any other stays. */
gunichar plain_character(gunichar character);

/* Whether it shows nothing and means nothing in a puzzle, as a mark of direction does. */
bool is_invisible(gunichar character);

/* The one plain character that a text has beside spaces and what is invisible; or 0. */
gunichar lone_character(const char *text);

/* With plain characters, and without the invisible ones. The caller frees it. */
char *plain_typing(const char *text);
