/* The sheet that shows each stage from game number to puzzle: the Puzzler's Lab, and the endless game's Engine. */
#pragma once

#include "workbook/templates/game_table.h"

typedef enum {
    STAGES_WITH_SUMS,     /* of each row, column and box */
    STAGES_WITH_SWITCHES, /* that turn each shuffle off */
} StagesStyle;

/* Returns the chosen game's table, which stands beside the stages. Any switches are added to `inputs`. */
GameTable stages_sheet_write(CanvasSheet *sheet, GameInputs *inputs, StagesStyle style);
