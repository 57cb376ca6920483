/* A book that is made from a book's workbook: it keeps that book's numbers, order, chapters, symbols and settings. */
#pragma once

#include "book/book.h"
#include "jobs/common/inputs.h"
#include "model/book_recipe.h"
#include "model/symbol_set.h"

/* All zeros keeps nothing. */
typedef struct {
    Job *job;
    const char *file;
    Source *source;     /* opened ahead, until the visit takes it; or NULL */
    bool is_own;        /* the one input is a workbook that this program made, and a book is wanted of it */
    bool is_extract;    /* only some of its puzzles are */
    bool has_puzzles;   /* and not only answers, as far as is known yet */
    BookRecipe *recipe; /* NULL for an extract, and for a workbook that has none */
    char *seed;         /* may be NULL */

    GArray *numbers;             /* of int: what each of the new book's puzzles is printed with, or 0 */
    GArray *lone_answers;        /* of int: the numbers of answers that were left out */
    char *symbols;               /* the name of those that the last puzzle was in; or NULL */
    const Symbols *last_symbols; /* only to be compared */
    bool has_mixed_symbols;
    GArray *chapters;        /* of Chapter */
    GHashTable *symbol_sets; /* from a name to its SymbolSet */
} SourceBook;

/* Whether a job's outputs include a book of pages, or its cover. */
bool source_book_is_wanted(const Job *job);

/* Before the book's options are read. Gives the job the stored settings, if it is to make that book again. */
bool source_book_open(SourceBook *book, Job *job, GError **error);
void source_book_clear(SourceBook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SourceBook, source_book_clear)

/* Whether ‹symbols› goes to each of its chapters that can take them, and so not to the book as a whole. */
static inline bool source_book_shares_out_symbols(const SourceBook *book) {
    return book->recipe && book->recipe->chapters->len;
}

/* Takes over the set of ‹symbols›, which may be NULL, to share it out so. */
void source_book_take_symbols(SourceBook *book, SymbolSet *set);

/* Whether a grid is only the answer to a puzzle that was deleted, and so is left out. */
bool source_book_leaves_out(SourceBook *book, const LocatedGrid *located);

/* For each puzzle that the new book gets, in order. */
void source_book_add(SourceBook *book, const LocatedGrid *located);

/* Once all were added. `puzzles` are their Analysis, with levels. The options then borrow from the book. */
void source_book_restore(SourceBook *book, const GArray *puzzles, BookOptions *options);
