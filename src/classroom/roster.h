/* A class list as teachers keep it: a workbook, CSV or plain list, with or without a header, a title or empty rows. */
#pragma once

#include "engine/core/level.h"
#include "read/source.h"

typedef struct {
    char *name;
    Level level; /* LEVEL_ANY if the roster gives none */
} Pupil;

/* An array of Pupil that owns their names. `sheet` may be NULL. Adds a sentence to `notes` for each row left out. */
GArray *roster_read(Source *source, const char *sheet, GPtrArray *notes, GError **error);
