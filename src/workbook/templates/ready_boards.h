/*
 * A template's boards, a sheet each. No formula can clear a board, so the next game waits on the next one. Its controls
 * follow those of the board before it, one game further on, until the player sets them.
 */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/templates/game_controls.h"
#include "workbook/templates/game_table.h"

enum { MOST_READY_BOARDS = 5 };

typedef struct {
    const char *title;
    const char *sheet_name; /* of the first; the others add their number */
    int count;
    GameMenus menus;
    bool can_strike_out;
} ReadyDesign;

typedef struct {
    int count;
    PlaySheet plays[MOST_READY_BOARDS];
    GameControls controls[MOST_READY_BOARDS];
    GameInputs inputs[MOST_READY_BOARDS];
} ReadyBoards;

/* Adds the sheets, with their headings and their choice of game. To be freed. */
ReadyBoards *ready_boards_begin(Canvas *canvas, Shape shape, const ReadyDesign *design);

/* Adds the bank's sheet, after all that are seen, and returns what decides the first board's game. */
GameInputs *ready_boards_add_banks(ReadyBoards *boards, const Banks *banks);

/* `first` is the table of the first board's game, whose shuffles the others take too. */
void ready_boards_finish(ReadyBoards *boards, const GameTable *first, CanvasSheet *own_sheet);

/* A reference to the first board's level, for any sheet. */
const char *ready_boards_level(const ReadyBoards *boards);
