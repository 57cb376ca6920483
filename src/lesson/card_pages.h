/* Cards that fill their pages, in the rows and columns that make them largest. */
#pragma once

#include "lesson/card.h"

/*
 * Sets cards on the rest of this page and on as few further ones as keep them legible, each as large as its page
 * allows. The last page keeps `spare` points free if it can.
 */
void cards_fill_pages(Handout *handout, const GArray *cards, double spare);

/* The least height in which they are all legible on one page; or 0 if that is more than `most`. */
double cards_least_height(Handout *handout, const GArray *cards, double most);

/* Whether a good part of the page is left, and the first of them is legible there under a heading of this height. */
bool cards_can_follow(Handout *handout, const GArray *cards, double heading);
