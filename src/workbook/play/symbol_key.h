/* What a play sheet says of its symbols: a key with the number of each, and the legend by which a reader knows them. */
#pragma once

#include "workbook/play/layout.h"

void play_write_symbol_key(const PlaySheet *play);
