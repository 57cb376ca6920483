/*
 * Puzzles in JSON or in a program's source: as rows, as one flat list, or as strings, at any depth. It is read a token
 * at a time and never held whole, so each grid keeps the number of its line, and a document may be of any length.
 */
#pragma once

#include "read/text/grid_rows.h"

enum { DEEPEST_OBJECT = 32 /* deeper ones take the places of the outermost */ };

/* Begins as zeros, with the first field. */
typedef struct {
    GridRows *rows; /* borrowed */
    long depth;
    long opened;                  /* brackets so far */
    long objects[DEEPEST_OBJECT]; /* by depth, which of them is open */
    long key_depth;               /* at which the last key stood */
    bool is_ignored;              /* that key's string is an identifier or the like */
    bool is_boxes;                /* that key's string names the boxes of the grid before */
    bool is_in_list;              /* a list is open that holds only squares so far */
    int list_start;               /* its first square in `squares`, which may begin with boxes of the same row */
    long texts;                   /* strings and words since the last bracket */
    RowLine squares;
} LiteralReader;

/* Whether a line is plainly part of a literal: it begins as one does, or goes on with a list of squares. */
bool literal_goes_on(const LiteralReader *reader, const char *line);

/* Whether it has a bracket that may begin or end one. */
bool literal_is_in(const char *line);

void literal_read(LiteralReader *reader, const char *line, long number);

/* A line of another kind has come, or none: takes the squares of a list that was left open. */
void literal_break_off(LiteralReader *reader);
