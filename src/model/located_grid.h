/* A grid that was found in a file: what it holds, where it is, and which puzzle it belongs to. */
#pragma once

#include "base/words.h"
#include "model/placement.h"
#include "model/printed_label.h"
#include "model/symbols.h"
#include "table/sheet.h"

typedef enum {
    ROLE_PUZZLE,
    ROLE_ENTRY,      /* where another grid's puzzle is played */
    ROLE_SOLUTION,   /* finished, or labelled as an answer */
    ROLE_EMPTY,      /* a frame with nothing in it */
    ROLE_CANDIDATES, /* the values that each square could still take */
} Role;

/* Borrows all that it points to. */
typedef struct LocatedGrid {
    Role role;
    Grid cells;                      /* its own squares */
    Grid givens;                     /* of its puzzle */
    const struct LocatedGrid *of;    /* that puzzle, if it is another grid */
    bool has_entry;                  /* a puzzle that is played in another grid, and so is not judged itself */
    const struct LocatedGrid *board; /* where a play sheet's puzzle is typed in; or NULL */
    const char *givens_style;        /* what marks its givens, such as "bold" (context "style"); or NULL */
    bool may_hide_entries;           /* nothing marks its givens, and it has digits enough for some to be entries */
    bool is_named_position;          /* a text calls it the player's position, so it is one even when it is full */
    bool is_latest_game;             /* of a template's boards, the last that is begun and not finished */
    bool has_live_rules;    /* it is a board of our own that colours what breaks a rule, and says when it is done */
    SquareSet unreadable;   /* includes the next */
    SquareSet uncalculated; /* formulas with no stored result */
    SquareSet clued;        /* whose cells hold their cage's clue too */
    const Symbols *symbols;
    PrintedLabel label;

    const Sheet *sheet; /* with `placement`; or NULL, with `line` */
    Placement placement;
    long line;
} LocatedGrid;

/* Fixed identifiers, by Role. */
extern const char *const role_names[];

/* Whether a grid stands for itself: a puzzle, or a finished grid that answers none. */
bool located_is_puzzle(const LocatedGrid *located);

/* Whether `check` has a verdict on it. */
bool located_is_judged(const LocatedGrid *located);

/* Its own squares, with the givens where those are blank. */
Grid located_position(const LocatedGrid *located);

/* "C5" in a table, and "r2c3" otherwise. */
A1 located_square_name(const LocatedGrid *located, int square);

/* "Sheet1!B2:J10", "B2:J10" in CSV, or "line 7". The caller frees it. */
char *located_place_name(const Words *words, const LocatedGrid *located);

/* A range with its sheet, as a formula or the option ‹range› takes it. The caller frees it. */
char *sheet_range_name(const Sheet *sheet, Range range);
