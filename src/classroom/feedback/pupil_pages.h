/* One pupil's pages for one key. They are set once, and can be drawn in any number of documents. */
#pragma once

#include "classroom/marks/marks.h"
#include "print/pdf_document.h"

typedef struct PupilPages PupilPages;

/* `first` is the pupil's first task. Text is measured in `pdf`. It borrows the marks and what the options point to. */
PupilPages *pupil_pages_new(PdfDocument *pdf, const BookOptions *options, const Marks *marks, guint first);
void pupil_pages_free(PupilPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PupilPages, pupil_pages_free)

/* Adds them to a document. */
void pupil_pages_draw(const PupilPages *pages, PdfDocument *pdf);
