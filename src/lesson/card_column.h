/* Cards one below the other, each no larger than it needs to be. */
#pragma once

#include "lesson/card.h"

/* On a new page if it does not fit. */
void card_column_add(Handout *handout, const Card *card);

/*
 * The same for a card whose text is a list. What has no room beside its figure goes on below in two columns, over as
 * many pages as it takes. The card may have no figure.
 */
void card_column_add_list(Handout *handout, Card *card, const char *const *items, int count);
