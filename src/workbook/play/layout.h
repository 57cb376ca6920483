/*
 * Where the parts of a play sheet stand, and how its formulas refer to them.
 *
 *     title                          tips
 *     rules
 *     status                         [next]     advice
 *     board     missing   [key]   controls      [fresh board]   help grid   hidden helper columns ...
 *     missing
 *     [fresh board]
 *
 * A sheet that deals games needs its fresh board for each new one, and has it in sight. Any other has it below.
 * A conditional format may look only at its own sheet, so the helpers stand in hidden columns of the play sheet.
 * Where a square has several cells, it has as many in every grid, so that a formula finds its like by its own place.
 */
#pragma once

#include "engine/core/rules.h"
#include "workbook/board_sizes.h"
#include "workbook/canvas.h"

/* Each step of help includes those before it. */
typedef enum { HELP_NONE, HELP_CONFLICTS, HELP_MISSING, HELP_OPTIONS, HELP_WARNINGS, HELP_HINTS, HELP_WRONG } Help;

/* What it points to is borrowed until the sheet is finished. */
typedef struct {
    Shape shape;
    const Symbols *symbols;
    Help most_help;     /* HELP_WRONG also means that the sheet has a solution */
    const Grid *givens; /* NULL if formulas will fill the givens and the solution */
    const Grid *marks;  /* without `givens`: any grid that has the regions, cages or signs; or NULL */
    const Grid *solution;
    const Grid *position;     /* what the board begins with; NULL for the givens alone */
    const char *instructions; /* a pupil's, in larger type, in place of the rules; or NULL */
    const char *subtitle;     /* beside the title, where there are instructions; or NULL */
    bool is_large_print;
    bool can_strike_out;  /* the player can rule candidates out, and hints name more; for six values at most */
    bool deals_games;     /* its controls change the puzzle under whatever the board holds */
    bool has_local_names; /* so that a workbook can hold several play sheets */
} PlayStyle;

/* A play sheet while it is built. Each grid is known by its corner. All texts belong to the canvas. */
typedef struct {
    PlayStyle style;
    CanvasSheet *sheet;
    const Words *words;
    StringPool *pool;
    Rules rules;
    Drawing drawing;     /* of its givens, or of a blank grid */
    Placement placement; /* of any of its grids, from the cell A1 */
    BoardSizes sizes;
    int rows, columns; /* of a grid's cells */
    int size;
    int squares;
    int values; /* different ones */
    int margin; /* lines of clues */

    Address board, fresh_board, givens, solution;
    Address help_grid; /* shows candidates, hints and what is revealed */
    Range status, advice;
    int missing_column;
    Address button; /* above the controls, where games are dealt */
    Address key;    /* a row for each symbol, with its number */
    Range heading;  /* the rows above the status, as far as a screen shows them */
    double heading_width;
    int last_shown;                /* the last column that a screen shows, of those that are not hidden */
    Address next_control;          /* the cell for its label */
    int first_helper, next_helper; /* columns */

    /* A condition under which there is no puzzle yet, and the status that then shows; or both NULL. */
    const char *lacks_puzzle, *lacks_puzzle_status;

    /* A condition under which nothing may be typed, and a formula for the status that then shows; or both NULL. */
    const char *is_closed, *closed_status;
    Address open_flag; /* the helper on which that rests: 1 or 0 */

    const char *altered_status; /* in place of the usual words for a given that was covered; or NULL */
    const char *done_status;    /* a formula that says more than the congratulations; or NULL */

    /* Where games are dealt: an expression for a text that differs from game to game. Otherwise NULL. */
    const char *game_name;
    const char *earlier_help; /* a reference to the Help menu that this sheet's follows; or NULL */

    /* Helper grids. codes.h says what a code is. The first two have room for a twin where the fresh board is. */
    Address given_tags; /* a given's tag, as spellings.h has it */
    Address states;     /* a SquareState */
    Address entries;    /* what is typed, as play_entry_in() tidies it */
    Address typed;      /* the value typed, or 0 */
    Address codes;      /* of what is typed, or else of the given */
    Address conflicts;  /* 1 where a rule is broken */
    Address candidates; /* a set; candidates.h reads it */
    Address excluded;   /* its complement */
    Address singles;    /* a product of the primes of the values that have only this place in a unit */

    Range symbols;        /* a cell for each, where there is a key */
    Range note_digits;    /* a cell that begins with each character of which pencil marks are made */
    Address spellings;    /* the list of all that may be typed */
    Address unit_table;   /* a row for each unit, with a column for each UnitFact */
    Address state_counts; /* states.c has them */
    Address looks;        /* looks.c has them */
    Address set_table;    /* sets.c has it */
    Address next_hint;    /* next_hint.c has it */
    Address cage_table;   /* a row for each cage */
    Range clue_states;    /* a ClueState for each clue */
    Address chosen_help;  /* a Help */
    Address series_facts; /* series.c has them */
    Address help_menu;
    Address leftover; /* where games are dealt: 1 while the board holds another one, else 0 */
    Address revealed; /* 1 while the whole solution is asked for, else 0 */
    Address start_time, finish_time;
    Address congratulations; /* with the time taken, or a reminder to stop the timer */

    /* With clues: sum_options.c and onward_hint.c have these. */
    Address sum_lines, ruled_out_by_sums;
    const char *urgencies[MAX_CLUED_SIZE * MAX_CLUED_SIZE]; /* expressions, which a sheet without `givens` is given */
    struct {
        const char *on_board, *on_help_grid;
    } is_onward_hint; /* conditions for a rule over each; or NULL */

    const char *numbers[MAX_MARKED_SQUARES]; /* with cages or signs: references to the codes as numbers, or 0 */
} PlaySheet;

/* Places the parts, and sizes the sheet's rows and columns. */
void play_lay_out(PlaySheet *play, CanvasSheet *sheet, PlayStyle style);

/* The corner of so many new hidden columns, level with the board. */
Address play_take_helpers(PlaySheet *play, int columns);

/* The same for a grid. */
static inline Address play_take_grid(PlaySheet *play) {
    return play_take_helpers(play, play->columns);
}

/* What stands to a grid as the fresh board does to the board. */
static inline Address play_twin(const PlaySheet *play, Address grid) {
    return address_plus(grid, play->fresh_board.row - play->board.row, play->fresh_board.column - play->board.column);
}

/* The first row below all that is seen. */
int play_row_past_end(const PlaySheet *play);

/* The side of a square, in points. */
double play_square_size(const PlaySheet *play);

/* How many times that it is on the sheet, which is more than once in large print. */
double play_square_scale(const PlaySheet *play);

/* The formats of a board's cell, of a square of a visible grid, and of a clue. */
CellFormat play_cell_format(const PlaySheet *play, const BoardCell *cell, Highlight highlight);
CellFormat play_square_format(const PlaySheet *play, int square, Highlight highlight);
CellFormat play_clue_format(const PlaySheet *play);

/* Whether grey has a meaning of its own on the board. */
static inline bool play_is_tinted(const PlaySheet *play) {
    return play->drawing.squares[0].is_tinted;
}

/* Whether symbols stand in place of digits, so that they are picked from a list and have a key. */
static inline bool play_has_key(const PlaySheet *play) {
    return play->style.symbols->are_text;
}

static inline bool play_offers(const PlaySheet *play, Help help) {
    return play->style.most_help >= help;
}

static inline bool play_has_solution(const PlaySheet *play) {
    return play_offers(play, HELP_WRONG);
}

/* Clues are numbered as in a Grid: those of the rows, then those of the columns. */
static inline int play_clue_count(const PlaySheet *play) {
    return 2 * play->size * play->margin;
}

static inline Address play_square(const PlaySheet *play, Address grid, int square) {
    return address_plus(placement_square(&play->placement, square), grid.row, grid.column);
}

/* All the cells of a square. */
static inline Range play_square_cells(const PlaySheet *play, Address grid, int square) {
    const Placement *placement = &play->placement;
    Address first = address_plus(play_square(play, grid, square), -placement->inset[DOWN], -placement->inset[ACROSS]);
    return range_at(first, placement->span[DOWN], placement->span[ACROSS]);
}

/* Whether each row and column has one place beside the board, in which to list what it misses. */
static inline bool play_can_list_missing(const PlaySheet *play) {
    return shape_grids(play->style.shape) == 1;
}

static inline Range play_grid(const PlaySheet *play, Address grid) {
    return range_at(grid, play->rows, play->columns);
}

static inline Range play_grid_with_clues(const PlaySheet *play, Address grid) {
    int lines = play->margin + play->size;
    return range_at(address_plus(grid, -play->margin, -play->margin), lines, lines);
}

/* Relative references. That of a square of the board is also how the player knows it. */
const char *play_relative_ref(const PlaySheet *play, Address cell);
const char *play_square_ref(const PlaySheet *play, Address grid, int square);

/* Fixed references, for formulas on the play sheet. */
const char *play_cell_ref(const PlaySheet *play, Address cell);
const char *play_range_ref(const PlaySheet *play, Range range);
const char *play_grid_ref(const PlaySheet *play, Address grid);

/*
 * The row and the column of the board in which a formula stands, counted from 1. They rest on no square, so they
 * hold wherever a cut or a copy takes the formula.
 */
const char *play_own_row(const PlaySheet *play);
const char *play_own_column(const PlaySheet *play);

/* An expression, or `otherwise` while the board holds another game. */
const char *play_unless_leftover(const PlaySheet *play, const char *expression, const char *otherwise);

/* The condition that the player has chosen at least this much help. */
const char *play_help_is_on(const PlaySheet *play, Help help);

CellFormat play_status_format(void);
CellFormat play_advice_format(void);

/* These make room for a text that the status, or the advice, may come to show. They return it. */
const char *play_fit_status(const PlaySheet *play, const char *text);
const char *play_fit_advice(const PlaySheet *play, const char *text);

/* Merges cells, if there are several, and returns the first. */
Address play_merge(const PlaySheet *play, Range cells, CellFormat format);

/* Sets a cell that is not seen. */
void play_put_helper(const PlaySheet *play, Address cell, const char *formula);

void play_define_name(const PlaySheet *play, const char *name, Range range);
