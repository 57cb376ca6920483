/* Each of a shape's rules, with a right example and a wrong one. */
#pragma once

#include "lesson/card.h"

/* `solution` is any finished grid of that shape. */
void rule_cards_add(GArray *cards, Handout *handout, const Grid *solution);
