#include "classroom/handouts/pupil_workbook.h"

#include "classroom/handouts/pupil_sheet.h"
#include "classroom/task_code.h"
#include "workbook/play/series.h"

static void write_sheet(PlaySheet *play, Canvas *canvas, const Task *task, const BookOptions *options, Help most_help,
                        bool is_one_of_several) {
    g_autoptr(StringPool) pool = pool_new();
    CanvasSheet *sheet = canvas_add_sheet(canvas, task_code_label(options->words, task->code, pool));
    PlayStyle style = pupil_sheet_style(sheet, task, options, most_help);
    style.givens = &task->analysis.givens;
    style.has_local_names = is_one_of_several;
    play_begin(play, sheet, style, task->pupil);
    /* The code tells marking whose sheet this is. */
    canvas_put_text(sheet, pupil_sheet_add_code(play), task->code, pupil_sheet_code_format());
    if (is_one_of_several)
        play_join_series(play);
    pupil_sheet_finish(play, options);
}

bool pupil_workbook_write(const ClassKey *key, guint first, const BookOptions *options, Help most_help,
                          AtomicFile *file, GError **error) {
    BookOptions own = *options;
    if (class_key_task(key, first)->words)
        own.words = class_key_task(key, first)->words;
    Canvas *canvas = pupil_sheets_begin(file, &own);
    guint count = class_key_pupil_tasks(key, first);
    g_autofree PlaySheet *plays = g_new(PlaySheet, count);
    for (guint i = 0; i < count; i++)
        write_sheet(&plays[i], canvas, class_key_task(key, first + i), &own, most_help, count > 1);
    for (guint i = 1; i < count; i++)
        play_add_link_to_next(&plays[i - 1], &plays[i]);
    if (count > 1)
        play_link_series(plays, count);
    return canvas_finish(canvas, error) && atomic_file_finish(file, error);
}
