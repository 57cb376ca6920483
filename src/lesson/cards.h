/* Figures with their words, set on a handout's pages. */
#pragma once

#include "lesson/figure.h"
#include "lesson/handout.h"

enum { MAX_CARD_FIGURES = 2, MAX_BLANKS = 2 };

/* Borrows its texts, of which any may be NULL. */
typedef struct {
    Figure figures[MAX_CARD_FIGURES]; /* side by side */
    int figure_count;
    const char *title, *text;
    const char *blanks[MAX_BLANKS]; /* the labels of lines to write on */
} Card;

/* An empty array of Card. */
GArray *cards_new(void);

/* Appends one with a figure that is for the caller to fill. It stays where it is until the next is added. */
Card *cards_add(GArray *cards, const char *title, const char *text);

/*
 * Sets cards on the rest of this page and on as few further ones as keep them legible, each as large as its page
 * allows. The last page keeps `spare` points free if it can.
 */
void cards_fill_pages(Handout *handout, const GArray *cards, double spare);

/* The least height in which they are all legible on one page; or 0 if that is more than `most`. */
double cards_least_height(Handout *handout, const GArray *cards, double most);

/* Sets one card below the last, no larger than it needs to be, and on a new page if it does not fit. */
void card_append(Handout *handout, const Card *card);
