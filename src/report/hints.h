/* Hints: the steps from a player's position, as far as they are asked for, and their sentences. */
#pragma once

#include "engine/core/verdict.h"
#include "report/phrases.h"

#include <jansson.h>

typedef enum { REVEAL_WHERE, REVEAL_HOW, REVEAL_ANSWER } Reveal;

/* Beside the kind's own techniques: the square is taken from the solution, because the ladder has no step. */
enum { TECHNIQUE_REVEAL = -1 };

/* The Steps up to the next placement, or with `to_the_end` all of them. The verdict must not be `wrong`. */
GArray *hints_find(const LocatedGrid *located, const Verdict *verdict, bool to_the_end);

const char *hint_sentence(Phrases phrases, const Step *step, Reveal reveal);

/* Adds `technique`, `place`, `eliminate`, `squares` and `text`. With no step, `text` says what is wrong instead. */
void hint_record(json_t *record, Phrases phrases, const Step *step, const char *text);

/* A line for each blank square with its options, then warnings. Adds the same to `record`. */
const char *hint_candidates(Phrases phrases, const Grid *position, json_t *record);
