#include "workbook/play/looks.h"

#include "workbook/board.h"
#include "workbook/play/concatenation.h"

enum { FIRST_LETTER = 'A' };

/* Helper cells, one under another. A shift is what ROW() and COLUMN() give in the place before the text's first. */
typedef enum { LOOKS_TEXT, LOOKS_BOARD_SHIFT, LOOKS_HELP_GRID_SHIFT, LOOKS_ROWS /* a cell for each */ } LooksFact;

static Address fact_cell(const PlaySheet *play, int fact) {
    return address_plus(play->looks, fact, 0);
}

/* A row of the text runs on through a fresh board that stands beside the board. */
static int row_length(const PlaySheet *play) {
    return play->columns + (play->style.deals_games ? play->fresh_board.column - play->board.column : 0);
}

static const char *letters(const PlaySheet *play, int look, int count) {
    g_autofree char *text = g_strnfill((gsize)count, (char)(FIRST_LETTER + look));
    return g_string_chunk_insert_const(play->pool, text);
}

static bool is_entry(const PlaySheet *play, int row, int column) {
    return row < play->rows && board_cell(&play->drawing, row, column).part == PART_ENTRY;
}

/* A label has the look of the entry under it, but does not shrink as pencil marks do. */
static const char *letter_of(const PlaySheet *play, int row, int column) {
    if (is_entry(play, row, column))
        return pool_printf(play->pool, "CHAR(%d+%s)", FIRST_LETTER,
                           address_name(address_plus(play->states, row, column)).text);
    if (!board_has_labels(play->style.shape) || !is_entry(play, row + 1, column))
        return pool_printf(play->pool, "\"%s\"", letters(play, SQUARE_PLAIN, 1));
    A1 state = address_name(address_plus(play->states, row + 1, column));
    return pool_printf(play->pool, "CHAR(%d+%s*(%s<>%d))", FIRST_LETTER, state.text, state.text, SQUARE_NOTES);
}

static const char *letters_of_row(const PlaySheet *play, int row) {
    g_autoptr(GString) joined = g_string_new("");
    for (int column = 0; column < play->columns; column++)
        concat_add(joined, "%s", letter_of(play, row, column));
    if (!play->style.deals_games)
        return g_string_chunk_insert(play->pool, joined->str);
    int rest = row_length(play) - play->columns;
    concat_add(joined, "\"%s\"", letters(play, LOOK_FRESH, rest));
    return play_unless_leftover(play, joined->str,
                                pool_printf(play->pool, "\"%s%s\"", letters(play, LOOK_LEFTOVER, play->columns),
                                            letters(play, LOOK_WANTED, rest)));
}

/* For a grid whose first cell has the letter after `skipped`. It counts from a locked cell above and to the left. */
static const char *shift_of(const PlaySheet *play, Address grid, Address skipped) {
    const char *corner = play_cell_ref(play, address_plus(grid, -1, -1));
    return pool_printf(play->pool, "(ROW(%s)+1-%d)*%d+COLUMN(%s)-%d", corner, skipped.row, row_length(play), corner,
                       skipped.column);
}

void play_write_looks(PlaySheet *play) {
    play->looks = play_take_helpers(play, 1);
    g_autoptr(GString) text = g_string_new("");
    for (int row = 0; row < play->rows; row++) {
        play_put_helper(play, fact_cell(play, LOOKS_ROWS + row), letters_of_row(play, row));
        concat_add(text, "%s", address_name(fact_cell(play, LOOKS_ROWS + row)).text);
    }
    play_put_helper(play, fact_cell(play, LOOKS_TEXT), g_string_chunk_insert(play->pool, text->str));
    play_put_helper(play, fact_cell(play, LOOKS_BOARD_SHIFT), shift_of(play, play->board, (Address){0, 0}));
    /* A square of the help grid is merged, and takes its look from its first cell, not from its entry's. */
    Address inset = {play->placement.inset[DOWN], play->placement.inset[ACROSS]};
    if (play_offers(play, HELP_OPTIONS))
        play_put_helper(play, fact_cell(play, LOOKS_HELP_GRID_SHIFT), shift_of(play, play->help_grid, inset));
}

static const char *own_letter(const PlaySheet *play, LooksFact shift) {
    return pool_printf(play->pool, "MID(%s,ROW()*%d+COLUMN()-%s,1)", play_cell_ref(play, fact_cell(play, LOOKS_TEXT)),
                       row_length(play), play_cell_ref(play, fact_cell(play, (int)shift)));
}

const char *play_look_on_board(const PlaySheet *play) {
    return own_letter(play, LOOKS_BOARD_SHIFT);
}

const char *play_look_on_help_grid(const PlaySheet *play) {
    return own_letter(play, LOOKS_HELP_GRID_SHIFT);
}

const char *look_is(const PlaySheet *play, const char *letter, int look) {
    return pool_printf(play->pool, "%s=\"%s\"", letter, letters(play, look, 1));
}

const char *look_is_before(const PlaySheet *play, const char *letter, int look) {
    return pool_printf(play->pool, "%s<\"%s\"", letter, letters(play, look, 1));
}
