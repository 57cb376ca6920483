/*
 * Where the parts of a play sheet stand, and how its formulas refer to them.
 *
 *     [puzzle]  status
 *               board        missing   [key]   controls   help grid   [struck out]   hidden helper columns ...
 *               missing                           advice
 *               fresh board
 *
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
    bool shows_puzzle;    /* beside the board */
    bool can_strike_out;  /* the player can rule candidates out, and hints name more; for six values at most */
    bool is_compact;      /* the board at B2, the solution under the fresh board, and no protection */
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
    int pitch;  /* rows from the board to the fresh board */

    Address board, fresh_board, givens, solution;
    Address help_grid;  /* shows candidates, hints and what is revealed */
    Address struck_out; /* where the player types the candidates to rule out */
    Address status;
    Address key;   /* a row for each symbol, with its number */
    Range heading; /* the rows above the status, as far as a screen shows them */
    double heading_width;
    Address next_control;          /* the cell for its label */
    int first_helper, next_helper; /* columns */

    /* A condition under which there is no puzzle yet, and the status that then shows; or both NULL. */
    const char *lacks_puzzle, *lacks_puzzle_status;

    /* A condition under which nothing may be typed, and a formula for the status that then shows; or both NULL. */
    const char *is_closed, *closed_status;
    Address open_flag; /* the helper on which that rests: 1 or 0 */

    const char *altered_status; /* in place of the usual words for a given that was covered; or NULL */
    const char *done_remark;    /* a formula for what follows the congratulations; or NULL */

    /* Helper grids. codes.h says what a code is. */
    Address given_tags;     /* a given's tag, as spellings.h has it; `pitch` rows below it, the same again */
    Address entries;        /* what is typed, as play_entry_in() tidies it */
    Address typed;          /* the value typed, or 0 */
    Address codes;          /* of what is typed, or else of the given */
    Address conflicts;      /* 1 where a rule is broken */
    Address candidates;     /* codes */
    Address hidden_singles; /* the code that has only this place in one of the square's units */
    Address states;         /* a SquareState; `pitch` rows below it, the same for the fresh board */

    Range symbols;        /* a cell for each, where there is a key */
    Range note_digits;    /* a cell that begins with each character of which pencil marks are made */
    Address spellings;    /* the list of all that may be typed */
    Address unit_table;   /* a row for each unit, with a column for each UnitFact */
    Address cage_table;   /* a row for each cage */
    Range clue_states;    /* a ClueState for each clue */
    Address chosen_help;  /* a Help */
    Address series_facts; /* series.c has them */
    Address reveal_menu, start_time, finish_time;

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

/* A relative reference, which is also how the player knows a square of the board. */
const char *play_square_ref(const PlaySheet *play, Address grid, int square);

/* Fixed references, for formulas on the play sheet. */
const char *play_cell_ref(const PlaySheet *play, Address cell);
const char *play_grid_ref(const PlaySheet *play, Address grid);

/* The condition that the player has chosen at least this much help. */
const char *play_help_is_on(const PlaySheet *play, Help help);

/* Merges cells, if there are several, and returns the first. */
Address play_merge(const PlaySheet *play, Range cells, CellFormat format);

/* Sets a cell that is not seen. */
void play_put_helper(const PlaySheet *play, Address cell, const char *formula);

void play_define_name(const PlaySheet *play, const char *name, Range range);
