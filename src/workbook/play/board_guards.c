#include "workbook/play/board_guards.h"

#include "base/joints.h"
#include "workbook/legal_text.h"
#include "workbook/play/spellings.h"

/* A whole sentence is left out, rather than cut. */
static const char *followed_by(const PlaySheet *play, const char *text, const char *sentence) {
    const char *both = join_texts(play->words, play->pool, JOINT_SENTENCES, text, *sentence ? sentence : NULL);
    return g_utf8_strlen(both, -1) <= LONGEST_VALIDATION_TEXT ? both : text;
}

static const char *refusal(const PlaySheet *play) {
    if (play_has_key(play))
        /* TRANSLATORS: shown when an entry is refused: 255 characters at most. */
        return TR(play->words, "This square was filled in for you. Choose an empty one.");
    const char *text =
        play_is_tinted(play)
            /* TRANSLATORS: shown when an entry is refused, with two more sentences: 255 characters in all. */
            ? TR(play->words, "Type one of the puzzle's numbers, in a square that has no given.")
            /* TRANSLATORS: shown when an entry is refused, with two more sentences: 255 characters in all. */
            : TR(play->words, "Type one of the puzzle's numbers, in a square that is not grey.");
    if (play->is_closed)
        /* TRANSLATORS: shown when an entry is refused, with two more sentences: 255 characters in all. */
        text = followed_by(play, TR(play->words, "Is your name above the board? If not, pick it first."), text);
    text = followed_by(play, text, play_how_to_pencil(play));
    if (!play->style.deals_games)
        return text;
    /* TRANSLATORS: shown when an entry is refused, after two other sentences: 255 characters in all. */
    return followed_by(play, text, TR(play->words, "The fresh board is only for copying."));
}

/*
 * A given's square takes only that given, and any other square any value or pencil marks. The formula looks at the tag
 * that is level with its square, so it stays right when the fresh board is pasted.
 */
static void refuse_others(const PlaySheet *play, Range cells) {
    Address tag = {cells.top, play->given_tags.column + cells.left - play->board.column};
    const char *formula = play_may_be_typed(play, address_name(range_corner(cells)).text, address_name(tag).text);
    if (play->is_closed)
        formula = pool_printf(play->pool, "IF(%s,0,%s)", play->is_closed, formula);
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_CUSTOM_FORMULA,
                                      .value_formula = (char *)formula,
                                      .ignore_blank = LXW_VALIDATION_OFF,
                                      .error_message = canvas_validation_message(play->sheet, refusal(play))};
    worksheet_data_validation_range(play->sheet->worksheet, OVER(cells), &validation);
}

/* A list that refused anything would refuse numbers and pencil marks too. The square's colour shows what is amiss. */
static void offer_symbols(const PlaySheet *play, Range cells) {
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_LIST_FORMULA,
                                      .value_formula = (char *)play_range_ref(play, play->symbols),
                                      .show_error = LXW_VALIDATION_OFF};
    worksheet_data_validation_range(play->sheet->worksheet, OVER(cells), &validation);
}

static bool takes_entry(const PlaySheet *play, int row, int column) {
    BoardCell cell = board_cell(&play->drawing, row, column);
    return cell.part == PART_ENTRY && !cell.square->is_given;
}

/* A cell has one validation, so each run of blanks gets the list and each run of givens the refusal. */
static void guard_runs(const PlaySheet *play, Address board, int row) {
    for (int first = 0, end = 1; first < play->columns; first = end++) {
        bool is_blank = takes_entry(play, row, first);
        while (end < play->columns && takes_entry(play, row, end) == is_blank)
            end++;
        Range run = range_at(address_plus(board, row, first), 1, end - first);
        if (is_blank)
            offer_symbols(play, run);
        else
            refuse_others(play, run);
    }
}

/* The fresh board's own tags spell nothing, so nothing can be typed there. */
static void close_fresh_board(const PlaySheet *play) {
    for (int square = 0; square < play->squares; square++)
        canvas_put_text(play->sheet, play_square(play, play_twin(play, play->given_tags), square), "no:", PLAIN_FORMAT);
}

/*
 * A cut drags along the references of a validation's first cell, and so spoils it for all the others. The cell above
 * and to the left of a board is locked, and cannot be cut.
 */
static Range with_locked_corner(Range board) {
    return (Range){board.top - 1, board.left - 1, board.bottom, board.right};
}

void play_guard_board(const PlaySheet *play, Address board) {
    if (board.column != play->board.column)
        close_fresh_board(play);
    if (!play_has_key(play))
        refuse_others(play, with_locked_corner(play_grid(play, board)));
    else if (!play->style.givens)
        offer_symbols(play, play_grid(play, board));
    else
        for (int row = 0; row < play->rows; row++)
            guard_runs(play, board, row);
}
