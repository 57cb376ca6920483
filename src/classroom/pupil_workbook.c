#include "classroom/pupil_workbook.h"

#include "classroom/task_code.h"
#include "model/palette.h"
#include "workbook/play/controls.h"

typedef struct {
    const BookOptions *options;
    Help most_help;
    StringPool *pool;
} PupilSheets;

/* It stands among the controls, and tells marking whose sheet this is. */
static void add_code(const PupilSheets *sheets, PlaySheet *play, const Task *task) {
    CellFormat label_format = {.highlight.ink = INK_MUTED, .alignment = ALIGN_RIGHT};
    CellFormat code_format = {.highlight.ink = INK_MUTED, .alignment = ALIGN_CENTRE};
    Address label_cell = play_merge(play, range_at(play->next_control, play->placement.span[DOWN], 1), label_format);
    /* TRANSLATORS: before a code such as "K7F2M-1" on a pupil's sheet. */
    const char *label = TR_CONTEXT(sheets->options->words, "label", "Code");
    canvas_put_text(play->sheet, label_cell, pool_printf(sheets->pool, "%s ", label), label_format);
    canvas_put_text(play->sheet, play_take_control_cell(play, code_format), task->code, code_format);
}

static void add_play_sheet(const PupilSheets *sheets, Canvas *canvas, const Task *task, bool is_one_of_several) {
    const Grid *givens = &task->analysis.givens;
    PlayStyle style = {
        .shape = givens->shape,
        .symbols = task_symbols(task),
        .most_help = sheets->most_help,
        .givens = givens,
        .has_local_names = is_one_of_several,
    };
    CanvasSheet *sheet = canvas_add_sheet(canvas, task_code_label(sheets->options->words, task->code, sheets->pool));
    PlaySheet play;
    play_begin(&play, sheet, style, task->pupil);
    add_code(sheets, &play, task);
    play_finish(&play);
    worksheet_set_paper(sheet->worksheet, (uint8_t)paper_for_workbook(sheets->options->paper).code);
}

bool pupil_workbook_write(const ClassKey *key, guint first, const BookOptions *options, Help most_help,
                          AtomicFile *file, GError **error) {
    g_autoptr(StringPool) pool = pool_new();
    PupilSheets sheets = {options, most_help, pool};
    Canvas *canvas = canvas_begin(file, options->words, NULL);
    guint count = class_key_pupil_tasks(key, first);
    for (guint i = 0; i < count; i++)
        add_play_sheet(&sheets, canvas, class_key_task(key, first + i), count > 1);
    return canvas_finish(canvas, error) && atomic_file_finish(file, error);
}
