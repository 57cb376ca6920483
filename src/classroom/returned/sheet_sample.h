/* The top left of a returned sheet as a small, dense array, with each cell read as a square of one task. */
#pragma once

#include "classroom/class_key.h"
#include "table/table.h"

/* A board is looked for among so many of the rows in use, and so many columns from the first in use. */
enum { SAMPLE_ROWS = 120, SAMPLE_COLUMNS = MAX_SIZE + 24 };

typedef struct {
    uint8_t value;         /* 0 for none */
    bool is_bordered;      /* as the squares of a board and of its fresh copy are */
    bool has_square_style; /* unlocked as well, which those of the copy need not be */
    int8_t clue;           /* its number, if that could be a clue; or NO_CLUE */
} SampledCell;

typedef struct {
    int row_count;
    int sheet_rows[SAMPLE_ROWS]; /* for each of the sample's */
    int first_sheet_column;
    bool has_intact_style; /* every row of the board still has it, and its fresh copy is below */
    SampledCell cells[SAMPLE_ROWS][SAMPLE_COLUMNS];
} SheetSample;

/* Ends above the fresh copy that stands below a pupil's board. Free it with g_free(). */
SheetSample *sheet_sample_new(const Table *table, const Sheet *sheet, const Task *task);
