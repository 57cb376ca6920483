/* The words by which publishers say how hard a puzzle is, in English or a language of the glossary. */
#pragma once

#include "model/printed_label.h"

/* Gives a label the level that a text names first, if it names any. */
void level_words_read(const char *text, PrintedLabel *label);

/* What follows those words, as by in_english(); NULL if the text names no level. The caller frees it. */
char *text_after_level(const char *text);

/* Gives a label the level with the longest of these titles that a plainly typed text holds. Any may be NULL. */
void level_titles_read(const char *text, const char *const titles[LEVEL_COUNT], PrintedLabel *label);
