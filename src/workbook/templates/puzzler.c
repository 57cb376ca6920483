#include "workbook/templates/puzzler.h"

#include "workbook/templates/own_puzzle_sheet.h"
#include "workbook/templates/ready_boards.h"
#include "workbook/templates/stages_sheet.h"

enum { SIMPLE_GIVENS = 45, AVERAGE_GIVENS = 36, DIFFICULT_GIVENS = 27 };

/* More would make it slow to open, with the Lab. */
enum { READY_BOARDS = 3 };

static void build(Canvas *canvas, const Banks *banks) {
    const Words *words = canvas_words(canvas);
    ReadyDesign design = {
        .title = TR(words, "Sudoku Puzzler"),
        /* TRANSLATORS: with the board. A number may be added to it. A sheet's name: 28 characters at most, and none of
           \ / [ ] : * ? ! */
        .sheet_name = TR_CONTEXT(words, "sheet name", "Solve"),
        .count = READY_BOARDS,
        /* TRANSLATORS: the first of three levels: Simple, Average and Difficult. A choice in a dropdown, of about 20
           letters at most. The choices must differ. */
        .menus.levels = {TR_CONTEXT(words, "level", "Simple"), TR_CONTEXT(words, "level", "Average"),
                         TR_CONTEXT(words, "level", "Difficult")},
        /* TRANSLATORS: a choice in a dropdown, of about 20 letters at most. The choices must differ. */
        .menus.patterns = {[PATTERN_RANDOM] = TR_CONTEXT(words, "pattern of givens", "Random"),
                           [PATTERN_SYMMETRIC] = TR_CONTEXT(words, "pattern of givens", "Symmetric")}};
    g_autofree ReadyBoards *boards = ready_boards_begin(canvas, banks->shape, &design);
    CanvasSheet *own_sheet = own_puzzle_sheet_add(canvas);
    /* TRANSLATORS: a laboratory, which shows how a puzzle is made. A sheet's name: 31 characters at most, and none of
     * \ / [ ] : * ? ! */
    CanvasSheet *stages_sheet = canvas_add_sheet(canvas, TR_CONTEXT(words, "sheet name", "Lab"));

    GameTable game = stages_sheet_write(stages_sheet, ready_boards_add_banks(boards, banks), STAGES_WITH_SUMS);
    worksheet_protect(stages_sheet->worksheet, NULL, NULL);
    ready_boards_finish(boards, &game, own_sheet);
}

const Template puzzler_template = {
    .name = "puzzler",
    .kind = DEFAULT_KIND,
    .size = 9,
    .sizes = (const int[]){9, 0},
    .bank_count = 6,
    .banks = {{.level = LEVEL_BEGINNER, .clues = SIMPLE_GIVENS, .symmetry = SYMMETRY_NONE},
              {.level = LEVEL_BEGINNER, .clues = SIMPLE_GIVENS, .symmetry = SYMMETRY_ROTATE180},
              {.level = LEVEL_EASY, .clues = AVERAGE_GIVENS, .symmetry = SYMMETRY_NONE},
              {.level = LEVEL_EASY, .clues = AVERAGE_GIVENS, .symmetry = SYMMETRY_ROTATE180},
              {.level = LEVEL_MEDIUM, .clues = DIFFICULT_GIVENS, .symmetry = SYMMETRY_NONE},
              {.level = LEVEL_MEDIUM, .clues = DIFFICULT_GIVENS, .symmetry = SYMMETRY_ROTATE180}},
    .build = build,
};
