/* What a book is asked to be. Its puzzles are an array of Analysis, and book/plan.h puts them on pages. */
#pragma once

#include "base/words.h"
#include "batch/analysis.h"
#include "book/paper.h"
#include "book/printer.h"
#include "book/style.h"
#include "model/symbols.h"

/* What a class's sheets say of a puzzle, in place of its number and its answer's page. */
typedef struct {
    const char *heading; /* puzzles that share this pointer share pages */
    const char *label, *note;
    const Symbols *symbols; /* NULL for the usual ones */
    const Words *words;     /* of this heading's pages; NULL for the book's */
    guint together;         /* answers come in runs of so many, each to stay on one page */
    bool is_large_print;    /* for this heading's pages, whatever the book is */
} Caption;

/* A puzzle, and how far its player has come. */
typedef struct {
    Grid givens, position;
} Game;

/* A run of a book's puzzles that begins on a page of its own. */
typedef struct {
    const char *name;       /* NULL to name it after its kind, size and level */
    guint count;            /* of puzzles; at least 1 */
    int per_page;           /* 0 for the book's */
    const Symbols *symbols; /* NULL for the book's */
} Chapter;

typedef struct Logo Logo;             /* print/logo.h */
typedef struct UserFont UserFont;     /* print/user_font.h */
typedef struct BookRecipe BookRecipe; /* model/book_recipe.h */

/* Borrows all that it points to. */
typedef struct {
    const Words *words;
    PaperSize paper;
    int per_page;         /* 0 for as many as are comfortable */
    int answers_per_page; /* 0 for as many as are legible */
    int start_number;     /* of the first puzzle */
    const int *numbers;   /* one for each puzzle, in place of counting from `start_number`; or NULL */
    guint32 first_day;    /* GDate's Julian day of the first puzzle, in a book with one a day; or 0 */
    BookStyle style;
    Printing printing;
    const char *title;        /* may be NULL, and then there is no front matter */
    const char *author;       /* may be NULL */
    const char *subtitle;     /* NULL for one that counts the puzzles */
    const char *isbn;         /* may be NULL */
    int year;                 /* of the copyright */
    const char *introduction; /* plain text or simple Markdown; or NULL */
    const Logo *logo;         /* may be NULL */
    const UserFont *font;     /* NULL for the style's typefaces */
    const BookRecipe *recipe; /* what a workbook stores so that the book can be made again; or NULL */
    const GArray *chapters;   /* of Chapter, which share out all the puzzles; NULL to divide them by shape and level */
    const char *seed;         /* may be NULL */
    const Symbols *symbols;   /* NULL for the usual ones */
    const char *instructions; /* a teacher's own, above a class's puzzles; or NULL */
    const Caption *captions;  /* one for each puzzle; or NULL */
    const GArray *games;      /* of Game, for the play sheets; equal puzzles stand in the book's order. Or NULL */
    bool has_chapters;        /* each run of one level begins a page, under its name */
    bool is_large_print;
    bool omits_tiles; /* which a puzzle of pictures has below it, to cut out */
    bool is_plain;    /* no live rules */
    bool is_for_play; /* a workbook gets a play sheet for each puzzle instead of pages */
    bool has_answers, has_only_answers;
} BookOptions;

/* Compares two puzzles for a book with a title: by shape, then level, then rising effort. */
int book_order(const Analysis *a, const Analysis *b);

/* Whether a reader can be taken to know such puzzles by sight. Other kinds are named, and shown by an example. */
static inline bool book_is_familiar(Shape shape) {
    return !shape_has(shape, RULES_INSIDE_GRID);
}

/* The number that is printed with a puzzle, which counts from the start of the book. */
static inline int book_number(const BookOptions *options, guint puzzle) {
    return options->numbers ? options->numbers[puzzle] : options->start_number + (int)puzzle;
}

static inline double book_smallest_type(const BookOptions *options) {
    return options->is_large_print ? LARGE_PRINT_TYPE : SMALLEST_TYPE;
}

/* The symbols in which the book shows grids of this shape. */
const Symbols *book_symbols(const BookOptions *options, Shape shape);
