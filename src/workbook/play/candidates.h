/* What a play sheet's help rests on: the values that each unit misses, and those that each square could still hold. */
#pragma once

#include "workbook/play/sets.h"

/* Places and fills their helpers, as far as the sheet offers help. The codes and the table of units must be there. */
void play_write_candidates(PlaySheet *play);

/* Empty if the square has a code, and until Options is on. */
ValueSet play_candidates(const PlaySheet *play, int square);

/* Conditions about a square that has no code. The first two need Options on; the third holds only with Hints. */
const char *play_has_no_candidate(const PlaySheet *play, int square);
const char *play_has_one_candidate(const PlaySheet *play, int square);
const char *play_has_hidden_single(const PlaySheet *play, int square);

/* Expressions for texts, each of which is "" until its help is on. A square's options stand at fixed places. */
const char *play_options_text(const PlaySheet *play, int square);
const char *play_missing_text(const PlaySheet *play, int unit);

/* A reference to sentences about the first few values that have no place in a unit. */
const char *play_warnings(const PlaySheet *play);
