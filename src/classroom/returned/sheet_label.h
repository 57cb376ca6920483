/* What a returned sheet says of itself: the code of its task, and its pupil's name. */
#pragma once

#include "classroom/pupil_names.h"
#include "table/table.h"

typedef struct {
    int task;         /* of the first of the key's codes on the sheet; or NO_TASK */
    bool has_code;    /* of this key or of another */
    const char *name; /* a pupil's of the key, or whatever else the title of a sheet with a code is; or NULL */
} SheetLabel;

/* Borrows the name from the table. */
SheetLabel sheet_label_read(const ClassKey *key, const PupilNames *names, const Table *table, const Sheet *sheet);
