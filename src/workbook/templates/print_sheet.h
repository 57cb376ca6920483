/* A template's sheet to print: one page of six games from the chosen one on, and one page of their answers. */
#pragma once

#include "workbook/templates/game_table.h"

enum { PRINTED_GAMES = 6 };

CanvasSheet *print_sheet_add(Canvas *canvas);

/* `level` refers to the level's menu. The games' tables take the hidden slots from 1 on. */
void print_sheet_write(CanvasSheet *sheet, const GameInputs *inputs, const char *level);
