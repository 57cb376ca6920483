/* ‹language› and ‹words› among the settings that a workbook stores, so that what is made from it keeps them. */
#pragma once

#include "jobs/common/job.h"
#include "language/catalogue.h"
#include "model/book_recipe.h"

/* Adds the job's language, and the content of its own file of words. Plain English needs neither. */
void stored_words_add(BookRecipe *recipe, const Job *job);

/*
 * Chooses the job's words anew, with those that are stored in `file` beneath the caller's own choice. Messages leave
 * naming the file to the caller.
 */
bool stored_words_apply(Job *job, const char *file, const BookRecipe *recipe, GError **error);

/* The words that a workbook was made in, with no effect on a job. NULL for plain English, or if they are damaged. */
Catalogue *stored_words_catalogue(const BookRecipe *recipe);
