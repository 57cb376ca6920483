/* The workbook in which a pupil plays. No solution and no seed goes in, and no level: a neighbour need not know it. */
#pragma once

#include "base/atomic_file.h"
#include "book/book.h"
#include "classroom/class_key.h"
#include "workbook/play/play.h"

/* `first` is the pupil's first task. It takes the options' paper, title, instructions and font; and their words, unless
 * the pupil has others. */
bool pupil_workbook_write(const ClassKey *key, guint first, const BookOptions *options, Help most_help,
                          AtomicFile *file, GError **error);
