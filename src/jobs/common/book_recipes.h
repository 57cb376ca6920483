/* From a job's options to the recipe that its workbook stores, and from a stored recipe back to options. */
#pragma once

#include "book/book.h"
#include "jobs/common/outputs.h"
#include "model/book_recipe.h"

/* Whether it is one of a book's settings, which a workbook stores. No output is. */
bool book_recipes_hold(OptionId id);

/* `puzzles` are Analysis, in the book's order. NULL if no output is a workbook of pages. */
BookRecipe *book_recipes_make(const Outputs *outputs, const GArray *puzzles, const BookOptions *options);

/* Says of a failure that it lies in a workbook's stored settings, and is false. */
bool book_recipes_fail(GError **error);

/*
 * Sets what the caller has not set, from the recipe in `file`, and says so. The recipe must last until it is
 * withdrawn. Messages leave naming the file to the caller.
 */
bool book_recipes_apply(Job *job, const char *file, const BookRecipe *recipe, GError **error);
void book_recipes_withdraw(Job *job, const char *file, const BookRecipe *recipe);
