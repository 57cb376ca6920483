/* What the words of a label say, in English or a language of the glossary. */
#pragma once

#include <stdbool.h>

typedef enum { LABEL_NONE, LABEL_PUZZLE, LABEL_ANSWER } LabelType;

/* One such as "No. 12" has a number and is plain, but has no type. */
typedef struct {
    LabelType type;
    long number;   /* the first in its text */
    bool is_plain; /* marked, or worded so that the number can only be the puzzle's: not "Solution after step 2" */
} GridLabel;

#define NO_GRID_LABEL ((GridLabel){LABEL_NONE, 0, false})

/* `by_marker` is what the sheet's marker makes of its labels, or LABEL_NONE. */
GridLabel label_in(const char *text, LabelType by_marker);

/* Whether a text, such as a sheet's name, speaks of answers. */
bool text_names_answers(const char *text);
