#include "classroom/gradebook.h"

#include "write/palette.h"
#include "write/workbook/board.h"

#include <math.h>

enum { SQUARE = 21, LETTER_WIDTH = 6, LINE_HEIGHT = 13, MOST_LINES = 30 };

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

static void write_marks(Author *author, const Marks *marks) {
    static const char *const headings[MARK_COLUMNS] = {
        "Pupil", "Level", "Status", "Squares right", "Out of", "Percentage", "Faulty squares", "Notes", "File"};
    static const double widths[MARK_COLUMNS] = {150, 60, 72, 96, 60, 84, 190, 190, 150};
    lxw_worksheet *sheet = author_add_sheet(author, "Marks");
    for (int column = 0; column < MARK_COLUMNS; column++) {
        author_set_columns(sheet, column, column, widths[column]);
        author_text(author, sheet, (Address){0, column}, headings[column],
                    (Dress){.look = LOOK_HEADING,
                            .alignment = column >= MARK_CORRECT && column <= MARK_PERCENT ? ALIGN_CENTRE : ALIGN_LEFT});
    }
    Address at = {1, 0};
    for (guint first = 0; first < marks->key->tasks->len; first += key_pupil_tasks(marks->key, first), at.row++) {
        const Task *task = key_task(marks->key, first);
        Summary summary = marks_summary(marks, first);
        const char *texts[MARK_COLUMNS] = {task->pupil,    level_names[task->study.grade.level],
                                           summary.status, [MARK_FAULTS] = summary.faults,
                                           summary.notes,  summary.file};
        double numbers[MARK_COLUMNS] = {[MARK_CORRECT] = summary.correct, summary.total, share_of(summary)};
        /* A row does not grow to its text by itself in every program. */
        double lines = 1;
        for (int column = 0; column < MARK_COLUMNS; column++)
            if (texts[column])
                lines = MAX(lines, ceil((double)g_utf8_strlen(texts[column], -1) * LETTER_WIDTH / widths[column]));
        author_set_row(sheet, at.row, MIN(lines, MOST_LINES) * LINE_HEIGHT + 3);
        for (at.column = 0; at.column < MARK_COLUMNS; at.column++) {
            Dress dress = {.bottom = LINE_LIGHT,
                           .wraps = true,
                           .alignment = texts[at.column] ? ALIGN_LEFT : ALIGN_CENTRE,
                           .number_format = at.column == MARK_PERCENT ? "0%" : NULL};
            dress.look = at.column != MARK_STATUS           ? LOOK_PLAIN
                         : summary.is_bad                   ? LOOK_MISTAKE
                         : summary.correct == summary.total ? LOOK_ONE_OPTION
                                                            : LOOK_PLAIN;
            if (texts[at.column])
                author_text(author, sheet, at, texts[at.column], dress);
            else
                worksheet_write_number(sheet, AT(at), numbers[at.column], author_format(author, dress));
        }
    }
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_autofilter(sheet, 0, 0, (lxw_row_t)(at.row - 1), MARK_COLUMNS - 1);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
}

static void write_summary(Author *author, const Marks *marks) {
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
    lxw_worksheet *sheet = author_add_sheet(author, "Summary");
    author_set_columns(sheet, 0, 0, 170);
    author_text(author, sheet, (Address){0, 0}, "Status", (Dress){.look = LOOK_HEADING});
    author_text(author, sheet, (Address){0, 1}, "Pupils", (Dress){.look = LOOK_HEADING, .alignment = ALIGN_RIGHT});
    for (int i = 0; i < STATUSES; i++) {
        author_text(author, sheet, (Address){i + 1, 0}, statuses[i], (Dress){0});
        worksheet_write_number(sheet, (lxw_row_t)i + 1, 1, counts[i], NULL);
    }
    author_text(author, sheet, (Address){STATUSES + 2, 0}, "Mean of those who sent a file", (Dress){.look.bold = true});
    worksheet_write_number(
        sheet, STATUSES + 2, 1, shares / MAX(returned, 1),
        author_format(author, (Dress){.look.bold = true, .alignment = ALIGN_RIGHT, .number_format = "0%"}));
    lxw_chart *chart = workbook_add_chart(author->book, LXW_CHART_COLUMN);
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

static void write_grid(Author *author, lxw_worksheet *sheet, Address corner, const Task *task, const Result *result) {
    const Grid *givens = &task->study.givens;
    int size = givens->shape.size;
    Board board;
    board_prepare(&board, author, givens->shape, symbols_usual(givens->shape), (Dress){.look = LOOK_GIVEN, .size = 12},
                  (Dress){.look.ink = INK_ENTRY, .size = 12});
    SquareSet faults = result_faults(result);
    FOR_EACH_SQUARE (square, &faults) {
        Look look = set_has(&result->verdict.altered, square)    ? LOOK_COVERED
                    : set_has(&result->verdict.mistakes, square) ? LOOK_CONFLICT
                                                                 : LOOK_UNREADABLE;
        bool is_given = givens->squares[square];
        board.formats[is_given][square] = board.block_formats[is_given][square] =
            author_format(author, board_square_dress(givens->shape, square, (Dress){.look = look, .size = 12}));
    }
    g_autofree char *label =
        g_strdup_printf("%s: %s, %d of %d right", task->code, result_status(result), result->correct, result->total);
    author_text(author, sheet, (Address){corner.row - 1 - board.margin, corner.column - board.margin}, label,
                (Dress){.look.bold = true});
    for (int row = -board.margin; row < size; row++) {
        author_set_row(sheet, corner.row + row, SQUARE);
        board_draw_row(&board, sheet, corner, row, givens, result->is_returned ? &result->verdict.position : givens);
    }
}

static void write_pupil(Author *author, const Marks *marks, guint first) {
    lxw_worksheet *sheet = author_add_sheet(author, key_task(marks->key, first)->pupil);
    author_set_columns(sheet, 0, MAX_SIZE + 1, SQUARE);
    author_set_row(sheet, 0, 27);
    author_text(author, sheet, (Address){0, 1}, key_task(marks->key, first)->pupil,
                (Dress){.look = LOOK_TITLE, .size = 14});
    author_text(author, sheet, (Address){1, 1},
                "Red is wrong, dark purple is a changed given, and pale lilac could not be read.",
                (Dress){.look.ink = INK_MUTED});
    for (guint i = 0; i < key_pupil_tasks(marks->key, first); i++) {
        const Task *task = key_task(marks->key, first + i);
        write_grid(author, sheet, (Address){5 + (int)i * (task->study.givens.shape.size + 3), 2}, task,
                   &marks->results[first + i]);
    }
}

bool gradebook_write(const Marks *marks, Draft *draft, GError **error) {
    Author author;
    author_begin(&author, draft, false, NULL);
    write_marks(&author, marks);
    write_summary(&author, marks);
    for (guint first = 0; first < marks->key->tasks->len; first += key_pupil_tasks(marks->key, first))
        if (marks->results[first].file)
            write_pupil(&author, marks, first);
    return author_finish(&author, error);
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
    json_t *record = record_new(given->study.givens.shape, NULL, NULL);
    json_object_update_new(record,
                           json_pack("{s:s, s:s, s:s, s:s, s:i, s:i, s:o, s:o, s:o, s:o, s:[]}", "pupil", given->pupil,
                                     "code", given->code, "level", level_names[given->study.grade.level], "status",
                                     result_status(result), "correct", result->correct, "total", result->total,
                                     "conflicts", names_of(result, &result->verdict.conflicts), "mistakes",
                                     names_of(result, &result->verdict.mistakes), "altered",
                                     names_of(result, &result->verdict.altered), "unreadable",
                                     names_of(result, &result->answer.unreadable), "suspects"));
    record_set_grid(record, "puzzle", &given->study.givens);
    record_set_grid(record, "cells", result->is_returned ? &result->answer.cells : NULL);
    record_set_text(record, "file", result->file);
    record_set_text(record, "sheet", result->answer.sheet);
    int last = given->study.givens.shape.size - 1;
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
    json_t *record =
        json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:s}", "pupil", task->pupil, "level",
                  level_names[task->study.grade.level], "status", summary.status, "correct", summary.correct, "total",
                  summary.total, "percentage", (int)lround(100 * share_of(summary)), "faulty_squares", summary.faults);
    record_set_text(record, "notes", summary.notes);
    record_set_text(record, "file", summary.file);
    return record;
}
