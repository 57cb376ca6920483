#include "workbook/play/play.h"

#include "model/markers.h"
#include "model/palette.h"
#include "model/symbol_pictures.h"
#include "report/wording.h"
#include "workbook/play/boards.h"
#include "workbook/play/clues.h"
#include "workbook/play/heading.h"
#include "workbook/play/help.h"
#include "workbook/play/help_menus.h"
#include "workbook/play/logic.h"
#include "workbook/play/pupil_heading.h"
#include "workbook/play/spellings.h"
#include "workbook/play/states.h"
#include "workbook/play/status.h"
#include "workbook/play/symbol_key.h"
#include "workbook/play/timer.h"

/* A compact sheet has no rows to spare above the board, so its instructions stand under its six controls. */
enum {
    COMPACT_CONTROLS = 6,
    COMPACT_INSTRUCTION_ROWS = 4,
    COMPACT_INSTRUCTION_COLUMNS = 2,
    COMPACT_INSTRUCTION_TYPE_SIZE = 9
};

static const char *how_to_play(const PlaySheet *play) {
    Shape shape = play->style.shape;
    const char *rules = wording_of(shape)->rules(play->words, shape, play->pool);
    if (play_has_key(play))
        return pool_printf(play->pool, "%s %s", rules,
                           TR(play->words, "Pick a symbol from a square's list, or type its number."));
    if (!shape.blocks)
        return rules;
    return pool_printf(play->pool, "%s %s", rules, TR(play->words, "Type # or x for a block."));
}

static const char *how_to_start_again(const PlaySheet *play) {
    if (play->style.is_compact)
        return TR(
            play->words,
            "Stuck? Choose some Help. To start again, open the source board, copy it and paste it over the board.");
    /* Its labels and signs are locked, so that the cursor passes over them. */
    if (board_has_inner_cells(play->style.shape))
        return TR(play->words,
                  "To start again, unprotect the sheet, copy the fresh board below and paste it over the board.");
    if (play_offers(play, HELP_MISSING))
        return TR(play->words,
                  "Stuck? Choose some Help. To start again, copy the fresh board below and paste it over the board.");
    return TR(play->words, "To start again, copy the fresh board below and paste it over the board.");
}

static const char *footnote(const PlaySheet *play) {
    const char *pencil = play_how_to_pencil(play);
    return pool_printf(play->pool, "%s%s%s", pencil, *pencil ? " " : "", how_to_start_again(play));
}

static void write_compact_heading(const PlaySheet *play, const char *title) {
    canvas_put_text(play->sheet, address_plus(play->next_control, -1, 0), title, heading_title_format());
    Address cell = address_plus(play->next_control, COMPACT_CONTROLS, 0);
    CellFormat format = {.highlight.ink = INK_MUTED, .size = COMPACT_INSTRUCTION_TYPE_SIZE, .wraps = true};
    canvas_merge(play->sheet, range_at(cell, COMPACT_INSTRUCTION_ROWS, COMPACT_INSTRUCTION_COLUMNS), format);
    canvas_put_text(play->sheet, cell, pool_printf(play->pool, "%s %s", how_to_play(play), how_to_start_again(play)),
                    format);
}

void play_begin(PlaySheet *play, CanvasSheet *sheet, PlayStyle style, const char *title) {
    play_lay_out(play, sheet, style);
    play_write_spellings(play);
    sheet->writer->format = MAX(sheet->writer->format, symbols_format(style.symbols));
    if (style.is_compact) {
        write_compact_heading(play, title);
        return;
    }
    if (style.instructions)
        play_write_pupil_heading(play, title, footnote(play));
    else
        heading_write(sheet, title, how_to_play(play), how_to_start_again(play));
    if (play_has_key(play))
        play_write_symbol_key(play);
}

static void write_hidden_grid(const PlaySheet *play, Address corner, const Grid *grid) {
    for (int square = 0; square < play->squares; square++)
        canvas_put_symbol(play->sheet, play_square(play, corner, square), play->style.symbols, grid->squares[square],
                          PLAIN_FORMAT);
}

static void write_fixed_puzzle(const PlaySheet *play) {
    write_hidden_grid(play, play->givens, play->style.givens);
    if (play_has_solution(play))
        write_hidden_grid(play, play->solution, play->style.solution);
}

static void label_grid(const PlaySheet *play, Address grid, const char *label) {
    canvas_put_text(play->sheet, address_plus(grid, -1, 0), label,
                    (CellFormat){.highlight = {.ink = INK_MUTED, .bold = true}, .at_bottom = true});
}

static void label_lower_grids(const PlaySheet *play) {
    if (play->style.is_compact) {
        label_grid(play, play->fresh_board, TR(play->words, "Source board: open it with the + in the margin"));
        label_grid(play, play->solution, TR(play->words, "Solution: open it with the + in the margin"));
    } else {
        label_grid(play, play->fresh_board, TR(play->words, "Fresh board: copy it, and paste it over the board"));
    }
}

static void define_names(const PlaySheet *play) {
    play_define_name(play, BOARD_NAME, play_grid(play, play->board));
    play_define_name(play, FRESH_BOARD_NAME, play_grid(play, play->fresh_board));
    play_define_name(play, GIVENS_NAME, play_grid(play, play->givens));
    play_define_name(play, STATUS_NAME, range_at(play->status, 1, 1));
    if (play_has_solution(play))
        play_define_name(play, SOLUTION_NAME, play_grid(play, play->solution));
}

static void set_up_worksheet(const PlaySheet *play) {
    lxw_worksheet *worksheet = play->sheet->worksheet;
    worksheet_set_column_opt(worksheet, (lxw_col_t)play->first_helper, (lxw_col_t)play->next_helper, LXW_DEF_COL_WIDTH,
                             NULL, &(lxw_row_col_options){.hidden = true});
    Range printed = {.bottom = MAX(play->board.row + play->rows, play->next_control.row - 1),
                     .right = play->first_helper - 1};
    worksheet_print_area(worksheet, OVER(printed));
    worksheet_set_landscape(worksheet);
    worksheet_fit_to_pages(worksheet, 1, 1);
    Address first_square = play_square(play, play->board, 0);
    worksheet_set_selection(worksheet, AT(first_square), AT(first_square));
    if (board_has_inner_cells(play->style.shape))
        writer_keep_to_unlocked(worksheet);
    else if (!play->style.is_compact)
        worksheet_protect(worksheet, NULL, NULL);
}

void play_finish(PlaySheet *play) {
    if (play->style.givens)
        write_fixed_puzzle(play);
    play_add_help_menus(play);
    play_add_timer(play);
    play_write_logic(play);
    play_write_states(play);
    if (play->margin)
        play_write_clues(play);
    play_write_help(play);
    play_write_status(play);
    play_write_boards(play);
    label_lower_grids(play);
    define_names(play);
    set_up_worksheet(play);
}
