/*
 * Each rule finds its square's helpers by where it stands, so it stays right when it is copied or cut and pasted.
 * LibreOffice applies only the first rule that holds, so each has all of a square's look.
 */
#include "workbook/play/board_colours.h"

#include "model/palette.h"
#include "workbook/play/codes.h"
#include "workbook/play/states.h"

enum { INK_FADED = 0xb8b8b8 };

/* A rule cannot change the size of type. But a square shrinks what it holds to fit, so room at both sides does. */
#define NOTES_FORMAT "_W0_W;_W-0_W;;_W@_W"

/* The same room for a mark, so that a square without options differs from a hint by more than its colour. */
#define CROSSED_FORMAT "_W\"×\"0_W;_W\"×\"-0_W;;_W\"×\"@_W"

/* Expressions for any cell of a board. */
typedef struct {
    const PlaySheet *play;
    Range squares;
    const char *state;
    const char *code; /* of what the square holds */
} ColouredBoard;

Highlight play_given_highlight(const PlaySheet *play) {
    return play_is_tinted(play) ? (Highlight){.ink = INK_GIVEN, .bold = true} : HIGHLIGHT_GIVEN;
}

static Highlight highlight_of(const PlaySheet *play, SquareState state) {
    const Highlight highlights[SQUARE_STATES] = {
        [SQUARE_ALTERED] = HIGHLIGHT_ALTERED,
        [SQUARE_ERASED] = HIGHLIGHT_ALTERED,
        [SQUARE_CONFLICTING_GIVEN] = HIGHLIGHT_CONFLICT_GIVEN,
        [SQUARE_CONFLICTING] = HIGHLIGHT_CONFLICT,
        [SQUARE_GIVEN_BLOCK] = HIGHLIGHT_BLOCK,
        [SQUARE_GIVEN] = play_given_highlight(play),
        [SQUARE_UNREADABLE] = HIGHLIGHT_UNREADABLE,
        [SQUARE_WRONG] = HIGHLIGHT_WRONG_ENTRY,
        [SQUARE_BLOCK] = HIGHLIGHT_BLOCK,
        [SQUARE_ASKED] = HIGHLIGHT_REVEALED,
        [SQUARE_NO_CANDIDATE] = HIGHLIGHT_WARNING,
        [SQUARE_ONE_CANDIDATE] = HIGHLIGHT_ONE_CANDIDATE,
        [SQUARE_ONE_PLACE] = HIGHLIGHT_ONE_PLACE,
    };
    return highlights[state];
}

static void add_rule(const ColouredBoard *board, const char *formula, Highlight highlight, const char *number_format) {
    const CanvasSheet *sheet = board->play->sheet;
    writer_add_rule(sheet->writer, sheet->worksheet, board->squares, formula, highlight, number_format);
}

/* Where symbols are colours, a square that is not at fault has its symbol's, since grey would hide which is given. */
static void add_symbol_rules(const ColouredBoard *board, SquareState state) {
    const PlaySheet *play = board->play;
    const Symbols *symbols = play->style.symbols;
    for (int value = 1; value <= play->values; value++) {
        Highlight highlight = highlight_of(play, state);
        if (symbols->fills && (state == SQUARE_PLAIN || state == SQUARE_GIVEN))
            highlight = (Highlight){.ink = INK_GIVEN, .fill = symbols->fills[value], .bold = highlight.bold};
        const char *formula =
            pool_printf(play->pool, "AND(%s=%d,%s=%s)", board->state, state, board->code, code_of_value(play, value));
        add_rule(board, formula, highlight,
                 pool_printf(play->pool, "\"%s\";;;\"%s\"", symbols->text[value], symbols->text[value]));
    }
}

static bool can_hold_typed_number(SquareState state) {
    return state == SQUARE_CONFLICTING || state == SQUARE_GIVEN || state == SQUARE_WRONG;
}

static bool can_occur(const PlaySheet *play, SquareState state) {
    static const Help needed[SQUARE_STATES] = {[SQUARE_CONFLICTING_GIVEN] = HELP_CONFLICTS,
                                               [SQUARE_CONFLICTING] = HELP_CONFLICTS,
                                               [SQUARE_NO_CANDIDATE] = HELP_WARNINGS,
                                               [SQUARE_ONE_CANDIDATE] = HELP_HINTS,
                                               [SQUARE_ONE_PLACE] = HELP_HINTS,
                                               [SQUARE_WRONG] = HELP_WRONG,
                                               [SQUARE_ASKED] = HELP_WRONG};
    bool is_block = state == SQUARE_BLOCK || state == SQUARE_GIVEN_BLOCK;
    return is_block ? play->style.shape.blocks > 0 : play_offers(play, needed[state]);
}

static void add_state_rules(const ColouredBoard *board, SquareState state) {
    const PlaySheet *play = board->play;
    if (play_has_key(play) && can_hold_typed_number(state)) {
        add_symbol_rules(board, state);
        return;
    }
    /* These squares have no value, and so hold pencil marks if anything. A label must keep its size. */
    const char *number_format = NULL;
    Highlight highlight = highlight_of(play, state);
    if (state >= SQUARE_NO_CANDIDATE && !board_has_labels(play->style.shape)) {
        number_format = state == SQUARE_NO_CANDIDATE ? CROSSED_FORMAT : NOTES_FORMAT;
        highlight = (Highlight){.ink = highlight.ink ? highlight.ink : INK_MUTED, .fill = highlight.fill};
    }
    add_rule(board, pool_printf(play->pool, "%s=%d", board->state, state), highlight, number_format);
}

/* These come first. They tell the two boards apart by the column, since the fresh board's are pasted over the board. */
static void add_dealing_rules(const ColouredBoard *board, const char *own) {
    const PlaySheet *play = board->play;
    const char *is_fresh = pool_printf(play->pool, "%s>%d", play_own_column(play), play->columns);
    const char *is_leftover = pool_printf(play->pool, "%s=1", play_cell_ref(play, play->leftover));
    Highlight wanted = {.ink = INK_GIVEN, .fill = HIGHLIGHT_FOCUS.fill, .bold = true};
    add_rule(board, pool_printf(play->pool, "AND(%s,%s)", is_fresh, is_leftover), wanted, NULL);
    add_rule(board, pool_printf(play->pool, "AND(%s,%s<>\"\")", is_fresh, own), (Highlight){.ink = INK_MUTED}, NULL);
    add_rule(board, is_leftover, (Highlight){.ink = INK_FADED}, NULL);
}

/* What a helper grid holds for the cell in which a rule stands. `reach` is the corner of the farthest board. */
static const char *own_helper(const PlaySheet *play, Address grid, Address reach, int rows_down) {
    Range cells = {grid.row + rows_down, grid.column, reach.row + play->rows - 1 + rows_down,
                   reach.column + play->columns - 1};
    return pool_printf(play->pool, "INDEX(%s,%s,%s)", canvas_range_ref(play->sheet, cells, play->sheet),
                       play_own_row(play), play_own_column(play));
}

void play_colour_board(const PlaySheet *play, Address board) {
    const char *own = g_string_chunk_insert(play->pool, address_name(board).text);
    Address reach = play_twin(play, play->states);
    const char *own_state = own_helper(play, play->states, reach, 0);
    ColouredBoard coloured = {.play = play, .squares = play_grid(play, board), .state = own_state};
    coloured.code = pool_printf(play->pool, "IFERROR(%s,0)", own_helper(play, play->codes, play->codes, 0));
    /* A label has no state of its own, and shows that of the entry under it. */
    if (board_has_labels(play->style.shape))
        coloured.state = pool_printf(play->pool, "%s+%s", own_state, own_helper(play, play->states, reach, 1));
    if (play->style.deals_games)
        add_dealing_rules(&coloured, own);
    for (SquareState state = SQUARE_ALTERED; state < SQUARE_STATES; state++)
        if (can_occur(play, state))
            add_state_rules(&coloured, state);
    if (play->is_onward_hint.on_board)
        add_rule(&coloured, play->is_onward_hint.on_board, (Highlight){.fill = HIGHLIGHT_NEXT.fill}, NOTES_FORMAT);
    if (play_has_key(play))
        add_symbol_rules(&coloured, SQUARE_PLAIN);
    const char *has_notes =
        pool_printf(play->pool, "AND(ISNUMBER(%s),%s=\"\",%s<>\"\")", own_state, coloured.code, own);
    add_rule(&coloured, has_notes, (Highlight){.ink = INK_MUTED}, NOTES_FORMAT);
}
