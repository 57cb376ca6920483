/* A book as a PDF that a print-on-demand service takes as it is. */
#pragma once

#include "base/atomic_file.h"
#include "book/plan.h"

/* `puzzles` are Analysis, each with one solution and its level. Stops early if the job is cancelled. */
bool book_pdf_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error);

/* The plan that such a PDF follows. */
typedef struct {
    BookPlan *plan;
    double inner_margin;
} PrintPlan;

/* Of the puzzles, it looks only at their shapes and, in a book with chapters, their levels. */
bool print_plan_init(PrintPlan *print, const GArray *puzzles, const BookOptions *options, GError **error);
void print_plan_clear(PrintPlan *print);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PrintPlan, print_plan_clear)

/* One page of that PDF as an SVG picture. It fails for a missing font as the whole would. */
bool book_picture_write(const PrintPlan *print, int page, AtomicFile *output, GError **error);
