/*
 * What the sums rule out. A value may stand in a square only if its row and its column can each still be completed to
 * meet their clue. That is exact for each line by itself; what one line's options mean for another is not followed up.
 */
#pragma once

#include "workbook/play/layout.h"

/* Takes the helpers to which the logic refers. */
void play_place_sum_options(PlaySheet *play);

/* Each is the top of a column with a row for each line: its codes, with a dot for an empty square; its clue, or "". */
void play_write_sum_options(PlaySheet *play, Address codes, Address clues);

/* The condition that the sums leave no room for a value in a square. */
const char *play_sums_rule_out(const PlaySheet *play, int square, int value);

/* A reference to the warning about the first line whose sum cannot be met, or else to `warnings`. */
const char *play_sum_warning_or(const PlaySheet *play, const char *warnings);
