/* Play sheets that are done one after another, so that each says, once it is done, which comes next. */
#pragma once

#include "workbook/play/layout.h"

/* Call it for each sheet, before play_finish(). */
void play_join_series(PlaySheet *play);

/* And this when all are finished. A sheet is passed over while it is closed. */
void play_link_series(const PlaySheet *plays, guint count);

/* Puts a link to another sheet's board under a finished sheet's controls. */
void play_add_link_to_next(PlaySheet *play, const PlaySheet *next);
