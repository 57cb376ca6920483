#include "workbook/templates/stages_sheet.h"

#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/formula.h"
#include "workbook/menu.h"
#include "workbook/play/controls.h"
#include "workbook/play/heading.h"
#include "workbook/templates/game.h"

/* In points. */
enum {
    SQUARE_SIZE = 21,
    TABLE_LABEL_WIDTH = 140,
    TABLE_CELL_WIDTH = 48,
    STAGE_TITLE_TYPE_SIZE = 12,
    SMALL_TYPE_SIZE = 8
};

/* In rows and columns. */
enum {
    FIRST_STAGE_ROW = HEADING_ROWS + 1,
    ROWS_ABOVE_GRIDS = 3, /* the stage's title, its explanation and the captions */
    GRID_GAP = 2,         /* under and beside a grid: a line for sums, and an empty one */
    SWITCH_INDENT = 4,    /* from the title */
    SWITCH_COLUMNS = 3,
};

enum { PRINT_SCALE_PERCENT = 60 };

static const struct {
    const char *switch_name; /* defined for the cell, and so never translated */
    const char *title, *explanation;
} stages[SHUFFLE_STAGES] = {
    [STAGE_BASE] =
        /* TRANSLATORS: the grid before any shuffle. The title of a stage shrinks beyond about 12 letters. */
    {NULL, TR_CONTEXT_LATER("shuffle stage", "Base"),
     TR_LATER("The game number picks a finished grid from the bank, and its mask: 1 shows a square, 0 hides it.")},
    /* TRANSLATORS: a band is a row of boxes. */
    [STAGE_BANDS] = {"ShuffleBands", TR_CONTEXT_LATER("shuffle stage", "Bands"),
                     TR_LATER("The bands of boxes change places.")},
    /* TRANSLATORS: a stack is a column of boxes. */
    [STAGE_STACKS] = {"ShuffleStacks", TR_CONTEXT_LATER("shuffle stage", "Stacks"),
                      TR_LATER("The stacks of boxes change places.")},
    [STAGE_MIRROR] = {"ShuffleMirror", TR_CONTEXT_LATER("shuffle stage", "Mirror"),
                      TR_LATER("In half of the games, left and right swap.")},
    [STAGE_ROTATION] = {"ShuffleRotation", TR_CONTEXT_LATER("shuffle stage", "Rotation"),
                        TR_LATER("The grid turns by none to three quarters.")},
    [STAGE_ROWS] = {"ShuffleRows", TR_CONTEXT_LATER("shuffle stage", "Rows"),
                    TR_LATER("Rows change places within their band.")},
    [STAGE_COLUMNS] = {"ShuffleColumns", TR_CONTEXT_LATER("shuffle stage", "Columns"),
                       TR_LATER("Columns change places within their stack.")},
    [STAGE_DIGITS] = {"ShuffleDigits", TR_CONTEXT_LATER("shuffle stage", "Digits"),
                      TR_LATER("Each digit gets a new name. The puzzle on the right is the one that you play.")},
};

/* A stage's title, and the corners of its three grids, which stand side by side. */
typedef struct {
    Address title, solution, mask, puzzle;
} StageLayout;

static StageLayout layout_of(Shape shape, ShuffleStage stage) {
    int pitch = shape.size + GRID_GAP;
    int box_sum_columns = shape.size / shape.box_columns + 1;
    StageLayout layout;
    layout.title = (Address){FIRST_STAGE_ROW + (int)stage * (ROWS_ABOVE_GRIDS + pitch), 1};
    layout.solution = address_plus(layout.title, ROWS_ABOVE_GRIDS, 0);
    layout.mask = address_plus(layout.solution, 0, pitch + box_sum_columns);
    layout.puzzle = address_plus(layout.mask, 0, pitch);
    return layout;
}

static CellFormat sum_format(Alignment alignment) {
    return (CellFormat){.highlight.ink = INK_DONE, .size = SMALL_TYPE_SIZE, .alignment = alignment};
}

/* A text that has so many columns to itself. */
static void put_label(CanvasSheet *sheet, Address cell, int columns, const char *text, CellFormat format) {
    Range over = range_at(cell, 1, columns);
    format.shrinks = true;
    canvas_put_line(sheet, over, over.right, text, format);
}

static int last_printed_column(Shape shape) {
    return layout_of(shape, STAGE_BASE).puzzle.column + shape.size;
}

static void write_sum(CanvasSheet *sheet, Address cell, Range range) {
    canvas_put_formula(sheet, cell, pool_printf(sheet->pool, "SUM(%s)", range_name(range).text),
                       sum_format(ALIGN_CENTRE));
}

static void write_sums(CanvasSheet *sheet, Shape shape, Address grid) {
    for (int line = 0; line < shape.size; line++) {
        write_sum(sheet, address_plus(grid, line, shape.size), range_at(address_plus(grid, line, 0), 1, shape.size));
        write_sum(sheet, address_plus(grid, shape.size, line), range_at(address_plus(grid, 0, line), shape.size, 1));
    }
    Address caption = address_plus(grid, 0, shape.size + GRID_GAP);
    /* TRANSLATORS: above the sum of each box. It shrinks beyond about 14 letters. */
    put_label(sheet, caption, shape.size / shape.box_columns, TR(sheet->writer->words, "Box sums"),
              sum_format(ALIGN_LEFT));
    for (int band = 0; band < shape.size / shape.box_rows; band++) {
        for (int stack = 0; stack < shape.size / shape.box_columns; stack++) {
            Address box = address_plus(grid, band * shape.box_rows, stack * shape.box_columns);
            write_sum(sheet, address_plus(caption, 1 + band, stack), range_at(box, shape.box_rows, shape.box_columns));
        }
    }
}

static void write_caption(CanvasSheet *sheet, Shape shape, Address grid, const char *caption) {
    put_label(sheet, address_plus(grid, -1, 0), shape.size, caption,
              (CellFormat){.size = SMALL_TYPE_SIZE, .at_bottom = true});
}

static void write_texts(CanvasSheet *sheet, Shape shape, ShuffleStage stage, StageLayout layout) {
    const Words *words = sheet->writer->words;
    put_label(sheet, layout.title, SWITCH_INDENT, TR_CONTEXT(words, "shuffle stage", stages[stage].title),
              (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = STAGE_TITLE_TYPE_SIZE});
    canvas_put_line(sheet, range_at(address_plus(layout.title, 1, 0), 1, shape.size), last_printed_column(shape),
                    TR(words, stages[stage].explanation), (CellFormat){.highlight.ink = INK_MUTED, .wraps = true});
    write_caption(sheet, shape, layout.solution, TR_CONTEXT(words, "grid caption", "Finished grid"));
    /* TRANSLATORS: a grid of 1 and 0, which says which squares are shown. */
    write_caption(sheet, shape, layout.mask, TR_CONTEXT(words, "grid caption", "Mask"));
    write_caption(sheet, shape, layout.puzzle, TR_CONTEXT(words, "grid caption", "Puzzle"));
}

static void write_grids(CanvasSheet *sheet, const GameTable *game, ShuffleStage stage, StageLayout layout) {
    Shape shape = game->shape;
    for (int square = 0; square < shape_squares(shape); square++) {
        int row = square / shape.size;
        int column = square % shape.size;
        Address solution = address_plus(layout.solution, row, column);
        Address mask = address_plus(layout.mask, row, column);
        CellFormat format = board_square_format(shape, square, PLAIN_FORMAT);
        canvas_put_formula(sheet, solution, game_solution(game, stage, square, sheet), format);
        canvas_put_formula(sheet, mask,
                           pool_printf(sheet->pool, "IF(%s,1,0)", game_is_given(game, stage, square, sheet)), format);
        const char *given =
            pool_printf(sheet->pool, "IF(%s=1,%s,\"\")", address_name(mask).text, address_name(solution).text);
        format.highlight.bold = true;
        canvas_put_formula(sheet, address_plus(layout.puzzle, row, column), given, format);
    }
    g_autoptr(GArray) rules = highlight_rules_new();
    highlight_rules_add(rules, range_name(range_at(layout.mask, shape.size, shape.size)).text,
                        g_strdup_printf("%s=1", address_name(layout.mask).text), HIGHLIGHT_GIVEN);
    writer_add_rules(sheet->writer, sheet->worksheet, rules);
}

/* Returns the condition that the stage is on. */
static const char *add_switch(CanvasSheet *sheet, Shape shape, ShuffleStage stage) {
    /* TRANSLATORS: a choice in a dropdown, of about 10 letters at most. It must differ from "Off". */
    const char *on = TR_CONTEXT(sheet->writer->words, "switch", "On");
    const char *choices[] = {on, TR_CONTEXT(sheet->writer->words, "switch", "Off"), NULL};
    menu_choices(sheet->pool, choices);
    Address cell = address_plus(layout_of(shape, stage).title, 0, SWITCH_INDENT);
    canvas_merge(sheet, range_at(cell, 1, SWITCH_COLUMNS), control_format());
    control_put_menu(sheet, cell, choices);
    canvas_define_name(sheet, stages[stage].switch_name, range_at(cell, 1, 1), false);
    return pool_printf(sheet->pool, "%s<>%s", canvas_cell_ref(sheet, cell, NULL),
                       formula_quoted(sheet->pool, choices[1]));
}

static void write_heading(CanvasSheet *sheet, Shape shape, StagesStyle style) {
    const Words *words = sheet->writer->words;
    const char *what_to_see =
        style == STAGES_WITH_SWITCHES
            ? TR(words, "Switch a shuffle off to see what it does. The arithmetic is on the right.")
            : TR(words, "At every stage each row, column and box still adds up to 45. The arithmetic is on the right.");
    heading_write(sheet, last_printed_column(shape), sheet->name,
                  TR(words, "How a game number becomes a puzzle. No shuffle changes its one solution or its level."),
                  what_to_see);
}

/* Sizes the rows and columns, and prints the stages without the game's table. Returns the corner for that table. */
static Address lay_out(const CanvasSheet *sheet, Shape shape) {
    Address last_grid = layout_of(shape, STAGE_DIGITS).puzzle;
    Range printed = {.bottom = last_grid.row + shape.size, .right = last_printed_column(shape)};
    int label_column = printed.right + 1;
    Address table = {FIRST_STAGE_ROW, label_column + 1};
    writer_set_columns(sheet->worksheet, 0, printed.right, SQUARE_SIZE);
    writer_set_columns(sheet->worksheet, label_column, label_column, TABLE_LABEL_WIDTH);
    writer_set_columns(sheet->worksheet, table.column, table.column + shape.size, TABLE_CELL_WIDTH);
    for (int row = FIRST_STAGE_ROW; row <= printed.bottom; row++)
        writer_set_row(sheet->worksheet, row, SQUARE_SIZE);

    worksheet_print_area(sheet->worksheet, OVER(printed));
    /* Three stages to a page. Fitting to the page would make Excel ignore the breaks. */
    lxw_row_t breaks[] = {(lxw_row_t)layout_of(shape, STAGE_MIRROR).title.row,
                          (lxw_row_t)layout_of(shape, STAGE_COLUMNS).title.row, 0};
    worksheet_set_h_pagebreaks(sheet->worksheet, breaks);
    worksheet_set_print_scale(sheet->worksheet, PRINT_SCALE_PERCENT);
    return table;
}

GameTable stages_sheet_write(CanvasSheet *sheet, GameInputs *inputs, StagesStyle style) {
    Shape shape = inputs->banks.shape;
    Address table = lay_out(sheet, shape);
    write_heading(sheet, shape, style);
    if (style == STAGES_WITH_SWITCHES)
        for (ShuffleStage stage = STAGE_BANDS; stage < SHUFFLE_STAGES; stage++)
            inputs->stage_is_on[stage] = add_switch(sheet, shape, stage);
    GameTable game = game_write(inputs, sheet, table);
    for (ShuffleStage stage = STAGE_BASE; stage < SHUFFLE_STAGES; stage++) {
        StageLayout layout = layout_of(shape, stage);
        write_texts(sheet, shape, stage, layout);
        write_grids(sheet, &game, stage, layout);
        if (style == STAGES_WITH_SUMS)
            write_sums(sheet, shape, layout.solution);
    }
    return game;
}
