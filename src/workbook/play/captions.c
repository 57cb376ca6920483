#include "workbook/play/captions.h"

#include "base/joints.h"
#include "model/palette.h"
#include "report/wording.h"
#include "workbook/play/heading.h"
#include "workbook/play/spellings.h"

/* In points. */
enum { TITLE_HEIGHT = 24, RULES_HEIGHT = 13, CAPTION_TYPE_SIZE = 9 };

/* With the links. */
enum { MOST_CONTROLS = 7 };

CellFormat caption_format(void) {
    return (CellFormat){
        .highlight = {.ink = INK_MUTED, .bold = true}, .size = CAPTION_TYPE_SIZE, .at_bottom = true, .shrinks = true};
}

static const char *followed_by(const PlaySheet *play, const char *text, const char *sentence) {
    return join_texts(play->words, play->pool, JOINT_SENTENCES, *text ? text : NULL, sentence);
}

static const char *rules(const PlaySheet *play) {
    Shape shape = play->style.shape;
    const char *rules = wording_rules(play->words, shape, play->style.symbols, play->pool);
    if (play_has_key(play))
        return followed_by(play, rules, TR(play->words, "Pick a symbol from a square's list, or type its number."));
    if (!shape.blocks)
        return rules;
    return followed_by(play, rules, TR(play->words, "Type # or x for a block."));
}

static const char *tips(const PlaySheet *play) {
    const char *tips = play_how_to_pencil(play);
    if (play->style.can_strike_out)
        /* TRANSLATORS: -13 is typed in a square. */
        tips = followed_by(play, tips, TR(play->words, "-13 strikes out the options 1 and 3."));
    if (play_has_solution(play))
        /* TRANSLATORS: Help is a control. Keep the question mark that is typed as it is. */
        return followed_by(play, tips, TR(play->words, "Stuck? Choose some Help, or type ? in a square."));
    if (play_offers(play, HELP_MISSING))
        /* TRANSLATORS: Help is a control. */
        return followed_by(play, tips, TR(play->words, "Stuck? Choose some Help."));
    return tips;
}

void play_write_heading(const PlaySheet *play, const char *title) {
    CanvasSheet *sheet = play->sheet;
    Address cell = HEADING_TITLE_CELL;
    CellFormat format = {.highlight.ink = INK_MUTED, .size = CAPTION_TYPE_SIZE, .wraps = true};
    writer_set_row(sheet->worksheet, cell.row, TITLE_HEIGHT);
    writer_set_row(sheet->worksheet, cell.row + 1, RULES_HEIGHT);
    int controls = play->button.column;
    CellFormat title_format = heading_title_format();
    title_format.shrinks = true;
    Range over = range_at(cell, 1, controls - cell.column);
    canvas_put_line(sheet, over, over.right, title, title_format);
    canvas_put_line(sheet, (Range){cell.row, controls, cell.row, play->last_shown}, play->last_shown, tips(play),
                    format);
    canvas_put_line(sheet, range_at(address_plus(cell, 1, 0), 1, range_columns(over)), play->last_shown, rules(play),
                    format);
}

static void put_caption(const PlaySheet *play, Address above, int last_column, const char *text) {
    canvas_put_line(play->sheet, range_at(above, 1, play->columns), last_column, text, caption_format());
}

/* The controls of a small board with tall squares reach down beside the caption. */
static void label_fresh_board_below(const PlaySheet *play) {
    Address above = address_plus(play->fresh_board, -1, 0);
    bool is_beside_controls = above.row < play->board.row + MOST_CONTROLS * play->placement.span[DOWN];
    int last_column = play_has_key(play) ? play->help_grid.column - 1 : play->last_shown;
    /* Labels and signs are locked, so that the cursor passes over them. */
    const char *label =
        board_has_inner_cells(play->style.shape)
            ? TR(play->words, "Fresh board: to start again, unprotect the sheet, copy this and paste it over the board")
            : TR(play->words, "Fresh board: to start again, copy this and paste it over the board");
    CellFormat format = caption_format();
    format.shrinks = false;
    format.wraps = true;
    canvas_put_line(play->sheet, range_at(above, 1, play->columns),
                    is_beside_controls ? play->missing_column : last_column, label, format);
}

void play_label_boards(const PlaySheet *play) {
    Address above = address_plus(play->board, -1 - play->margin, 0);
    if (play->style.deals_games) {
        put_caption(play, above, play->button.column, TR(play->words, "Your board"));
        /* TRANSLATORS: above the puzzle as it begins, which is pasted over the player's board. About 25 letters fit. */
        const char *fresh = TR(play->words, "Fresh board, to copy");
        put_caption(play, address_plus(play->fresh_board, -1, 0), play->help_grid.column - 1, fresh);
        return;
    }
    if (!play->style.instructions)
        put_caption(play, above, play->button.column, TR(play->words, "Your board. A fresh one is below it"));
    label_fresh_board_below(play);
}
