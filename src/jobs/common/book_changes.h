/* Finds a workbook's puzzles in its recipe, and says what no longer matches. */
#pragma once

#include "jobs/common/job.h"
#include "model/book_recipe.h"

enum { NOT_IN_RECIPE = -1 };

/*
 * `puzzles` are Analysis, and `numbers` the int that each is printed with. Returns for each its place in the recipe,
 * or NOT_IN_RECIPE. The caller frees them.
 */
int *book_changes_match(Job *job, const char *file, const BookRecipe *recipe, const GArray *puzzles,
                        const GArray *numbers);

/* A note on some numbers, if there are any. `format` has been looked up, and takes the file and then their list. */
void book_changes_say(Job *job, const char *file, const GArray *numbers, const char *format);
