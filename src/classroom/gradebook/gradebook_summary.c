#include "classroom/gradebook/gradebook_summary.h"

#include "classroom/gradebook/gradebook_list.h"
#include "model/palette.h"
#include "workbook/text_fit.h"

#include <math.h>

/* A row for each status under the headings, then the mean and the chart, each after a gap. */
enum {
    FIRST_STATUS_ROW = 1,
    LAST_STATUS_ROW = FIRST_STATUS_ROW + WORK_STATUSES - 1,
    MEAN_ROW = LAST_STATUS_ROW + 2,
    CHART_ROW = MEAN_ROW + 2,
};
enum { LABEL_COLUMN, FIRST_FIGURE_COLUMN };
enum { LABEL_COLUMN_WIDTH = 170, FIGURE_COLUMN_WIDTH = 72 };

/* Neighbours in a stack differ in lightness too. */
static const lxw_color_t status_colours[WORK_STATUSES] = {
    [WORK_SOLVED] = INK_DONE,     [WORK_IN_PROGRESS] = FILL_GREEN, [WORK_WRONG] = 0xe08a1e,
    [WORK_UNSTARTED] = FILL_TINT, [WORK_MISSING] = INK_MUTED,      [WORK_NOT_MARKED] = 0xb39ddb,
};

ClassSummary class_summary_of(const Marks *marks) {
    ClassSummary summary = {0};
    bool is_flawless = true;
    for (guint first = 0; first < marks->key->tasks->len; first = class_key_next_pupil(marks->key, first)) {
        PupilSummary pupil = marks_summary(marks, first);
        summary.pupils_by_status[pupil.status]++;
        if (!pupil_summary_has_score(&pupil))
            continue;
        summary.scores++;
        summary.mean += pupil_summary_share(&pupil);
        is_flawless &= pupil.correct == pupil.total;
    }
    summary.mean = share_as_shown(summary.mean / MAX(summary.scores, 1), is_flawless);
    return summary;
}

static lxw_chart *chart_of_week(WorkbookWriter *writer, const lxw_worksheet *sheet) {
    lxw_chart *chart = workbook_add_chart(writer->book, LXW_CHART_COLUMN);
    lxw_chart_series *series = chart_add_series(chart, NULL, NULL);
    chart_series_set_categories(series, sheet->name, FIRST_STATUS_ROW, LABEL_COLUMN, LAST_STATUS_ROW, LABEL_COLUMN);
    chart_series_set_values(series, sheet->name, FIRST_STATUS_ROW, FIRST_FIGURE_COLUMN, LAST_STATUS_ROW,
                            FIRST_FIGURE_COLUMN);
    chart_series_set_labels(series);
    chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
    return chart;
}

static lxw_chart *chart_of_weeks(WorkbookWriter *writer, const lxw_worksheet *sheet, guint weeks) {
    lxw_chart *chart = workbook_add_chart(writer->book, LXW_CHART_COLUMN_STACKED);
    lxw_col_t last = (lxw_col_t)(FIRST_FIGURE_COLUMN + weeks - 1);
    for (WorkStatus status = 0; status < WORK_STATUSES; status++) {
        lxw_row_t row = FIRST_STATUS_ROW + status;
        lxw_chart_series *series = chart_add_series(chart, NULL, NULL);
        chart_series_set_name_range(series, sheet->name, row, LABEL_COLUMN);
        chart_series_set_categories(series, sheet->name, 0, FIRST_FIGURE_COLUMN, 0, last);
        chart_series_set_values(series, sheet->name, row, FIRST_FIGURE_COLUMN, row, last);
        chart_series_set_fill(series, &(lxw_chart_fill){.color = status_colours[status]});
    }
    return chart;
}

static void add_chart(WorkbookWriter *writer, lxw_worksheet *sheet, guint weeks) {
    lxw_chart *chart = weeks > 1 ? chart_of_weeks(writer, sheet, weeks) : chart_of_week(writer, sheet);
    chart_axis_off(chart->y_axis);
    chart_axis_major_gridlines_set_visible(chart->y_axis, LXW_FALSE);
    chart_title_set_name(chart, TR(writer->words, "Pupils by status"));
    worksheet_insert_chart(sheet, CHART_ROW, LABEL_COLUMN, chart);
}

/* Returns the height that its heading needs. */
static double write_figures(WorkbookWriter *writer, lxw_worksheet *sheet, const Marks *marks, int column) {
    ClassSummary summary = class_summary_of(marks);
    const char *heading = marks->is_one_of_several ? marks->week : TR_CONTEXT(writer->words, "heading", "Pupils");
    writer_set_columns(sheet, column, column, FIGURE_COLUMN_WIDTH);
    writer_text(writer, sheet, (Address){0, column}, heading,
                (CellFormat){.highlight = HIGHLIGHT_HEADING, .alignment = ALIGN_RIGHT, .wraps = true});
    for (WorkStatus status = 0; status < WORK_STATUSES; status++)
        worksheet_write_number(sheet, FIRST_STATUS_ROW + status, (lxw_col_t)column, summary.pupils_by_status[status],
                               writer_format_on(writer, sheet, (CellFormat){.alignment = ALIGN_RIGHT}));
    CellFormat mean_format = {.highlight.bold = true, .alignment = ALIGN_RIGHT, .number_format = PERCENT_FORMAT};
    if (summary.scores)
        worksheet_write_number(sheet, MEAN_ROW, (lxw_col_t)column, summary.mean,
                               writer_format_on(writer, sheet, mean_format));
    return list_text_height(heading, FIGURE_COLUMN_WIDTH);
}

/* Returns the width that it needs. */
static double write_label(WorkbookWriter *writer, lxw_worksheet *sheet, int row, const char *text,
                          Highlight highlight) {
    CellFormat format = {.highlight = highlight};
    writer_text(writer, sheet, (Address){row, LABEL_COLUMN}, text, format);
    return fit_text_width(writer, text, format);
}

static void write_labels(WorkbookWriter *writer, lxw_worksheet *sheet) {
    const Words *words = writer->words;
    double width = write_label(writer, sheet, 0, TR_CONTEXT(words, "heading", "Status"), HIGHLIGHT_HEADING);
    for (WorkStatus status = 0; status < WORK_STATUSES; status++) {
        const char *term = work_status_term(words, status);
        width = fmax(width, write_label(writer, sheet, FIRST_STATUS_ROW + (int)status, term, HIGHLIGHT_PLAIN));
    }
    const char *mean = TR(words, "Mean of those who were marked");
    width = fmax(width, write_label(writer, sheet, MEAN_ROW, mean, (Highlight){.bold = true}));
    writer_set_columns(sheet, LABEL_COLUMN, LABEL_COLUMN, MAX(width, LABEL_COLUMN_WIDTH));
}

void gradebook_write_summary(WorkbookWriter *writer, const Term *term) {
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(writer->words, "sheet name", "Summary"));
    writer_turn_sheet(writer, sheet);
    worksheet_fit_to_pages(sheet, 1, 1);
    write_labels(writer, sheet);
    double heading_height = 0;
    for (guint week = 0; week < term->weeks->len; week++) {
        double height = write_figures(writer, sheet, term_marks(term, week), FIRST_FIGURE_COLUMN + (int)week);
        heading_height = MAX(heading_height, height);
    }
    writer_set_row(sheet, 0, heading_height);
    add_chart(writer, sheet, term->weeks->len);
}
