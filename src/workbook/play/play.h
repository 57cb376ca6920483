/* The one play sheet, which every template, `--layout play` and a pupil's workbook use. layout.h has its plan. */
#pragma once

#include "workbook/play/layout.h"

/* Lays out a sheet. Then add any controls, fill `givens` and `solution` unless the style has them, and finish. */
void play_begin(PlaySheet *play, CanvasSheet *sheet, PlayStyle style, const char *title);

void play_finish(PlaySheet *play);
