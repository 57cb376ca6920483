#include "classroom/gradebook.h"

#include "classroom/marked_grids.h"
#include "model/palette.h"

#include <math.h>

enum { LETTER_WIDTH = 6, LINE_HEIGHT = 13, MOST_LINES = 30 };

typedef enum {
    MARK_PUPIL,
    MARK_LEVEL,
    MARK_STATUS,
    MARK_CORRECT,
    MARK_TOTAL,
    MARK_PERCENT,
    MARK_FAULTS,
    MARK_NOTES,
    MARK_FILE,
    MARK_COLUMNS
} MarkColumn;

static const char *const statuses[] = {"solved", "in-progress", "wrong", "unstarted", "missing"};

static double share_of(Summary summary) {
    return (double)summary.correct / MAX(summary.total, 1);
}

static void write_marks(WorkbookWriter *writer, const Marks *marks) {
    static const char *const headings[MARK_COLUMNS] = {
        "Pupil", "Level", "Status", "Squares right", "Out of", "Percentage", "Faulty squares", "Notes", "File"};
    static const double widths[MARK_COLUMNS] = {150, 60, 72, 96, 60, 84, 190, 190, 150};
    lxw_worksheet *sheet = writer_add_sheet(writer, "Marks");
    for (int column = 0; column < MARK_COLUMNS; column++) {
        writer_set_columns(sheet, column, column, widths[column]);
        writer_text(
            writer, sheet, (Address){0, column}, headings[column],
            (CellFormat){.highlight = HIGHLIGHT_HEADING,
                         .alignment = column >= MARK_CORRECT && column <= MARK_PERCENT ? ALIGN_CENTRE : ALIGN_LEFT});
    }
    Address at = {1, 0};
    for (guint first = 0; first < marks->key->tasks->len; first += key_pupil_tasks(marks->key, first), at.row++) {
        const Task *task = key_task(marks->key, first);
        Summary summary = marks_summary(marks, first);
        const char *texts[MARK_COLUMNS] = {task->pupil,    level_names[task->analysis.grade.level],
                                           summary.status, [MARK_FAULTS] = summary.faults,
                                           summary.notes,  summary.file};
        double numbers[MARK_COLUMNS] = {[MARK_CORRECT] = summary.correct, summary.total, share_of(summary)};
        /* A row does not grow to its text by itself in every program. */
        double lines = 1;
        for (int column = 0; column < MARK_COLUMNS; column++)
            if (texts[column])
                lines = MAX(lines, ceil((double)g_utf8_strlen(texts[column], -1) * LETTER_WIDTH / widths[column]));
        writer_set_row(sheet, at.row, MIN(lines, MOST_LINES) * LINE_HEIGHT + 3);
        for (at.column = 0; at.column < MARK_COLUMNS; at.column++) {
            CellFormat cell_format = {.bottom = LINE_LIGHT,
                                      .wraps = true,
                                      .alignment = texts[at.column] ? ALIGN_LEFT : ALIGN_CENTRE,
                                      .number_format = at.column == MARK_PERCENT ? "0%" : NULL};
            cell_format.highlight = at.column != MARK_STATUS           ? HIGHLIGHT_PLAIN
                                    : summary.is_bad                   ? HIGHLIGHT_MISTAKE
                                    : summary.correct == summary.total ? HIGHLIGHT_ONE_OPTION
                                                                       : HIGHLIGHT_PLAIN;
            if (texts[at.column])
                writer_text(writer, sheet, at, texts[at.column], cell_format);
            else
                worksheet_write_number(sheet, AT(at), numbers[at.column], writer_format(writer, cell_format));
        }
    }
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_autofilter(sheet, 0, 0, (lxw_row_t)(at.row - 1), MARK_COLUMNS - 1);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
}

static void write_summary(WorkbookWriter *writer, const Marks *marks) {
    enum { STATUSES = G_N_ELEMENTS(statuses) };
    int counts[STATUSES] = {0};
    int returned = 0;
    double shares = 0;
    for (guint first = 0; first < marks->key->tasks->len; first += key_pupil_tasks(marks->key, first)) {
        Summary summary = marks_summary(marks, first);
        for (int i = 0; i < STATUSES; i++)
            counts[i] += g_str_equal(summary.status, statuses[i]);
        returned += marks->results[first].file != NULL;
        shares += share_of(summary);
    }
    lxw_worksheet *sheet = writer_add_sheet(writer, "Summary");
    writer_set_columns(sheet, 0, 0, 170);
    writer_text(writer, sheet, (Address){0, 0}, "Status", (CellFormat){.highlight = HIGHLIGHT_HEADING});
    writer_text(writer, sheet, (Address){0, 1}, "Pupils",
                (CellFormat){.highlight = HIGHLIGHT_HEADING, .alignment = ALIGN_RIGHT});
    for (int i = 0; i < STATUSES; i++) {
        writer_text(writer, sheet, (Address){i + 1, 0}, statuses[i], (CellFormat){0});
        worksheet_write_number(sheet, (lxw_row_t)i + 1, 1, counts[i], NULL);
    }
    writer_text(writer, sheet, (Address){STATUSES + 2, 0}, "Mean of those who sent a file",
                (CellFormat){.highlight.bold = true});
    worksheet_write_number(
        sheet, STATUSES + 2, 1, shares / MAX(returned, 1),
        writer_format(writer, (CellFormat){.highlight.bold = true, .alignment = ALIGN_RIGHT, .number_format = "0%"}));
    lxw_chart *chart = workbook_add_chart(writer->book, LXW_CHART_COLUMN);
    lxw_chart_series *series = chart_add_series(chart, NULL, NULL);
    chart_series_set_categories(series, sheet->name, 1, 0, STATUSES, 0);
    chart_series_set_values(series, sheet->name, 1, 1, STATUSES, 1);
    chart_series_set_labels(series);
    chart_axis_off(chart->y_axis);
    chart_axis_major_gridlines_set_visible(chart->y_axis, LXW_FALSE);
    chart_title_set_name(chart, "Pupils by status");
    chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
    worksheet_insert_chart(sheet, STATUSES + 4, 0, chart);
}

bool gradebook_write(const Marks *marks, AtomicFile *output, GError **error) {
    WorkbookWriter writer;
    writer_begin(&writer, output, marks->words, false, NULL);
    write_marks(&writer, marks);
    write_summary(&writer, marks);
    for (guint first = 0; first < marks->key->tasks->len; first += key_pupil_tasks(marks->key, first))
        if (marks->results[first].file)
            marked_grids_write(&writer, marks, first);
    return writer_finish(&writer, error);
}

static json_t *names_of(const Result *result, const SquareSet *squares) {
    json_t *names = json_array();
    FOR_EACH_SQUARE (square, squares)
        json_array_append_new(names, json_string(answer_square_name(&result->answer, square).text));
    return names;
}

json_t *gradebook_task_record(const Marks *marks, guint task) {
    const Task *given = key_task(marks->key, task);
    const Result *result = &marks->results[task];
    json_t *record = record_new(given->analysis.givens.shape, NULL, NULL);
    json_object_update_new(record,
                           json_pack("{s:s, s:s, s:s, s:s, s:i, s:i, s:o, s:o, s:o, s:o, s:[]}", "pupil", given->pupil,
                                     "code", given->code, "level", level_names[given->analysis.grade.level], "status",
                                     result_status(result), "correct", result->correct, "total", result->total,
                                     "conflicts", names_of(result, &result->verdict.conflicts), "mistakes",
                                     names_of(result, &result->verdict.mistakes), "altered",
                                     names_of(result, &result->verdict.altered), "unreadable",
                                     names_of(result, &result->answer.unreadable), "suspects"));
    record_set_grid(record, "puzzle", &given->analysis.givens);
    record_set_grid(record, "cells", result->is_returned ? &result->answer.cells : NULL);
    record_set_text(record, "file", result->file);
    record_set_text(record, "sheet", result->answer.sheet);
    int last = given->analysis.givens.shape.size - 1;
    const Answer *answer = &result->answer;
    record_set_text(
        record, "range",
        result->is_returned
            ? range_name((Range){answer->rows[0], answer->columns[0], answer->rows[last], answer->columns[last]}).text
            : NULL);
    record_set_text(record, "other_files", result->other_files);
    return record;
}

json_t *gradebook_pupil_record(const Marks *marks, guint first) {
    const Task *task = key_task(marks->key, first);
    Summary summary = marks_summary(marks, first);
    json_t *record = json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:s}", "pupil", task->pupil, "level",
                               level_names[task->analysis.grade.level], "status", summary.status, "correct",
                               summary.correct, "total", summary.total, "percentage",
                               (int)lround(100 * share_of(summary)), "faulty_squares", summary.faults);
    record_set_text(record, "notes", summary.notes);
    record_set_text(record, "file", summary.file);
    return record;
}
