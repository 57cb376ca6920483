#include "workbook/templates/own_puzzle_sheet.h"

#include "model/markers.h"
#include "workbook/board.h"
#include "workbook/live/live_rules.h"
#include "workbook/play/controls.h"
#include "workbook/play/heading.h"
#include "workbook/validation.h"

/* To the right of the grid, for the heading. */
enum { SPARE_COLUMNS = 4 };

CanvasSheet *own_puzzle_sheet_add(Canvas *canvas) {
    /* TRANSLATORS: where a player types one in. A sheet's name: 31 characters at most, and none of \ / [ ] : * ? ! */
    return canvas_add_sheet(canvas, TR_CONTEXT(canvas_words(canvas), "sheet name", "My puzzle"));
}

static void write_heading(CanvasSheet *sheet, const PlaySheet *play, const char *choice) {
    const char *what_to_type =
        play->margin
            ? TR(play->words, "Type the clues above and to the left of the grid, from a newspaper for instance.")
            : TR(play->words, "Type the givens here, from a newspaper for instance. A repeat turns red.");
    /* TRANSLATORS: the choice "My own puzzle", and the name of the sheet with the board. Puzzle is a control. */
    const char *what_next = pool_printf(sheet->pool, TR(play->words, "Then choose \"%s\" in Puzzle, on the sheet %s."),
                                        choice, play->sheet->name);
    heading_write(sheet, play->margin + play->size + SPARE_COLUMNS, choice, what_to_type, what_next);
}

static void write_empty_grid(CanvasSheet *sheet, const PlaySheet *play, Address grid) {
    Range squares = play_grid(play, grid);
    writer_set_columns(sheet->worksheet, 0, 0, GUTTER_WIDTH);
    writer_set_columns(sheet->worksheet, 1, squares.right, play_square_size(play));
    for (int row = squares.top; row <= squares.bottom; row++)
        writer_set_row(sheet->worksheet, row, play_square_size(play));
    for (int line = 0; line < play_clue_count(play); line++)
        canvas_put_blank(sheet, drawing_clue_cell(grid, play->size, line), control_format());
    for (int square = 0; square < play->squares; square++)
        canvas_put_blank(sheet, play_square(play, grid, square),
                         play_square_format(play, square, (Highlight){.bold = true}));
}

/* Refuses what is no symbol, and colours what breaks a rule. */
static void check_typing(CanvasSheet *sheet, const PlaySheet *play, Address grid) {
    Shape shape = play->style.shape;
    validation_add(play->words, sheet->worksheet, play_grid(play, grid), shape, play->style.symbols);
    LiveGrid live = {.placement = placement_plain(LAYOUT_GRID, shape, grid), .symbols = play->style.symbols};
    g_autoptr(GArray) rules = highlight_rules_new();
    live_rules_of(shape)->add_rules(&live, rules);
    writer_add_rules(sheet->writer, sheet->worksheet, rules);
}

Address own_puzzle_sheet_write(CanvasSheet *sheet, const PlaySheet *play, const char *choice) {
    Address grid = {HEADING_ROWS + 1 + play->margin, 1 + play->margin};
    write_empty_grid(sheet, play, grid);
    write_heading(sheet, play, choice);
    check_typing(sheet, play, grid);
    canvas_define_name(sheet, OWN_PUZZLE_NAME, play_grid(play, grid), false);
    return grid;
}
