/* The marks as records, which the caller owns. Keys, levels and statuses are fixed identifiers in every language. */
#pragma once

#include "classroom/marks/term.h"
#include "report/record.h"

/* One task, for JSON. */
json_t *gradebook_task_record(const Marks *marks, guint task);

/* Adds how that task's board is to be drawn, with its squares named by their cells; or null. */
void gradebook_add_drawing(json_t *record, const Marks *marks, guint task);

/* The pupil whose first task this is, for CSV. */
json_t *gradebook_pupil_record(const Marks *marks, guint first);

/* One pupil's weeks together, for JSON. */
json_t *gradebook_term_record(const Term *term, guint pupil);

/* A file that no pupil's record points to, as a further row of the CSV. */
json_t *gradebook_file_record(const StrayFile *file, const Words *words);
