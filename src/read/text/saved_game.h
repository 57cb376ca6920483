/*
 * What saved games have between their grids. SadMan's .sdk has sections, such as [Puzzle] and [State]. Simple Sudoku
 * frames each grid of a game with `*-----------*`, and its .ss lists the moves after the puzzle.
 */
#pragma once

#include "read/text/grid_rows.h"

/* Begins as zeros, with the first field. */
typedef struct {
    GridRows *rows;   /* borrowed */
    bool is_skipping; /* a section that holds no digits to be read */
    Grid position;    /* after the moves so far */
    long first_move;  /* its line; or 0 */
} SavedGame;

/* False if the line is left to be read as any other. */
bool saved_game_take(SavedGame *game, const char *line, long number);

/* Collects the position after the last move. */
void saved_game_end(SavedGame *game);
