/* The page that shows each stage from game number to puzzle: the Puzzler's Lab, and the endless game's Engine. */
#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/templates/pages.h"

enum { SQUARE = 21, TOP = 4 };

static const struct {
    const char *name, *story;
} stages[STAGES] = {
    {"Base", "The game number picks a finished grid from the bank, and its mask: 1 shows a square, 0 hides it."},
    {"Bands", "The bands of boxes change places."},
    {"Stacks", "The stacks of boxes change places."},
    {"Mirror", "In half of the games, left and right swap."},
    {"Rotation", "The grid turns by none to three quarters."},
    {"Rows", "Rows change places within their band."},
    {"Columns", "Columns change places within their stack."},
    {"Digits", "Each digit gets a new name. The puzzle on the right is the one that you play."},
};

typedef enum { SHOW_GRID, SHOW_MASK, SHOW_PUZZLE, SHOWN } Shown;

static Address corner_of(Shape shape, Stage stage, Shown shown) {
    return (Address){TOP + 3 + (int)stage * (shape.size + 5),
                     1 + (int)shown * (shape.size + 2) + (shown ? shape.box_rows + 1 : 0)};
}

static void write_sums(Page *page, Shape shape, Address corner) {
    CellFormat cell_format = {.highlight.ink = INK_DONE, .size = 8, .alignment = ALIGN_CENTRE};
    for (int i = 0; i < shape.size; i++) {
        Address box = {i / shape.box_rows, i % shape.box_rows};
        Range ranges[] = {range_at(address_plus(corner, i, 0), 1, shape.size),
                          range_at(address_plus(corner, 0, i), shape.size, 1),
                          range_at(address_plus(corner, box.row * shape.box_rows, box.column * shape.box_columns),
                                   shape.box_rows, shape.box_columns)};
        Address cells[] = {address_plus(corner, i, shape.size), address_plus(corner, shape.size, i),
                           address_plus(corner, box.row + 1, shape.size + 2 + box.column)};
        for (size_t k = 0; k < G_N_ELEMENTS(cells); k++)
            page_formula(page, cells[k], pool_printf(page->pool, "SUM(%s)", range_name(ranges[k]).text), cell_format);
    }
    cell_format.alignment = ALIGN_LEFT;
    page_text(page, address_plus(corner, 0, shape.size + 2), "Box sums", cell_format);
}

static void write_stage(Page *page, const Deal *deal, Stage stage, bool has_sums) {
    static const char *const captions[SHOWN] = {"Finished grid", "Mask", "Puzzle"};
    Shape shape = deal->dealer->shape;
    Address grid = corner_of(shape, stage, SHOW_GRID);
    Address mask = corner_of(shape, stage, SHOW_MASK);
    page_text(page, address_plus(grid, -3, 0), stages[stage].name,
              (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = 12});
    page_text(page, address_plus(grid, -2, 0), stages[stage].story, (CellFormat){.highlight.ink = INK_MUTED});
    for (Shown shown = 0; shown < SHOWN; shown++)
        page_text(page, address_plus(corner_of(shape, stage, shown), -1, 0), captions[shown],
                  (CellFormat){.size = 8, .at_bottom = true});
    for (int square = 0; square < shape_squares(shape); square++) {
        int row = square / shape.size;
        int column = square % shape.size;
        const char *formulas[SHOWN] = {deal_value(deal, stage, square, page),
                                       pool_printf(page->pool, "IF(%s,1,0)", deal_is_given(deal, stage, square, page)),
                                       pool_printf(page->pool, "IF(%s=1,%s,\"\")",
                                                   address_name(address_plus(mask, row, column)).text,
                                                   address_name(address_plus(grid, row, column)).text)};
        for (Shown shown = 0; shown < SHOWN; shown++)
            page_formula(page, address_plus(corner_of(shape, stage, shown), row, column), formulas[shown],
                         board_square_format(shape, square, (CellFormat){.highlight.bold = shown == SHOW_PUZZLE}));
    }
    g_autoptr(GArray) rules = highlight_rules_new();
    highlight_rules_add(rules, range_name(range_at(mask, shape.size, shape.size)).text,
                        g_strdup_printf("%s=1", address_name(mask).text), HIGHLIGHT_GIVEN);
    writer_add_rules(page->writer, page->sheet, rules);
    if (has_sums)
        write_sums(page, shape, grid);
}

static void add_switch(Page *page, Dealer *dealer, Stage stage) {
    Address cell = address_plus(corner_of(dealer->shape, stage, SHOW_GRID), -3, 4);
    page_merge(page, range_at(cell, 1, 3), control_format());
    page_text(page, cell, "On", control_format());
    page_choices(page, cell, (const char *[]){"On", "Off", NULL});
    page_name(page, pool_printf(page->pool, "Shuffle%s", stages[stage].name), range_at(cell, 1, 1), false);
    dealer->switches[stage] = pool_printf(page->pool, "%s<>\"Off\"", page_cell(page, cell, NULL));
}

Deal write_stages(Page *page, Dealer *dealer, bool has_switches) {
    Shape shape = dealer->shape;
    write_heading(page, (Address){0, 1}, page->name,
                  "How a game number becomes a puzzle. No shuffle changes its one solution or its level.",
                  has_switches
                      ? "Switch a shuffle off to see what it does. The arithmetic is on the right."
                      : "At every stage each row, column and box still adds up to 45. The arithmetic is on the right.");
    Address block = {TOP, corner_of(shape, STAGE_BASE, SHOW_PUZZLE).column + shape.size + 2};
    writer_set_columns(page->sheet, 0, block.column - 2, SQUARE);
    writer_set_columns(page->sheet, block.column - 1, block.column - 1, 140);
    writer_set_columns(page->sheet, block.column, block.column + shape.size, 48);
    int last_row = corner_of(shape, STAGE_DIGITS, SHOW_GRID).row + shape.size;
    for (int row = TOP; row <= last_row; row++)
        writer_set_row(page->sheet, row, SQUARE);
    for (Stage stage = STAGE_BANDS; has_switches && stage < STAGES; stage++)
        add_switch(page, dealer, stage);
    Deal deal = deal_write(dealer, page, block, 0);
    for (Stage stage = STAGE_BASE; stage < STAGES; stage++)
        write_stage(page, &deal, stage, !has_switches);
    worksheet_print_area(page->sheet, 0, 0, (lxw_row_t)last_row, (lxw_col_t)(block.column - 2));
    /* Three stages to a page. Fitting to the page would make Excel ignore the breaks. */
    lxw_row_t breaks[] = {(lxw_row_t)(corner_of(shape, STAGE_MIRROR, SHOW_GRID).row - 3),
                          (lxw_row_t)(corner_of(shape, STAGE_COLUMNS, SHOW_GRID).row - 3), 0};
    worksheet_set_h_pagebreaks(page->sheet, breaks);
    worksheet_set_print_scale(page->sheet, 60);
    return deal;
}
