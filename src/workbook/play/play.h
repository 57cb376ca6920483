/*
 * The one play board, which every template, `--layout play` and a pupil's workbook use.
 *
 *     [puzzle]  board        missing   controls   companion grid   [strikes]   hidden helper columns ...
 *               missing                message
 *               fresh board
 *
 * A conditional format may look only at its own sheet, so the helpers stand in hidden columns of the play sheet.
 */
#pragma once

#include "engine/core/step.h"
#include "workbook/canvas.h"

typedef enum { HELP_NONE, HELP_CONFLICTS, HELP_MISSING, HELP_OPTIONS, HELP_WARNINGS, HELP_HINTS, HELP_WRONG } Help;

typedef struct {
    Shape shape;
    const Symbols *symbols;
    Help most_help;     /* HELP_WRONG also means that the sheet has a solution */
    const Grid *givens; /* NULL if formulas will fill the givens and the solution */
    const Grid *solution;
    bool shows_puzzle; /* beside the board */
    bool has_strikes;  /* options can be struck out, and hints name more */
    bool is_compact;   /* the board at B2, the solution under the fresh board, and no protection */
    bool has_local_names;
} PlayStyle;

typedef struct {
    PlayStyle style;
    Page *page;
    int size;
    int values; /* different ones */
    int margin; /* lines of clues */
    int pitch;  /* rows from the board to the fresh board */
    Address board, givens, solution, companion, strikes, status;
    Address next_control;
    int first_helper, next_helper;
    const char *is_unset; /* a condition under which there is no puzzle yet; may be NULL */

    /* Helper grids, each by its corner. A code is a value as one character. */
    Address typed;   /* the value typed, or 0 */
    Address codes;   /* of the position: what is typed, or else the given */
    Address clashes; /* 1 where a rule is broken */
    Address options; /* codes */
    Address hinted;  /* the code that has only this place in one of the square's units */
    Address states;  /* a State */

    Address units; /* a row of UnitColumns for each unit */
    Address help;  /* the Help that is chosen */
    Address reveal, start, finish;
    Range clue_states; /* a ClueState for each clue */
} Play;

/* Lays out a page. Then add controls, fill `givens` and `solution` unless the style has them, and finish. */
void play_begin(Play *play, Page *page, PlayStyle style, const char *title);

/* A labelled, named cell for the player to set. It starts as the first of `choices`, if that is not NULL. */
Address play_add_control(Play *play, const char *label, const char *known_as, const char *const *choices);

void play_finish(Play *play);

/* The cell of a line's clue. */
Address play_clue(const Play *play, int line);

static inline Address play_square(const Play *play, Address corner, int square) {
    return address_plus(corner, square / play->size, square % play->size);
}

static inline Range play_grid(const Play *play, Address corner) {
    return range_at(corner, play->size, play->size);
}

/* The dress of a cell that the player may set. */
CellFormat control_format(void);

/* A page's title, and the lines of instruction under it. `second` may be NULL. */
void write_heading(Page *page, Address cell, const char *title, const char *first, const char *second);

/* A visible grid's dress for one square, and its type size. */
CellFormat play_square_format(const Play *play, int square, Highlight highlight);
double play_square_size(int size);
