/* A book's content and options, and its plan: what stands on which page, at what size. Lengths are in points. */
#pragma once

#include "base/error.h"
#include "base/string_pool.h"
#include "base/words.h"
#include "batch/analysis.h"
#include "book/paper.h"
#include "model/symbols.h"

/* What a class's sheets say of a puzzle, in place of its number and its answer's page. */
typedef struct {
    const char *heading; /* puzzles that share this pointer share pages */
    const char *label, *note;
} Caption;

typedef struct {
    const Words *words;
    Paper paper;
    int per_page;            /* 0 for as many as are comfortable */
    int start_number;        /* of the first puzzle */
    const char *title;       /* may be NULL, and then there is no front matter */
    const char *author;      /* may be NULL */
    const char *seed;        /* may be NULL */
    const Symbols *symbols;  /* NULL for the usual ones */
    const Caption *captions; /* one for each puzzle; or NULL */
    bool has_chapters;       /* the puzzles are in the order of book_order(), and each level begins a page */
    bool is_large_print;
    bool is_plain;    /* no live rules */
    bool is_for_play; /* a workbook gets a play sheet for each puzzle instead of pages */
    bool has_answers, has_only_answers;
} BookOptions;

/* How grids share a page. Each has a slot, with its label above it and a line for its message below. */
typedef struct {
    int across, down;
    double square;
    double digit_size, label_size; /* of type */
    double gap;                    /* between grids side by side */
} Arrangement;

/* A run of pages with grids of one shape. */
typedef struct {
    bool is_answers;
    const char *heading;
    const char *footnote; /* rules or a legend, at the foot of each page; or NULL */
    guint first, count;   /* of the book's puzzles */
    int first_page;
    Arrangement arrangement;
} Section;

/* A paragraph of the front matter. */
typedef struct {
    int page;
    double space_before; /* as a share of the page's height */
    double size;
    bool is_bold, is_centred;
    const char *text;
} Paragraph;

typedef struct {
    const BookOptions *options; /* borrowed */
    const GArray *puzzles;      /* of Analysis; borrowed */
    StringPool *pool;
    GArray *front_matter; /* of Paragraph */
    GArray *sections;
    int *answer_pages; /* for each puzzle; 0 without answers */
    int pages;
} Book;

/* Type smaller than this does not survive print on demand. */
#define SMALLEST_TYPE 7.0
#define FOOTNOTE_HEIGHT 21.0
#define DATE_LINE "Date: ______________"

/* Compares two Analysis for a book with chapters: by shape, then level, then rising effort. */
int book_order(const Analysis *a, const Analysis *b);

/* Plans pages with so much room for grids. Fails, with what would fit, if digits would be too small. */
bool book_plan(Book *book, const GArray *puzzles, const BookOptions *options, double width, double height,
               GError **error);
void book_clear(Book *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Book, book_clear)

/* front_matter.c: adds the title page, the copyright page and how to play. False if they cannot fit the room. */
bool book_add_front_matter(Book *book, double width, double height);

/* Reckoned generously, since a spreadsheet's fonts are not known. */
double paragraph_height(const Paragraph *paragraph, double width);

static inline int arrangement_count(const Arrangement *arrangement) {
    return arrangement->across * arrangement->down;
}

/* The heights of the lines above and below a grid. */
double arrangement_label_height(const Arrangement *arrangement);
double arrangement_note_height(const Arrangement *arrangement);

static inline const Analysis *book_puzzle(const Book *book, guint index) {
    return &g_array_index(book->puzzles, Analysis, index);
}

/* "Puzzle 12 · Easy" or "Answer 12". The reader pairs grids by these words. */
char *book_label(const Book *book, guint index, bool is_answer);

/* "Answer: page 31"; NULL if there is nothing to say under the grid. */
char *book_note(const Book *book, guint index, bool is_answer);

const Symbols *book_symbols(const BookOptions *options, Shape shape);
