/*
 * Takes the grids of a text from every format, pairs each puzzle with the position and the solution beside it, and
 * tells the listener.
 */
#pragma once

#include "read/listener.h"
#include "read/overrides.h"
#include "read/spelling.h"
#include "read/text/title.h"

typedef enum {
    EXPECT_PUZZLE,
    EXPECT_GAME,     /* a puzzle, or a position in the one before */
    EXPECT_POSITION, /* in the puzzle before */
    EXPECT_SOLUTION,
    EXPECT_NO_PUZZLE, /* a mask, say, or a map of regions */
} Expectation;

/* What a text says of the grid that comes next. */
typedef struct {
    Expectation expects;
    unsigned key; /* tells an object's keys apart; a heading with none, 0, holds for one grid only */
    long object;  /* tells apart the objects in which keys stand; 0 outside all brackets */
} Heading;

/* Begins as zeros, with the first two fields. */
typedef struct {
    const Listener *listener;   /* borrowed */
    const Overrides *overrides; /* borrowed */
    bool has_stopped;           /* the listener wants no more */
    Heading heading;
    Title title;        /* of the next grid */
    PrintedLabel label; /* likewise; a line of a list may add to what its title says */

    GQueue numbered;  /* of NumberedPuzzle, which came before `last` */
    LocatedGrid last; /* the last grid that stands for itself; size 0 before the first */
    Heading last_heading;
    int last_number;                 /* in its title, or 0 */
    bool is_waiting;                 /* it is kept back, in case its position or solution follows */
    bool has_position, has_solution; /* which did follow */
    bool is_one_of_several;          /* a grid of its role, with no partner, came just before it in its object */
    bool has_seen_puzzle;
    unsigned said; /* a bit for each remark that is made only once */
} TextCollector;

/* `line` is the number of the line on which the grid begins. */
void collector_add(TextCollector *collector, const SpeltGrid *spelt, long line);

/* Hands over the grids that were kept back. */
void collector_flush(TextCollector *collector);

/* Tells of a puzzle that stands in a comment. */
void collector_say_commented_out(TextCollector *collector, long line);

/* Tells of something that could not be read. The format is looked up as by MSG(). */
void collector_report(const TextCollector *collector, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Tells of a line with a number of squares that no puzzle has. */
void collector_report_length(const TextCollector *collector, long line, int squares);
