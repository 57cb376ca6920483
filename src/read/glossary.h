/*
 * The words of labels, titles and headings in Arabic, Chinese, Dutch, French, German, Italian, Japanese, Portuguese and
 * Spanish. They are put into English, so that each reader has one vocabulary, whatever the job's own language is.
 */
#pragma once

#include <stdbool.h>

/*
 * A text in small letters, without accents and plainly typed, with English for the words that are known: "Lösung Nr. 3"
 * gives "answer nr. 3", and "第３题" gives "no 3 sudoku". Other signs and scripts give question marks. To be freed.
 */
char *in_english(const char *text);

/* Whether a word of such a text is one like "of" or "to". They are too short to be told from a grid's letters. */
bool is_linking_word(const char *word);
