/* Pages to hand back: a PDF for each pupil whose work was marked, and one of them all to print. */
#pragma once

#include "base/storage.h"
#include "book/book.h"
#include "classroom/marks/marks.h"
#include "model/remarks.h"

/* Printed on both sides, it would put two pupils on one sheet. No pupil's file has this name. */
#define FEEDBACK_PRINT_STEM "all-print-one-sided"
#define FEEDBACK_PRINT_NAME FEEDBACK_PRINT_STEM ".pdf"

/* The marks of one key or of several, and who is who in them. It borrows all. */
typedef struct {
    const Marks *const *weeks;
    guint week_count;

    /* At `pupil * week_count + week`, that pupil's first task or NO_TASK. With one week it may be NULL. */
    const int *first_tasks;
    guint pupil_count;
} MarkedWeeks;

/*
 * Writes all the files into a folder, or leaves nothing new. A caller that takes files as bytes gets their paths in
 * that folder. Of the options it heeds the paper, font and large print, and the words for pupils who have none of their
 * own. `remarks` gains who has no page, names that could not be printed whole, and earlier pages that were kept or
 * removed. `pupils` gets how many have a new page.
 */
bool feedback_write(MarkedWeeks marked, const BookOptions *options, Storage *storage, const char *folder,
                    GArray *remarks, guint *pupils, GError **error);
