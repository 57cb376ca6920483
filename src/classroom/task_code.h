/* The code of one pupil's puzzle, such as "K7F2M-1": the pupil's own part, a dash, and the puzzle's number. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "engine/core/random.h"

#include <stdbool.h>

enum { PUPIL_CODE_LENGTH = 5 };

/* Returned by value, so that it needs no owner. */
typedef struct {
    char text[PUPIL_CODE_LENGTH + 1];
} PupilCode;

PupilCode pupil_code_random(Random *random);

/* A new text. Puzzles are numbered from 1. */
char *task_code_new(PupilCode pupil, int number);

/* What would be a code if this dash in a text were its dash, in capitals and to be freed; or NULL. */
char *task_code_around(const char *text, const char *dash);

/* Whether a text is long enough to be taken apart, and its parts if it is. */
bool task_code_has_parts(const char *text);
PupilCode task_code_pupil(const char *code);
long task_code_number(const char *code);

/* Whether a text is just as task_code_new() could have made it. */
bool task_code_is_well_formed(const char *text);

/* "Puzzle 2", which lasts as long as the pool. */
const char *task_code_label(const Words *words, const char *code, StringPool *pool);
