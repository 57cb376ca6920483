/* A lesson's positions as cards: worked through, asked, and answered. */
#pragma once

#include "lesson/card.h"
#include "lesson/lesson.h"

/* Each returns the note that belongs under the cards' heading, or NULL. */
const char *step_cards_add_example(GArray *cards, Handout *handout, const Lesson *lesson);
const char *step_cards_add_exercises(GArray *cards, Handout *handout, const Lesson *lesson);
const char *step_cards_add_answers(GArray *cards, Handout *handout, const Lesson *lesson);
