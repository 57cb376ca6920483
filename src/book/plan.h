/* A book's plan: what stands on which page, at what size. The workbook and the PDF each follow one. */
#pragma once

#include "book/arrangement.h"
#include "book/chapters.h"
#include "book/sheet_head.h"
#include "model/drawing.h"

/* A run of pages with grids of one shape. */
typedef struct {
    bool is_answers;
    const PlannedChapter *chapter; /* of its first puzzle */
    const Words *words;            /* a pupil's own, or else the book's */
    const char *heading;
    const char *footnote; /* at the foot of each page; or NULL */
    bool has_legend;      /* it has symbols of its own, which the footnote lists unless tiles show them */
    double footnote_size, footnote_height;
    SheetHead head; /* on each page of a pupil's; otherwise all zeros */
    bool is_large_print;
    Shape shape;
    const Symbols *symbols;
    guint first, count; /* of the book's puzzles */
    int opener_page;    /* before it; or 0 */
    int first_page;
    Arrangement arrangement;
} Section;

typedef struct {
    const BookOptions *options; /* borrowed */
    const GArray *puzzles;      /* of Analysis; borrowed */
    PageArea area;
    BookSurvey survey;
    GArray *chapters;     /* of PlannedChapter */
    GArray *front_matter; /* of Paragraph; NULL if there is none */
    GArray *sections;     /* of Section: the puzzles, then the answers */
    int *answer_pages;    /* for each puzzle; 0 without answers */
    int front_pages, pages;
    bool has_openers;   /* each chapter has a right-hand page to itself, and the book has contents */
    bool has_yesterday; /* beside each puzzle stands the answer to the one before */
    StringPool *pool;   /* holds the texts */
} BookPlan;

/*
 * NULL if type would be too small in that area. Only its typesetter knows how long a typeset
 * book's front matter is, and then numbers the pages again.
 */
BookPlan *book_plan_new(const GArray *puzzles, const BookOptions *options, PageArea area, GError **error);
void book_plan_number_pages(BookPlan *plan, int front_pages);
void book_plan_free(BookPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookPlan, book_plan_free)

static inline const Analysis *book_plan_puzzle(const BookPlan *plan, guint puzzle) {
    return &g_array_index(plan->puzzles, Analysis, puzzle);
}

static inline const Section *book_plan_section(const BookPlan *plan, guint index) {
    return &g_array_index(plan->sections, Section, index);
}

static inline const Symbols *book_plan_symbols(const BookPlan *plan, guint puzzle) {
    const Symbols *symbols = chapters_find(plan->chapters, puzzle)->symbols;
    return symbols ? symbols : symbols_usual(book_plan_puzzle(plan, puzzle)->givens.shape);
}

/* Such a page is bound at its left, until the book is mirrored for a language that runs from the right. */
static inline bool page_is_right_hand(int page) {
    return page % 2 == 1;
}

/* The grids on one page. */
typedef struct {
    const Section *section; /* NULL on a page without any */
    guint first, end;       /* of the book's puzzles */
} PageGrids;

PageGrids book_plan_page(const BookPlan *plan, int page);

/* Whether it begins a chapter, or the answers. The last day's answer alone is no chapter. */
bool book_plan_has_opener(const BookPlan *plan, const Section *section);

/* The section whose opener this page is; or NULL. */
const Section *book_plan_opened_on(const BookPlan *plan, int page);

int section_last_page(const Section *section);

/* In these two, `puzzle` counts from the start of the book, and is one of the section's. */
int section_page_of(const Section *section, guint puzzle);
void book_plan_draw(const BookPlan *plan, const Section *section, guint puzzle, Drawing *drawing);
