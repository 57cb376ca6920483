/* What a text's script asks of its setting: which way it runs, where it breaks, and whether it can be slanted. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"

/* Unseen, but taken for a letter that runs from the right. */
#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f" /* U+200F */

/*
 * On pages that run from the right, so does any text with such a letter, since a sentence may be mostly addresses. On
 * others, only a text that has more of them than of other letters. What is isolated does not count.
 */
bool script_runs_from_right(const char *text, bool pages_do);

/* Whether it has any such letter, or any unseen mark of direction. */
bool script_is_bidirectional(const char *text);

/* A user's text as a part of a typeset line. If it runs against the words, marks keep its punctuation with it. */
const char *script_isolate(const Words *words, const char *text, StringPool *pool);

/*
 * A copy for a line that runs from the right, with marks that keep each sum, clue, address and ISBN in its own order.
 * "3 − 1 = 2" would otherwise be printed as "2 = 1 − 3".
 */
char *script_isolate_formulas(const char *text);

/* The bytes of a short word in katakana that begins here, or 0. A line may otherwise end after any Japanese letter. */
size_t script_unbroken_length(const char *text, const char *at);

/* Whether the letters in so many bytes have italics. Arabic or Chinese would only be skewed. */
bool script_has_italics(const char *text, int length);
