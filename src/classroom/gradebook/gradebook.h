/* The marks as a workbook. */
#pragma once

#include "base/atomic_file.h"
#include "classroom/marks/term.h"

/*
 * A row for each pupil and week, a summary with a chart, any files that were not marked, and the grids of each pupil
 * who sent a file. Several weeks have a term view too, and a plain sheet to import.
 */
bool gradebook_write(const Term *term, AtomicFile *output, GError **error);

/* Whether a workbook is such a one, in any language. */
bool gradebook_is_in(const Table *table);
