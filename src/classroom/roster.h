/* A class list as teachers keep it: a workbook, CSV or plain list, with or without a header, a title or empty rows. */
#pragma once

#include "engine/core/level.h"
#include "read/source.h"

typedef struct {
    char *name;
    Level level; /* LEVEL_ANY if the roster gives none */
    char *email; /* or NULL */
    char *id;    /* the school's identifier or user name; or NULL */
} Pupil;

/*
 * An array of Pupil that owns their names. `sheet_name` may be NULL. `notes` is given a new sentence for each row or
 * sheet that was left out, and for each guess that the teacher should check.
 */
GArray *roster_read(Source *source, const char *sheet_name, GPtrArray *notes, GError **error);
