#include "workbook/play/play.h"

#include "model/markers.h"
#include "model/symbol_pictures.h"
#include "workbook/play/boards.h"
#include "workbook/play/captions.h"
#include "workbook/play/clues.h"
#include "workbook/play/help.h"
#include "workbook/play/help_menus.h"
#include "workbook/play/leftover.h"
#include "workbook/play/logic.h"
#include "workbook/play/looks.h"
#include "workbook/play/pupil_heading.h"
#include "workbook/play/spellings.h"
#include "workbook/play/states.h"
#include "workbook/play/status.h"
#include "workbook/play/sum_options.h"
#include "workbook/play/symbol_key.h"
#include "workbook/play/timer.h"

void play_begin(PlaySheet *play, CanvasSheet *sheet, PlayStyle style, const char *title) {
    play_lay_out(play, sheet, style);
    play_write_spellings(play);
    sheet->writer->format = MAX(sheet->writer->format, symbols_format(style.symbols));
    if (style.instructions)
        play_write_pupil_heading(play, title);
    else
        play_write_heading(play, title);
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

static void define_names(const PlaySheet *play) {
    play_define_name(play, BOARD_NAME, play_grid(play, play->board));
    play_define_name(play, FRESH_BOARD_NAME, play_grid(play, play->fresh_board));
    play_define_name(play, GIVENS_NAME, play_grid(play, play->givens));
    play_define_name(play, STATUS_NAME, range_at(range_corner(play->status), 1, 1));
    if (play->style.can_strike_out)
        play_define_name(play, "Strikes", play_grid(play, play->board));
    if (play_has_solution(play))
        play_define_name(play, SOLUTION_NAME, play_grid(play, play->solution));
}

static void set_up_worksheet(const PlaySheet *play) {
    lxw_worksheet *worksheet = play->sheet->worksheet;
    writer_hide_columns(worksheet, play->first_helper, play->next_helper);
    Range printed = {.bottom = MAX(play->board.row + play->rows, play->next_control.row - 1),
                     .right = play->first_helper - 1};
    worksheet_print_area(worksheet, OVER(printed));
    worksheet_set_landscape(worksheet);
    worksheet_fit_to_pages(worksheet, 1, 1);
    Address first_square = play_square(play, play->board, 0);
    worksheet_set_selection(worksheet, AT(first_square), AT(first_square));
    if (board_has_inner_cells(play->style.shape))
        writer_keep_to_unlocked(worksheet);
    else
        worksheet_protect(worksheet, NULL, NULL);
}

/* Excel puts a green triangle on each cell that it doubts, and a cell can be excused for only one reason. */
static void quieten_excel(const PlaySheet *play) {
    lxw_worksheet *worksheet = play->sheet->worksheet;
    int last_typed = play->help_grid.column - 1;
    /* A symbol's number, and a digit of another script, are text. */
    uint8_t doubt = play->style.givens ? LXW_IGNORE_NUMBER_STORED_AS_TEXT : LXW_IGNORE_FORMULA_UNLOCKED;
    worksheet_ignore_errors(worksheet, doubt, range_name((Range){0, 0, play_row_past_end(play), last_typed}).text);
    worksheet_ignore_errors(worksheet, LXW_IGNORE_FORMULA_DIFFERS,
                            range_name((Range){0, last_typed + 1, play_row_past_end(play), play->first_helper}).text);
}

void play_finish(PlaySheet *play) {
    if (play->style.givens)
        write_fixed_puzzle(play);
    play_add_help_menus(play);
    play_add_timer(play);
    if (play->margin)
        play_place_sum_options(play);
    play_write_logic(play);
    play_write_states(play);
    if (play->margin)
        play_write_clues(play);
    if (play->style.deals_games)
        play_write_leftover(play);
    play_write_looks(play);
    play_write_help(play);
    play_write_status(play);
    play_write_boards(play);
    play_label_boards(play);
    define_names(play);
    set_up_worksheet(play);
    quieten_excel(play);
}
