/* Hints: the steps from a player's position, as far as they are asked for, and their sentences. */
#pragma once

#include "engine/core/verdict.h"
#include "write/words.h"
#include "xlsx/patch.h"

#include <jansson.h>

typedef enum { REVEAL_WHERE, REVEAL_HOW, REVEAL_ANSWER } Reveal;

/* Beside the kind's own techniques: the square is taken from the solution, because the ladder has no step. */
enum { TECHNIQUE_REVEAL = -1 };

/* The Steps up to the next placement, or with `to_the_end` all of them. The verdict must not be `wrong`. */
GArray *hints_find(const Found *found, const Verdict *verdict, bool to_the_end);

const char *hint_sentence(Words words, const Step *step, Reveal reveal);

/* Adds `technique`, `place`, `eliminate`, `squares` and `text`. With no step, `text` says what is wrong instead. */
void hint_record(json_t *record, Words words, const Step *step, const char *text);

/* A line for each blank square with its options, then warnings. Adds the same to `record`. */
const char *hint_options(Words words, const Grid *position, json_t *record);

/* Highlights the steps' squares in a copy of the workbook, and writes `text` beside the grid. */
void hint_annotate(Patch *patch, const GPtrArray *grids, const Found *found, const GArray *steps, Reveal reveal,
                   const char *text);
