/* How grids of one shape share a page: how many, and how large. */
#pragma once

#include "base/error.h"
#include "book/book.h"

enum { MOST_GRIDS_ACROSS = 4 };

/* Each grid has a slot, with its label above it and a line for its note below. */
typedef struct {
    int across, down;
    double square;                 /* the side of one */
    double digit_size, label_size; /* of type */
    double gap;                    /* between grids side by side */
    double slot_height;
    double label_height, note_height;
} Arrangement;

/* Both fail, and say what would fit, if the digits would be too small. `count` is that of the grids to come. */
bool arrange_puzzles(const BookOptions *options, Shape shape, PageArea area, guint count, Arrangement *arrangement,
                     GError **error);
bool arrange_answers(const BookOptions *options, Shape shape, PageArea area, Arrangement *arrangement, GError **error);

/* The grids on a full page. */
static inline guint arrangement_count(const Arrangement *arrangement) {
    return (guint)(arrangement->across * arrangement->down);
}

/* The size of the type under a grid. */
static inline double arrangement_note_size(const Arrangement *arrangement) {
    enum { BELOW_LABEL_SIZE = 3 };
    return MAX(SMALLEST_TYPE, arrangement->label_size - BELOW_LABEL_SIZE);
}
