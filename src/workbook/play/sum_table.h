/*
 * A constant table of the ways in which a line can meet a clue. A way is a place for each of the two blocks, with the
 * set of digits between them; so it says which values each position may hold. Each of a clue's ways has a character.
 */
#pragma once

#include "workbook/play/layout.h"

/* No way has these characters, nor that of a code. */
#define SUM_FILLER "-"
#define SUM_SUPPORT "+"

/* Each member but the counts is a fixed reference to a column. The last row is for any clue that is not listed. */
typedef struct {
    int rows;
    int ways; /* of the clue that has most */
    const char *clues;

    /* For each position and each value in turn: the ways that allow it, and then its code. */
    const char *supporters;

    /* By position. For an empty square and then for each value, in `ways` characters: the ways that do not allow it. */
    const char *objectors[MAX_CLUED_SIZE];
} SumTable;

/* Lists the clues of the sheet's givens, or without those every clue that can be met. */
SumTable play_write_sum_table(PlaySheet *play);

/* The character of a way, which is counted from 0. */
char sum_way_name(int way);
