/* What a class has on paper: the pupils' sheets and the teacher's key, each as a PDF and as a workbook. */
#pragma once

#include "base/atomic_file.h"
#include "book/book.h"
#include "classroom/class_key.h"
#include "model/remarks.h"

/*
 * Each pupil has pages of their own, in their own words. `pupils` are the first tasks, as guint, of those to print;
 * NULL for all. Either file may be NULL. The files are finished, and not committed.
 */
bool class_books_write_sheets(const ClassKey *key, const GArray *pupils, const BookOptions *options, AtomicFile *pdf,
                              AtomicFile *workbook, GError **error);

/* The workbook begins with the sheet that marking reads, and stores the options' recipe. */
bool class_books_write_key(const ClassKey *key, const BookOptions *options, AtomicFile *pdf, AtomicFile *workbook,
                           GError **error);

/* Says which of those pupils' names a PDF cannot show whole. */
void class_books_remark_on_names(const ClassKey *key, const GArray *pupils, GArray *remarks);
