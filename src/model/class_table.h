/*
 * What a class's one workbook stores, so that a copy of it can be read whether or not its formulas were worked out.
 * Its first sheet has a table in hidden columns, with a row for each pupil. Markers stand in cells, and so outlast a
 * program that drops defined names.
 */
#pragma once

/* An earlier release would take the table for the workbook's puzzles. */
enum { FORMAT_WITH_CLASS_LIST = 3 };

/* The cell in which a pupil picks their name. */
#define PUPIL_NAME "Pupil"

/* Heads the table's first column. The address of PUPIL_NAME follows, as it was written. */
#define CLASS_TABLE_MARKER "sheetdoku.class "

/* On each play sheet. The corners of its board, fresh board and givens follow, and then its name, as written. */
#define CLASS_SHEET_MARKER "sheetdoku.class.sheet "

typedef enum {
    CLASS_COLUMN_ENTRY,     /* as the list has the pupil */
    CLASS_COLUMN_NAME,      /* without what tells namesakes apart */
    CLASS_COLUMN_CODE,      /* the pupil's own part */
    CLASS_COLUMN_IS_PICKED, /* a formula */
    CLASS_COLUMNS
} ClassColumn;

/* These follow, for each of a pupil's puzzles. */
typedef enum {
    PUZZLE_COLUMN_SHEET,   /* the name of the sheet on which it is played */
    PUZZLE_COLUMN_LINE,    /* for the reader */
    PUZZLE_COLUMN_SQUARES, /* for formulas: a character for each square, and then two for each clue */
    PUZZLE_COLUMNS
} PuzzleColumn;

/* Counted from the table's first column. Puzzles are counted from 0. */
static inline int class_table_column(int puzzle, PuzzleColumn column) {
    return CLASS_COLUMNS + puzzle * PUZZLE_COLUMNS + (int)column;
}
