/* A figure, or a pair of them, with its words. */
#pragma once

#include "lesson/figure.h"
#include "lesson/handout.h"

enum { MAX_CARD_FIGURES = 2, MAX_BLANKS = 2 };

/* In sizes of the text. */
#define CARD_GAP 1.4
#define NARROWEST_TEXT 13.0

/* Where there is no need to fill a page, a figure is so much larger than it must be. */
#define COMFORT 1.03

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

/* In squares. */
double card_figures_width(const Card *card);

/* The smallest square at which it is legible; or the largest that the page's width allows, if that is less. */
double card_least_square(const Handout *handout, const Card *card);

/* `indent` is how far from the card's left edge its words begin, if they stand beside its figures; or else 0. */
double card_height(Handout *handout, const Card *card, double width, double square, double indent);
void card_draw(Handout *handout, const Card *card, Box box, double square, double indent);
