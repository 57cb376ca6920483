/* The options that shape a book's pages. */
#pragma once

#include "book/book.h"
#include "jobs/common/job.h"

/* The options borrow from the job. Their symbols and seed are for the caller to set. */
bool book_options_read(const Job *job, BookOptions *options, GError **error);

/* Says which paper a workbook got, if that is not the one asked for. */
void book_options_report_paper(Job *job, const BookOptions *options);
