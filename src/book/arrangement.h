/* How grids of one shape share a page: how many, and how large. */
#pragma once

#include "base/error.h"
#include "book/tile_room.h"

/* Where squares stand apart, each takes at least this share of `square`, and the gaps have the rest. */
#define APART_SQUARE_SHARE 0.7

/* Each grid has a slot, with its label above it and a line for its note below. */
typedef struct {
    int count; /* on a full page, whose last row may be short */
    int across, down;
    double square;                 /* the side of one */
    double digit_size, label_size; /* of type */
    double clue_size; /* of the type in a cage's corner; 0 where answers are too small to repeat their clues */
    double gap;       /* between grids side by side */
    double slot_height;
    double label_height, note_height, note_size;

    /* In a book of days: the side of the room for the day before's answer, which is below the puzzle or beside it. */
    double answer_side;
    bool has_answer_below;

    TileRoom tiles;
} Arrangement;

/*
 * These fail if the digits would be too small, and say how many would fit; if none, they blame the paper. `few` is 0,
 * or the number of grids if they are to grow rather than leave their only page part empty.
 */
bool arrange_puzzles(const BookOptions *options, Shape shape, PageArea area, guint few, Arrangement *arrangement,
                     GError **error);
bool arrange_answers(const BookOptions *options, Shape shape, PageArea area, guint few, Arrangement *arrangement,
                     GError **error);

/* The same for puzzles that each leave room for an answer with at least this side. */
bool arrange_days(const BookOptions *options, Shape shape, PageArea area, double answer_side, Arrangement *arrangement,
                  GError **error);

/* The same for puzzles that each have up to so many tiles. They have a page each, unless more were asked for. */
bool arrange_with_tiles(const BookOptions *options, Shape shape, PageArea area, int tiles, Arrangement *arrangement,
                        GError **error);

/* Changes an arrangement of answers so that each run of so many stays on a page, and if it can fills whole rows. */
void arrange_answers_in_runs(const BookOptions *options, Shape shape, PageArea area, int run, Arrangement *arrangement);

/* The side of the smallest legible answer; and the square and the type of one with a side at least so long. */
double arrange_smallest_answer(const BookOptions *options, Shape shape);
Arrangement arrange_answer_in(const BookOptions *options, Shape shape, double side);

/* One row of two small grids, or failing that of one, in a slot just as high as they are. All 0 if none is legible. */
Arrangement arrange_example(const BookOptions *options, Shape shape, PageArea area);

/* The grids on a full page. */
static inline guint arrangement_count(const Arrangement *arrangement) {
    return (guint)arrangement->count;
}
