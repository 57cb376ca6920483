/* A book's content and options, and its plan: what stands on which page, at what size. Lengths are in points. */
#pragma once

#include "base/error.h"
#include "batch/study.h"
#include "read/locate/symbols.h"

typedef struct {
    const char *name;
    double width, height;
    int code; /* in a workbook's page set-up */
} Paper;

/* Ended by an entry without a name. */
extern const Paper papers[];

typedef struct {
    Paper paper;
    int per_page;           /* 0 for as many as are comfortable */
    const char *title;      /* may be NULL */
    const char *seed;       /* may be NULL */
    const Symbols *symbols; /* NULL for the usual ones */
    bool is_plain;          /* no live rules */
    bool is_for_play;       /* a workbook gets a play sheet for each puzzle instead of pages */
    bool has_answers;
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
    guint first, count; /* of the book's puzzles */
    int first_page;
    Arrangement arrangement;
} Section;

typedef struct {
    const BookOptions *options; /* borrowed */
    const GArray *puzzles;      /* of Study; borrowed */
    GArray *sections;
    int *answer_pages; /* for each puzzle; 0 without answers */
    int pages;
} Book;

/* Plans pages with so much room for grids. Fails, with what would fit, if digits would be too small. */
bool book_plan(Book *book, const GArray *puzzles, const BookOptions *options, double width, double height,
               GError **error);
void book_clear(Book *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Book, book_clear)

static inline int arrangement_count(const Arrangement *arrangement) {
    return arrangement->across * arrangement->down;
}

/* The heights of the lines above and below a grid. */
double arrangement_label_height(const Arrangement *arrangement);
double arrangement_note_height(const Arrangement *arrangement);

static inline const Study *book_puzzle(const Book *book, guint index) {
    return &g_array_index(book->puzzles, Study, index);
}

/* "Puzzle 12 · Easy" or "Answer 12". The reader pairs grids by these words. */
char *book_label(const Book *book, guint index, bool is_answer);

/* A level's name as a heading: "Easy". */
const char *level_title(Level level);

const Symbols *book_symbols(const BookOptions *options, Shape shape);
