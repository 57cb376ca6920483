#include "workbook/positions.h"

#include "model/located_grid.h"
#include "model/markers.h"
#include "model/palette.h"
#include "workbook/board.h"

enum { SQUARE_SIDE = 24, DIGIT_SIZE = 14, ROWS_BETWEEN = 5 };
enum { MOST_GRIDS = SHEET_ROWS / (MAX_SIZE + ROWS_BETWEEN) };

/* It leaves room for a label and clues. */
#define FIRST_CORNER ((Address){2, 1})

static Address corner_after(Address corner, const LocatedGrid *located) {
    return (Address){corner.row + located->cells.shape.size + ROWS_BETWEEN, corner.column};
}

void positions_move(GPtrArray *grids, const Sheet *sheet) {
    Address corner = FIRST_CORNER;
    for (guint i = 0; i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        located->cells = located_position(located);
        located->symbols = symbols_usual(located->cells.shape);
        located->sheet = sheet;
        located->placement = placement_plain(LAYOUT_GRID, located->cells.shape, corner);
        corner = corner_after(corner, located);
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
    g_autofree char *label = g_strdup_printf(TR(words, "Puzzle %u, from %s"), number, place);
    writer_text(style->writer, sheet, board_label_cell(corner, drawing.margin), label,
                (CellFormat){.highlight.bold = true});
    board_write(style, sheet, corner, &drawing, SQUARE_SIDE);
}

static bool write_sheet(WorkbookWriter *writer, const GPtrArray *grids, GError **error) {
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(writer->words, "sheet name", "Grids"));
    writer_add_marker(writer, sheet, (Address){0, 0}, MARKER_PUZZLES);
    writer_set_columns(sheet, 0, MAX_SIZE, SQUARE_SIDE);
    BoardStyle style = {.writer = writer,
                        .given = {.highlight.bold = true, .size = DIGIT_SIZE},
                        .entry = {.highlight.ink = INK_ENTRY, .size = DIGIT_SIZE}};
    Address corner = FIRST_CORNER;
    for (guint i = 0; i < grids->len; i++) {
        if (!storage_check_cancelled(writer->output->storage, error))
            return false;
        write_position(&style, sheet, corner, grids->pdata[i], i + 1);
        corner = corner_after(corner, grids->pdata[i]);
    }
    return true;
}

bool positions_write(const GPtrArray *grids, const Words *words, AtomicFile *output, GError **error) {
    if (grids->len > MOST_GRIDS)
        return fail_option(error, FAIL_LIMIT, "output",
                           "%u grids are too many for one sheet. Write to .csv or .txt instead.", grids->len);
    WorkbookWriter writer;
    writer_begin(&writer, output, words, true, NULL);
    bool is_written = write_sheet(&writer, grids, error);
    return writer_finish(&writer, error) && is_written;
}
