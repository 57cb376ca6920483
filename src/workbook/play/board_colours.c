/*
 * Each rule finds its square's helpers by where it stands, so it stays right when it is copied or cut and pasted.
 * LibreOffice applies only the first rule that holds, so each has all of a square's look. It tries them in order
 * for every square at every entry, so the commonest come first.
 */
#include "workbook/play/board_colours.h"

#include "model/palette.h"
#include "workbook/play/codes.h"
#include "workbook/play/looks.h"

enum { INK_FADED = 0xb8b8b8 };

/* A rule cannot change the size of type. But a square shrinks what it holds to fit, so room at both sides does. */
#define NOTES_FORMAT "_W0_W;_W-0_W;;_W@_W"

/* The same room for a mark, so that a square without options differs from a hint by more than its colour. */
#define CROSSED_FORMAT "_W\"×\"0_W;_W\"×\"-0_W;;_W\"×\"@_W"

/* Expressions for any cell of a board. */
typedef struct {
    const PlaySheet *play;
    Range squares;
    const char *letter; /* of its look */
    const char *code;   /* of what the square holds */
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
        const char *formula = pool_printf(play->pool, "AND(%s,%s=%s)", look_is(play, board->letter, (int)state),
                                          board->code, code_of_value(play, value));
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
    add_rule(board, look_is(play, board->letter, (int)state), highlight, number_format);
}

/* It has no look, and spares most squares the rules after it. */
static void add_shortcut(const ColouredBoard *board) {
    const PlaySheet *play = board->play;
    const char *is_plain = look_is_before(play, board->letter, SQUARE_PLAIN + 1);
    if (play->is_onward_hint.on_board)
        is_plain = pool_printf(play->pool, "IF(%s,IF(%s,0,1),0)", is_plain, play->is_onward_hint.on_board);
    if (play_has_key(play))
        is_plain =
            pool_printf(play->pool, "AND(%s,%s=\"\")", is_plain, address_name(range_corner(board->squares)).text);
    add_rule(board, is_plain, HIGHLIGHT_PLAIN, NULL);
}

static void add_look_rule(const ColouredBoard *board, int look, Highlight highlight, const char *number_format) {
    add_rule(board, look_is(board->play, board->letter, look), highlight, number_format);
}

/* Both boards have all the rules, since the fresh board's are pasted over the board. */
void play_colour_board(const PlaySheet *play, Address board) {
    ColouredBoard coloured = {.play = play, .squares = play_grid(play, board), .letter = play_look_on_board(play)};
    coloured.code = pool_printf(play->pool, "IFERROR(INDEX(%s,%s,%s),0)", play_grid_ref(play, play->codes),
                                play_own_row(play), play_own_column(play));
    if (play->style.deals_games)
        add_look_rule(&coloured, LOOK_FRESH, (Highlight){.ink = INK_MUTED}, NULL);
    add_shortcut(&coloured);
    add_state_rules(&coloured, SQUARE_GIVEN);
    if (play->style.deals_games) {
        add_look_rule(&coloured, LOOK_WANTED, (Highlight){.ink = INK_GIVEN, .fill = HIGHLIGHT_FOCUS.fill, .bold = true},
                      NULL);
        add_look_rule(&coloured, LOOK_LEFTOVER, (Highlight){.ink = INK_FADED}, NULL);
    }
    /* Hints, which are last, are commoner than faults. */
    for (SquareState state = SQUARE_STATES - 1; state > SQUARE_PLAIN; state--)
        if (state != SQUARE_GIVEN && state != SQUARE_NOTES && can_occur(play, state))
            add_state_rules(&coloured, state);
    if (play->is_onward_hint.on_board)
        add_rule(&coloured, play->is_onward_hint.on_board, (Highlight){.fill = HIGHLIGHT_NEXT.fill}, NOTES_FORMAT);
    if (play_has_key(play))
        add_symbol_rules(&coloured, SQUARE_PLAIN);
    add_look_rule(&coloured, SQUARE_NOTES, (Highlight){.ink = INK_MUTED}, NOTES_FORMAT);
}
