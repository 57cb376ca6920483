#include "workbook/templates/print_sheet.h"

#include "model/drawing.h"
#include "model/palette.h"
#include "report/wording.h"
#include "workbook/board.h"
#include "workbook/formula.h"
#include "workbook/legal_text.h"
#include "workbook/play/concatenation.h"
#include "workbook/print_setup.h"
#include "workbook/templates/game.h"

enum { GRIDS_ACROSS = 2, LONGEST_FOOTER = 240 };

/* In points. A grid's width includes its clues. */
enum { GRID_WIDTH = 189, LABEL_HEIGHT = 33, LEFT_EDGE_WIDTH = 4, GAP_WIDTH = 30, FOOTER_TYPE_SIZE = 8 };

#define TYPE_SIZE_PER_SQUARE 0.6

/* Where a grid stands, with its label above it and an empty column to its left. */
typedef struct {
    Address label; /* over its clues, if it has any */
    Address grid;
} PrintSlot;

/* Slots are counted in reading order, through both pages. */
static PrintSlot slot_at(Shape shape, int index) {
    int margin = drawing_margin(shape);
    int pitch = 1 + margin + shape.size;
    Address label = {index / GRIDS_ACROSS * pitch, index % GRIDS_ACROSS * pitch + 1};
    return (PrintSlot){.label = label, .grid = address_plus(label, 1 + margin, margin)};
}

static double square_size(Shape shape) {
    return GRID_WIDTH / (double)(drawing_margin(shape) + shape.size);
}

static void size_slot(const CanvasSheet *sheet, Shape shape, PrintSlot slot) {
    Range squares = range_at(slot.grid, shape.size, shape.size);
    writer_set_row(sheet->worksheet, slot.label.row, LABEL_HEIGHT);
    for (int row = slot.label.row + 1; row <= squares.bottom; row++)
        writer_set_row(sheet->worksheet, row, square_size(shape));
    int gap = slot.label.column - 1;
    writer_set_columns(sheet->worksheet, gap, gap, gap == 0 ? LEFT_EDGE_WIDTH : GAP_WIDTH);
    writer_set_columns(sheet->worksheet, slot.label.column, squares.right, square_size(shape));
}

/* All of a slot but its squares. */
static void write_surround(CanvasSheet *sheet, const GameTable *game, PrintSlot slot, const char *label) {
    Shape shape = game->shape;
    size_slot(sheet, shape, slot);
    CellFormat label_format = {.highlight.bold = true, .at_bottom = true, .shrinks = true};
    canvas_merge(sheet, range_at(slot.label, 1, drawing_margin(shape) + shape.size), label_format);
    canvas_put_formula(sheet, slot.label, label, label_format);
    if (!drawing_margin(shape))
        return;
    CellFormat format = board_clue_format((CellFormat){.size = square_size(shape) * TYPE_SIZE_PER_SQUARE});
    for (int line = 0; line < 2 * shape.size; line++)
        canvas_put_formula(sheet, drawing_clue_cell(slot.grid, shape.size, line), game_clue(game, line, sheet), format);
}

static void write_squares(CanvasSheet *sheet, const GameTable *game, Address puzzle, Address answer) {
    Shape shape = game->shape;
    int type_size = (int)(square_size(shape) * TYPE_SIZE_PER_SQUARE);
    for (int square = 0; square < shape_squares(shape); square++) {
        int row = square / shape.size;
        int column = square % shape.size;
        Address solved = address_plus(answer, row, column);
        CellFormat format =
            board_square_format(shape, square, (CellFormat){.highlight.ink = INK_MUTED, .size = type_size});
        canvas_put_formula(sheet, solved, game_solution(game, STAGE_DIGITS, square, sheet), format);
        const char *given = pool_printf(sheet->pool, "IF(%s,%s,\"\")", game_is_given(game, STAGE_DIGITS, square, sheet),
                                        address_name(solved).text);
        format.highlight = (Highlight){.bold = true};
        canvas_put_formula(sheet, address_plus(puzzle, row, column), given, format);
    }
}

static void add_block_rule(const GameTable *game, Address grid, GArray *rules) {
    Shape shape = game->shape;
    const char *block = formula_quoted(game->pool, symbols_usual(shape)->text[shape_block(shape)]);
    highlight_rules_add(rules, range_name(range_at(grid, shape.size, shape.size)).text,
                        g_strdup_printf("%s=%s", address_name(grid).text, block), HIGHLIGHT_BLOCK);
}

/* Shades the blocks, and makes the givens stand out in the answer. */
static void colour_squares(const CanvasSheet *sheet, const GameTable *game, Address puzzle, Address answer) {
    g_autoptr(GArray) rules = highlight_rules_new();
    if (game->shape.blocks) {
        add_block_rule(game, puzzle, rules);
        add_block_rule(game, answer, rules);
    }
    highlight_rules_add(rules, range_name(range_at(answer, game->shape.size, game->shape.size)).text,
                        g_strdup_printf("%s<>\"\"", address_name(puzzle).text),
                        (Highlight){.ink = INK_GIVEN, .bold = true});
    writer_add_rules(sheet->writer, sheet->worksheet, rules);
}

static void write_game(CanvasSheet *sheet, const GameTable *game, int index, const char *level) {
    const Words *words = sheet->writer->words;
    PrintSlot puzzle = slot_at(game->shape, index);
    PrintSlot answer = slot_at(game->shape, PRINTED_GAMES + index);
    const char *number = concat_value(sheet->pool, game_number(game, sheet));
    /* TRANSLATORS: a game's number, and its level. In Arabic use a hyphen: LibreOffice may garble a line with a middle
     * dot. */
    const char *puzzle_label =
        concat_sentence(sheet->pool, TR(words, "Game %s · %s"), number, concat_value(sheet->pool, level));
    /* TRANSLATORS: a game's number. */
    const char *answer_label = concat_sentence(sheet->pool, TR(words, "Answer to game %s"), number);
    write_surround(sheet, game, puzzle, puzzle_label);
    write_surround(sheet, game, answer, answer_label);
    write_squares(sheet, game, puzzle.grid, answer.grid);
    colour_squares(sheet, game, puzzle.grid, answer.grid);
}

static void set_up_pages(const CanvasSheet *sheet, Shape shape) {
    lxw_row_t breaks[] = {(lxw_row_t)slot_at(shape, PRINTED_GAMES).label.row, 0};
    worksheet_set_h_pagebreaks(sheet->worksheet, breaks);
    print_setup_margins(sheet->worksheet);
    const Words *words = sheet->writer->words;
    g_autofree char *rules =
        legal_header_text(words, wording_of(shape)->rules(words, shape, sheet->pool), LONGEST_FOOTER);
    worksheet_set_footer(sheet->worksheet, pool_printf(sheet->pool, "&C&%d %s", FOOTER_TYPE_SIZE, rules));
}

CanvasSheet *print_sheet_add(Canvas *canvas) {
    /* TRANSLATORS: with puzzles to print. A sheet's name: 31 characters at most, and none of \ / [ ] : * ? ! */
    return canvas_add_sheet(canvas, TR_CONTEXT(canvas_words(canvas), "sheet name", "Print"));
}

void print_sheet_write(CanvasSheet *sheet, const GameInputs *inputs, const char *level) {
    for (int index = 0; index < PRINTED_GAMES; index++) {
        GameTable game = game_write_hidden(inputs, 1 + index, index);
        write_game(sheet, &game, index, level);
    }
    set_up_pages(sheet, inputs->banks.shape);
    worksheet_protect(sheet->worksheet, NULL, NULL);
}
