/* The sizes of a grid, its type and its labels in a slot of the page, and whether they can be read. */
#pragma once

#include "book/arrangement.h"

/* What is to be arranged, and where. */
typedef struct {
    const BookOptions *options;
    Shape shape;
    PageArea area;
    bool is_answers, omits_clues;
    bool has_small_labels; /* though it is large print */
    double answer_side;    /* the least, in a book of days; or 0 */
    int tiles;             /* the most that a puzzle has with it */
} ArrangementRequest;

/* For so many on a page, in rows of that length. */
Arrangement slot_measure(const ArrangementRequest *request, int count, int across);

/* Each sets the sizes of type that go with that length. */
void slot_set_square(const ArrangementRequest *request, Arrangement *arrangement, double square);
void slot_set_labels(const ArrangementRequest *request, Arrangement *arrangement, double slot_side);

double slot_width(const ArrangementRequest *request, const Arrangement *arrangement);

/* With the clues outside it. */
int slot_squares_across(Shape shape);

/* The smallest that is pleasant to write in. */
double slot_comfortable_square(const ArrangementRequest *request);

double slot_smallest_digit(const ArrangementRequest *request);
bool slot_shows_clues(const ArrangementRequest *request);
bool slot_has_legible_clues(const ArrangementRequest *request, const Arrangement *arrangement);
bool slot_is_legible(const ArrangementRequest *request, const Arrangement *arrangement);
