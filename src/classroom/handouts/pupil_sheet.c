#include "classroom/handouts/pupil_sheet.h"

#include "model/palette.h"
#include "print/user_font.h"
#include "report/instructions.h"
#include "workbook/play/controls.h"

Canvas *pupil_sheets_begin(AtomicFile *file, const BookOptions *options) {
    Canvas *canvas = canvas_begin(file, options->words, NULL);
    if (options->font)
        canvas_set_font(canvas, user_font_family(options->font));
    return canvas;
}

PlayStyle pupil_sheet_style(const CanvasSheet *sheet, const Task *task, const BookOptions *options, Help most_help) {
    Shape shape = task->analysis.givens.shape;
    const Symbols *symbols = task_symbols(task);
    return (PlayStyle){
        .shape = shape,
        .symbols = symbols,
        .most_help = most_help,
        .instructions =
            instructions_after(options->instructions, options->words, shape, symbols, BY_TYPING, sheet->pool),
        .subtitle = options->title,
        .is_large_print = task->is_large_print,
    };
}

CellFormat pupil_sheet_code_format(void) {
    return (CellFormat){.highlight.ink = INK_MUTED, .alignment = ALIGN_CENTRE, .is_left_to_right = true};
}

Address pupil_sheet_add_code(PlaySheet *play) {
    /* TRANSLATORS: before a code such as "K7F2M-1" on a pupil's sheet. */
    play_put_control_label(play, TR_CONTEXT(play->words, "label", "Code"));
    return play_take_control_cell(play, pupil_sheet_code_format());
}

void pupil_sheet_finish(PlaySheet *play, const BookOptions *options) {
    play_finish(play);
    worksheet_set_paper(play->sheet->worksheet, (uint8_t)paper_for_workbook(options->paper).code);
}
