/* Where candidates can be struck out, one hint is picked out as the next move: the first in reading order. */
#pragma once

#include "workbook/play/layout.h"

typedef struct {
    const char *sentence; /* a reference to the cell that announces it, which is empty if there is no hint */
    const char *code;     /* a reference to what it would put in its square */
    Address flags;        /* a helper grid with 1 in its square */
} NextHint;

NextHint play_write_next_hint(PlaySheet *play);

const char *next_hint_sentence(const PlaySheet *play, const char *digit, const char *cell);
