/*
 * How a play sheet reads what is typed. It takes for a value whatever `check` and `mark` do, so that all three agree:
 * 5 may be 05, 5.0 or a full-width digit, 10 may be A, and any of them may have odd spaces round it.
 * A symbol may be its number. Several different digits, such as 12 or "1 2", are pencil marks. So is a question
 * mark; and where candidates can be struck out, so are one or more digits after a minus, such as -13.
 */
#pragma once

#include "workbook/play/layout.h"

/* Lists every spelling in helper cells, on which the rest rely. */
void play_write_spellings(PlaySheet *play);

/* A sentence; "" where the symbols allow none. */
const char *play_how_to_pencil(const PlaySheet *play);

/* A value's tag is its code and a colon, which no reader takes for a square of a grid. */
const char *play_tag_of(const PlaySheet *play, int value);

/* The rest take expressions, and give them. First, the tag that a cell spells, or ""; and its value, or 0. */
const char *play_tag_in(const PlaySheet *play, const char *cell);
const char *play_value_in(const PlaySheet *play, const char *cell);

/* The text of a cell that someone typed or pasted into, in capitals and without stray spaces. */
const char *play_entry_in(const PlaySheet *play, const char *cell);

/* The value of such a text, or 0; and for one with no value, the condition that it is pencil marks. */
const char *play_value_of_entry(const PlaySheet *play, const char *entry);
const char *play_holds_notes(const PlaySheet *play, const char *entry);

/* The conditions that it is a question mark, and that it begins with the minus of strikes. */
const char *play_is_question(const PlaySheet *play, const char *text);
const char *play_begins_as_strikes(const PlaySheet *play, const char *text);

/* The condition that a square holds its given or, where `given_tag` is "", any value or pencil marks. */
const char *play_may_be_typed(const PlaySheet *play, const char *cell, const char *given_tag);
