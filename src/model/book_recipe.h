/* What a book's workbook stores beside its grids, so that the same book can be made from it again. */
#pragma once

#include "base/error.h"
#include "base/string_pool.h"
#include "engine/core/grid.h"
#include "engine/core/level.h"

typedef struct {
    const char *name, *value; /* an option, and what it was set to */
    GBytes *content;          /* of the file that the value names, if that travels along; or NULL */
    bool is_beside;           /* the value names a file that does not, and is to stand beside the workbook */
} RecipeSetting;

typedef struct {
    const char *name;    /* may be NULL */
    const char *symbols; /* as symbols_name() gives them; NULL for the book's */
    guint count;
    int per_page; /* 0 for the book's */
} RecipeChapter;

/* Enough to tell later whether a puzzle is still there, and the same. */
typedef struct {
    int number;
    guint32 fingerprint;
    Level level;
} RecipePuzzle;

/* Owns all that it points to. */
typedef struct BookRecipe {
    GArray *settings;     /* of RecipeSetting */
    GArray *chapters;     /* of RecipeChapter, which share out all the puzzles; or empty */
    GArray *puzzles;      /* of RecipePuzzle, in the book's order */
    const char *symbols;  /* as symbols_name() gives them; or NULL */
    const char *pictures; /* the user's own, as symbols_to_stored() gives them, which their texts name; or NULL */
    bool is_by_level;     /* each run of one level is a chapter */
    StringPool *pool;     /* holds the texts */
} BookRecipe;

BookRecipe *book_recipe_new(void);
void book_recipe_free(BookRecipe *recipe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookRecipe, book_recipe_free)

/* A copy in its pool; NULL for NULL. */
const char *book_recipe_keep(BookRecipe *recipe, const char *text);

/* The setting of this name, or NULL. */
const RecipeSetting *book_recipe_setting(const BookRecipe *recipe, const char *name);

/* The same in every release. */
guint32 book_recipe_fingerprint(const Grid *givens);

/* As JSON, in characters that every spreadsheet program keeps as they are. The caller frees it. */
GString *book_recipe_to_text(const BookRecipe *recipe);

/* NULL unless it is whole and well formed. What its settings say is still to be checked. */
BookRecipe *book_recipe_from_text(const GString *text);
