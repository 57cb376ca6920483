#include "workbook/positions.h"

#include "model/located_grid.h"
#include "model/markers.h"
#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/board_stack.h"

enum { SQUARE_SIDE = 24, CROWDED_SQUARE_SIDE = 33, DIGIT_SIZE = 14, ROWS_BETWEEN = 5 };

/* It leaves room for a label and clues. */
#define EMPTY_STACK ((BoardStack){.next = {2, 1}, .rows_between = ROWS_BETWEEN})

static Shape shape_at(const GPtrArray *grids, guint index) {
    return ((const LocatedGrid *)grids->pdata[index])->cells.shape;
}

static double square_side(const GPtrArray *grids) {
    for (guint i = 0; i < grids->len; i++)
        if (board_has_inner_cells(shape_at(grids, i)))
            return CROWDED_SQUARE_SIDE;
    return SQUARE_SIDE;
}

void positions_move(GPtrArray *grids, const Sheet *sheet) {
    BoardStack stack = EMPTY_STACK;
    for (guint i = 0; i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        located->cells = located_position(located);
        located->symbols = symbols_usual(located->cells.shape);
        located->sheet = sheet;
        located->placement = board_stack_add(&stack, located->cells.shape);
    }
}

static void write_position(BoardStyle *style, lxw_worksheet *sheet, Address corner, const LocatedGrid *located,
                           guint number) {
    const Words *words = style->writer->words;
    Grid position = located_position(located);
    Drawing drawing;
    drawing_init(&drawing, &located->givens, &position, symbols_usual(position.shape));
    g_autofree char *place = located_place_name(words, located);
    /* TRANSLATORS: a puzzle's number, and where it was read, such as "line 3". The number must come first. */
    g_autofree char *wording = g_strdup_printf(TR(words, "Puzzle %u, from %s"), number, place);
    g_autofree char *label = board_numbered_label((int)number, wording);
    writer_text(style->writer, sheet, board_label_cell(corner, drawing.margin), label,
                (CellFormat){.highlight.bold = true});
    board_store_puzzle(style->writer, sheet, corner, &located->givens);
    board_write(style, sheet, corner, &drawing, style->sizes.square);
}

static bool write_sheet(WorkbookWriter *writer, const GPtrArray *grids, GError **error) {
    /* TRANSLATORS: with grids that were read from a text file. A sheet's name: 31 characters at most, and none of \ / [
     * ] : * ? ! */
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(writer->words, "sheet name", "Grids"));
    writer_add_marker(writer, sheet, (Address){0, 0}, MARKER_PUZZLES);
    BoardStyle style = {.writer = writer,
                        .given = {.highlight.bold = true, .size = DIGIT_SIZE},
                        .entry = {.highlight.ink = INK_ENTRY, .size = DIGIT_SIZE},
                        .sizes.square = square_side(grids)};
    BoardStack stack = EMPTY_STACK;
    for (guint i = 0; i < grids->len; i++) {
        if (!storage_check_cancelled(writer->output->storage, error))
            return false;
        write_position(&style, sheet, board_stack_add(&stack, shape_at(grids, i)).corner, grids->pdata[i], i + 1);
    }
    board_stack_set_columns(&stack, sheet, style.sizes.square);
    return true;
}

bool positions_write(const GPtrArray *grids, const Words *words, AtomicFile *output, GError **error) {
    BoardStack stack = EMPTY_STACK;
    for (guint i = 0; i < grids->len && stack.next.row < SHEET_ROWS; i++)
        board_stack_add(&stack, shape_at(grids, i));
    if (stack.next.row >= SHEET_ROWS)
        return fail_option(error, FAIL_LIMIT, "output",
                           MSG_PLURAL("%u grid is too many for one sheet. Write to .csv or .txt instead.",
                                      "%u grids are too many for one sheet. Write to .csv or .txt instead.",
                                      grids->len),
                           grids->len);
    WorkbookWriter writer;
    writer_begin(&writer, output, words, true, NULL);
    bool is_written = write_sheet(&writer, grids, error);
    return writer_finish(&writer, error) && is_written;
}
