/*
 * Each rule looks at the helpers that are level with its square, so rules pasted from the fresh board stay right.
 * LibreOffice applies only the first rule that holds, so each has all of a square's look.
 */
#include "workbook/play/board_colours.h"

#include "model/palette.h"
#include "workbook/play/codes.h"
#include "workbook/play/states.h"

/* A rule cannot change the size of type. But a square shrinks what it holds to fit, so room at both sides does. */
#define NOTES_FORMAT "_W0_W;;;_W@_W"

/* References for the first cell of a board. */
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
        [SQUARE_GIVEN] = play_given_highlight(play),
        [SQUARE_UNREADABLE] = HIGHLIGHT_UNREADABLE,
        [SQUARE_WRONG] = HIGHLIGHT_MISTAKE,
        [SQUARE_BLOCK] = HIGHLIGHT_BLOCK,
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

static bool can_hold_typed_number(const PlaySheet *play, SquareState state) {
    return state == SQUARE_CONFLICTING || state == SQUARE_GIVEN || (state == SQUARE_WRONG && play_has_solution(play));
}

static void add_state_rules(const ColouredBoard *board, SquareState state) {
    const PlaySheet *play = board->play;
    if (play_has_key(play) && can_hold_typed_number(play, state)) {
        add_symbol_rules(board, state);
        return;
    }
    /* These squares have no value, and so hold pencil marks if anything. A label must keep its size. */
    bool is_for_notes = state >= SQUARE_NO_CANDIDATE && !board_has_labels(play->style.shape);
    Highlight highlight = highlight_of(play, state);
    if (is_for_notes && !highlight.ink)
        highlight.ink = INK_MUTED;
    add_rule(board, pool_printf(play->pool, "%s=%d", board->state, state), highlight,
             is_for_notes ? NOTES_FORMAT : NULL);
}

static const char *level_with(const PlaySheet *play, Address board, Address grid, int rows_down) {
    return g_string_chunk_insert(play->pool, address_name((Address){board.row + rows_down, grid.column}).text);
}

void play_colour_board(const PlaySheet *play, Address board) {
    const char *own_state = level_with(play, board, play->states, 0);
    ColouredBoard coloured = {.play = play, .squares = play_grid(play, board), .state = own_state};
    /* The fresh board has no codes, but it has its givens' tags. */
    coloured.code = pool_printf(play->pool, "LEFT(%s&%s,1)", level_with(play, board, play->codes, 0),
                                level_with(play, board, play->given_tags, 0));
    /* A label has no state of its own, and shows that of the entry under it. */
    if (board_has_labels(play->style.shape))
        coloured.state = pool_printf(play->pool, "%s+%s", own_state, level_with(play, board, play->states, 1));
    for (SquareState state = SQUARE_ALTERED; state < SQUARE_STATES; state++)
        add_state_rules(&coloured, state);
    if (play_has_key(play))
        add_symbol_rules(&coloured, SQUARE_PLAIN);
    const char *has_notes = pool_printf(play->pool, "AND(ISNUMBER(%s),%s=\"\",%s<>\"\")", own_state, coloured.code,
                                        address_name(board).text);
    add_rule(&coloured, has_notes, (Highlight){.ink = INK_MUTED}, NOTES_FORMAT);
}
