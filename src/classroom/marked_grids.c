#include "classroom/marked_grids.h"

#include "model/palette.h"
#include "workbook/board.h"

enum { SQUARE = 21 };

static void write_grid(WorkbookWriter *writer, lxw_worksheet *sheet, Address corner, const Task *task,
                       const Result *result) {
    const Grid *givens = &task->analysis.givens;
    int size = givens->shape.size;
    Board board;
    board_prepare(&board, writer, givens->shape, symbols_usual(givens->shape),
                  (CellFormat){.highlight = HIGHLIGHT_GIVEN, .size = 12},
                  (CellFormat){.highlight.ink = INK_ENTRY, .size = 12});
    SquareSet faults = result_faults(result);
    FOR_EACH_SQUARE (square, &faults) {
        Highlight highlight = set_has(&result->verdict.altered, square)    ? HIGHLIGHT_COVERED
                              : set_has(&result->verdict.mistakes, square) ? HIGHLIGHT_CONFLICT
                                                                           : HIGHLIGHT_UNREADABLE;
        bool is_given = givens->squares[square];
        board.formats[is_given][square] = board.block_formats[is_given][square] = writer_format(
            writer, board_square_format(givens->shape, square, (CellFormat){.highlight = highlight, .size = 12}));
    }
    g_autofree char *label = g_strdup_printf("%s: %s, %d of %d right", task->code,
                                             result_status_term(writer->words, result), result->correct, result->total);
    writer_text(writer, sheet, (Address){corner.row - 1 - board.margin, corner.column - board.margin}, label,
                (CellFormat){.highlight.bold = true});
    for (int row = -board.margin; row < size; row++) {
        writer_set_row(sheet, corner.row + row, SQUARE);
        board_draw_row(&board, sheet, corner, row, givens, result->is_returned ? &result->verdict.position : givens);
    }
}

void marked_grids_write(WorkbookWriter *writer, const Marks *marks, guint first) {
    lxw_worksheet *sheet = writer_add_sheet(writer, key_task(marks->key, first)->pupil);
    writer_set_columns(sheet, 0, MAX_SIZE + 1, SQUARE);
    writer_set_row(sheet, 0, 27);
    writer_text(writer, sheet, (Address){0, 1}, key_task(marks->key, first)->pupil,
                (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = 14});
    writer_text(writer, sheet, (Address){1, 1},
                "Red is wrong, dark purple is a changed given, and pale lilac could not be read.",
                (CellFormat){.highlight.ink = INK_MUTED});
    for (guint i = 0; i < key_pupil_tasks(marks->key, first); i++) {
        const Task *task = key_task(marks->key, first + i);
        write_grid(writer, sheet, (Address){5 + (int)i * (task->analysis.givens.shape.size + 3), 2}, task,
                   &marks->results[first + i]);
    }
}
