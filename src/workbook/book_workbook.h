/* A book as a workbook: pages of grids that print well and can be played on screen, then the answers. */
#pragma once

#include "base/atomic_file.h"
#include "book/plan.h"
#include "workbook/writer.h"

enum { MOST_WORKBOOK_PAGES = 32767 }; /* the highest number at which a sheet's pages can start */

/* The plan that a workbook follows. It borrows `options`, whose paper it changes to one that spreadsheets know. */
BookPlan *book_workbook_plan(const GArray *puzzles, BookOptions *options, GError **error);

/* `puzzles` are Analysis, each with one solution and its level. Stops early if the job is cancelled. */
bool book_workbook_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error);

/* The same from a plan, after sheets that `write_first` adds. That may be NULL. */
bool book_workbook_write_plan(const BookPlan *plan, void (*write_first)(WorkbookWriter *writer, const void *data),
                              const void *data, AtomicFile *output, GError **error);
