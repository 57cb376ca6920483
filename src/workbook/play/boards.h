/* The board that is played on, and the fresh board under it that the player pastes over it to start again. */
#pragma once

#include "workbook/play/layout.h"

/* Writes both, with their validations and colours. The hidden logic must be there. */
void play_write_boards(const PlaySheet *play);
