/* Tells the feedback files of an earlier run from whatever else a teacher keeps in their folder. */
#pragma once

#include "print/pdf_document.h"

/*
 * Notes in a document's properties that it was written as feedback under this name, and for which work. Neither can be
 * read there. `work_stamps` may be NULL.
 */
void earlier_pages_stamp(PdfDocument *pdf, const char *name, const GPtrArray *work_stamps);

/*
 * Finds the names in a folder that are not among `written`, and whose files still have the name and the ending with
 * which they were stamped. So a copy under another name is the teacher's, as is a file that was edited. Those with one
 * of the `work_stamps` are added to `current`, and the rest to `outdated`, in order.
 */
void earlier_pages_find(const Storage *storage, const char *folder, GHashTable *written, GHashTable *work_stamps,
                        GPtrArray *current, GPtrArray *outdated);
