#include "workbook/play/captions.h"

#include "model/palette.h"
#include "report/wording.h"
#include "workbook/play/heading.h"
#include "workbook/play/spellings.h"

/* In points. */
enum { TITLE_HEIGHT = 24, RULES_HEIGHT = 13, CAPTION_TYPE_SIZE = 9 };

CellFormat caption_format(void) {
    return (CellFormat){.highlight = {.ink = INK_MUTED, .bold = true}, .size = CAPTION_TYPE_SIZE, .at_bottom = true};
}

static const char *rules(const PlaySheet *play) {
    Shape shape = play->style.shape;
    const char *rules = wording_rules(play->words, shape, play->style.symbols, play->pool);
    if (play_has_key(play))
        return pool_printf(play->pool, "%s %s", rules,
                           TR(play->words, "Pick a symbol from a square's list, or type its number."));
    if (!shape.blocks)
        return rules;
    return pool_printf(play->pool, "%s %s", rules, TR(play->words, "Type # or x for a block."));
}

static const char *tips(const PlaySheet *play) {
    g_autoptr(GString) tips = g_string_new(play_how_to_pencil(play));
    if (play->style.can_strike_out)
        /* TRANSLATORS: -13 is typed in a square. */
        g_string_append_printf(tips, " %s", TR(play->words, "-13 strikes out the options 1 and 3."));
    if (play_has_solution(play))
        g_string_append_printf(tips, " %s", TR(play->words, "Stuck? Choose some Help, or type ? in a square."));
    else if (play_offers(play, HELP_MISSING))
        g_string_append_printf(tips, " %s", TR(play->words, "Stuck? Choose some Help."));
    return g_string_chunk_insert(play->pool, g_strchug(tips->str));
}

void play_write_heading(const PlaySheet *play, const char *title) {
    CanvasSheet *sheet = play->sheet;
    Address cell = HEADING_TITLE_CELL;
    CellFormat format = {.highlight.ink = INK_MUTED, .size = CAPTION_TYPE_SIZE};
    writer_set_row(sheet->worksheet, cell.row, TITLE_HEIGHT);
    writer_set_row(sheet->worksheet, cell.row + 1, RULES_HEIGHT);
    canvas_put_text(sheet, cell, title, heading_title_format());
    canvas_put_text(sheet, (Address){cell.row, play->button.column}, tips(play), format);
    canvas_put_text(sheet, address_plus(cell, 1, 0), rules(play), format);
}

void play_label_boards(const PlaySheet *play) {
    Address above = address_plus(play->board, -1 - play->margin, 0);
    if (play->style.deals_games) {
        canvas_put_text(play->sheet, above, TR(play->words, "Your board"), caption_format());
        canvas_put_text(play->sheet, address_plus(play->fresh_board, -1, 0), TR(play->words, "Fresh board, to copy"),
                        caption_format());
        return;
    }
    if (!play->style.instructions)
        canvas_put_text(play->sheet, above, TR(play->words, "Your board. A fresh one is below it"), caption_format());
    /* Labels and signs are locked, so that the cursor passes over them. */
    const char *label =
        board_has_inner_cells(play->style.shape)
            ? TR(play->words, "Fresh board: to start again, unprotect the sheet, copy this and paste it over the board")
            : TR(play->words, "Fresh board: to start again, copy this and paste it over the board");
    canvas_put_text(play->sheet, address_plus(play->fresh_board, -1, 0), label, caption_format());
}
