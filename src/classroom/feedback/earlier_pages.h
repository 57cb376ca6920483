/* Tells the feedback files of an earlier run from whatever else a teacher keeps in their folder. */
#pragma once

#include "print/pdf_document.h"

/* Notes in a document's properties that it was written as feedback under this name. The name cannot be read there. */
void earlier_pages_stamp(PdfDocument *pdf, const char *name);

/*
 * A new, sorted array of the names in a folder that are not among `kept`, and whose files still have the name and the
 * ending with which they were stamped. So a copy under another name is the teacher's, as is a file that was edited.
 */
GPtrArray *earlier_pages_find(const Storage *storage, const char *folder, GHashTable *kept);
