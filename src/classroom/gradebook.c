#include "classroom/gradebook.h"

#include "classroom/marked_grids.h"
#include "model/palette.h"
#include "report/terms.h"
#include "workbook/writer.h"

#include <math.h>

#define PERCENT_FORMAT "0%"

/* A row does not grow to its text by itself in every program, so its height is reckoned from these, in points. */
enum { LETTER_WIDTH = 6, LINE_HEIGHT = 13, ROW_PADDING = 3 };

/* More would pass the tallest row that a spreadsheet has, 409 points. */
enum { MOST_LINES = 30 };

typedef enum {
    COLUMN_PUPIL,
    COLUMN_LEVEL,
    COLUMN_STATUS,
    COLUMN_CORRECT,
    COLUMN_TOTAL,
    COLUMN_PERCENT,
    COLUMN_FAULTS,
    COLUMN_NOTES,
    COLUMN_FILE,
    MARKS_COLUMNS
} MarksColumn;

typedef struct {
    const char *heading;
    double width;
    Alignment alignment;
} ListColumn;

static const ListColumn marks_columns[MARKS_COLUMNS] = {
    [COLUMN_PUPIL] = {TR_CONTEXT_LATER("heading", "Pupil"), 150, ALIGN_LEFT},
    [COLUMN_LEVEL] = {TR_CONTEXT_LATER("heading", "Level"), 60, ALIGN_LEFT},
    [COLUMN_STATUS] = {TR_CONTEXT_LATER("heading", "Status"), 72, ALIGN_LEFT},
    [COLUMN_CORRECT] = {TR_CONTEXT_LATER("heading", "Squares right"), 96, ALIGN_CENTRE},
    /* TRANSLATORS: above the number of squares that a pupil had to fill. */
    [COLUMN_TOTAL] = {TR_CONTEXT_LATER("heading", "Out of"), 60, ALIGN_CENTRE},
    [COLUMN_PERCENT] = {TR_CONTEXT_LATER("heading", "Percentage"), 84, ALIGN_CENTRE},
    [COLUMN_FAULTS] = {TR_CONTEXT_LATER("heading", "Faulty squares"), 190, ALIGN_LEFT},
    [COLUMN_NOTES] = {TR_CONTEXT_LATER("heading", "Notes"), 190, ALIGN_LEFT},
    [COLUMN_FILE] = {TR_CONTEXT_LATER("heading", "File"), 150, ALIGN_LEFT},
};

typedef enum { UNMARKED_FILE, UNMARKED_SENDERS, UNMARKED_REASON, UNMARKED_COLUMNS } UnmarkedColumn;

static const ListColumn unmarked_columns[UNMARKED_COLUMNS] = {
    [UNMARKED_FILE] = {TR_CONTEXT_LATER("heading", "File"), 260, ALIGN_LEFT},
    /* TRANSLATORS: above the name of the pupil who seems to have sent a file. */
    [UNMARKED_SENDERS] = {TR_CONTEXT_LATER("heading", "Probably from"), 150, ALIGN_LEFT},
    [UNMARKED_REASON] = {TR_CONTEXT_LATER("heading", "Reason"), 360, ALIGN_LEFT},
};

static lxw_worksheet *add_list_sheet(WorkbookWriter *writer, const char *name, const ListColumn *columns, int count) {
    lxw_worksheet *sheet = writer_add_sheet(writer, name);
    for (int column = 0; column < count; column++) {
        const char *heading = TR_CONTEXT(writer->words, "heading", columns[column].heading);
        writer_set_columns(sheet, column, column, columns[column].width);
        writer_text(writer, sheet, (Address){0, column}, heading,
                    (CellFormat){.highlight = HIGHLIGHT_HEADING, .alignment = columns[column].alignment});
    }
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    return sheet;
}

/* `texts` has one for each column, or NULL. */
static double row_height(const char *const *texts, const ListColumn *columns, int count) {
    double most_lines = 1;
    for (int column = 0; column < count; column++) {
        if (!texts[column])
            continue;
        g_autofree char *text = g_utf8_make_valid(texts[column], -1); /* a file's name may not be */
        double lines = ceil((double)g_utf8_strlen(text, -1) * LETTER_WIDTH / columns[column].width);
        most_lines = MAX(most_lines, lines);
    }
    return MIN(most_lines, MOST_LINES) * LINE_HEIGHT + ROW_PADDING;
}

static Highlight status_highlight(const PupilSummary *summary) {
    if (summary->has_fault)
        return HIGHLIGHT_MISTAKE;
    return summary->correct == summary->total ? HIGHLIGHT_SOLVED : HIGHLIGHT_PLAIN;
}

static CellFormat marks_format(int column, const PupilSummary *summary) {
    CellFormat format = {.bottom = LINE_LIGHT, .wraps = true, .alignment = marks_columns[column].alignment};
    if (column == COLUMN_STATUS)
        format.highlight = status_highlight(summary);
    if (column == COLUMN_PERCENT)
        format.number_format = PERCENT_FORMAT;
    return format;
}

static void write_pupil_row(WorkbookWriter *writer, lxw_worksheet *sheet, int row, const Marks *marks, guint first) {
    g_autoptr(StringPool) pool = pool_new();
    PupilSummary summary = marks_summary(marks, first);
    const char *texts[MARKS_COLUMNS] = {
        [COLUMN_PUPIL] = summary.name,
        [COLUMN_LEVEL] = level_term(writer->words, class_key_task(marks->key, first)->analysis.grade.level),
        [COLUMN_STATUS] = work_status_term(writer->words, summary.status),
        [COLUMN_FAULTS] = pupil_summary_faults(&summary, writer->words, pool),
        [COLUMN_NOTES] = pupil_summary_notes(&summary, writer->words, pool),
        [COLUMN_FILE] = summary.file,
    };
    if (!pupil_summary_has_score(&summary))
        texts[COLUMN_CORRECT] = texts[COLUMN_PERCENT] = "";
    double numbers[MARKS_COLUMNS] = {
        [COLUMN_CORRECT] = summary.correct,
        [COLUMN_TOTAL] = summary.total,
        [COLUMN_PERCENT] = pupil_summary_share(&summary),
    };
    writer_set_row(sheet, row, row_height(texts, marks_columns, MARKS_COLUMNS));
    for (int column = 0; column < MARKS_COLUMNS; column++) {
        Address cell = {row, column};
        CellFormat format = marks_format(column, &summary);
        if (texts[column])
            writer_text(writer, sheet, cell, texts[column], format);
        else
            worksheet_write_number(sheet, AT(cell), numbers[column], writer_format(writer, format));
    }
}

static void write_marks_sheet(WorkbookWriter *writer, const Marks *marks) {
    /* TRANSLATORS: the pupils' scores. */
    const char *name = TR_CONTEXT(writer->words, "sheet name", "Marks");
    lxw_worksheet *sheet = add_list_sheet(writer, name, marks_columns, MARKS_COLUMNS);
    int row = 0;
    for (guint first = 0; first < marks->key->tasks->len; first = class_key_next_pupil(marks->key, first)) {
        row++;
        write_pupil_row(writer, sheet, row, marks, first);
    }
    worksheet_autofilter(sheet, 0, 0, (lxw_row_t)row, MARKS_COLUMNS - 1);
}

static void write_unmarked_row(WorkbookWriter *writer, lxw_worksheet *sheet, int row, const StrayFile *file) {
    g_autoptr(StringPool) pool = pool_new();
    const char *texts[UNMARKED_COLUMNS] = {
        [UNMARKED_FILE] = file->path,
        [UNMARKED_SENDERS] = file->senders ? file->senders : "",
        [UNMARKED_REASON] = stray_file_reason(file, writer->words, pool),
    };
    writer_set_row(sheet, row, row_height(texts, unmarked_columns, UNMARKED_COLUMNS));
    for (int column = 0; column < UNMARKED_COLUMNS; column++)
        writer_text(writer, sheet, (Address){row, column}, texts[column],
                    (CellFormat){.bottom = LINE_LIGHT, .wraps = true});
}

static void write_unmarked_sheet(WorkbookWriter *writer, const GPtrArray *files) {
    const char *name = TR_CONTEXT(writer->words, "sheet name", "Files not marked");
    lxw_worksheet *sheet = add_list_sheet(writer, name, unmarked_columns, UNMARKED_COLUMNS);
    worksheet_set_tab_color(sheet, HIGHLIGHT_MISTAKE.fill);
    for (guint i = 0; i < files->len; i++)
        write_unmarked_row(writer, sheet, (int)i + 1, files->pdata[i]);
}

/* The summary's sheet: a row for each status under the headings, then the mean and the chart, each after a gap. */
enum {
    FIRST_STATUS_ROW = 1,
    LAST_STATUS_ROW = FIRST_STATUS_ROW + WORK_STATUSES - 1,
    MEAN_ROW = LAST_STATUS_ROW + 2,
    CHART_ROW = MEAN_ROW + 2,
};
enum { LABEL_COLUMN, FIGURE_COLUMN };
enum { LABEL_COLUMN_WIDTH = 170 };

typedef struct {
    int pupils_by_status[WORK_STATUSES];
    int scores;    /* the pupils who have one */
    double shares; /* the sum of theirs */
} ClassSummary;

static ClassSummary summarise_class(const Marks *marks) {
    ClassSummary summary = {0};
    for (guint first = 0; first < marks->key->tasks->len; first = class_key_next_pupil(marks->key, first)) {
        PupilSummary pupil = marks_summary(marks, first);
        summary.pupils_by_status[pupil.status]++;
        summary.scores += pupil_summary_has_score(&pupil);
        summary.shares += pupil_summary_share(&pupil);
    }
    return summary;
}

static void add_status_chart(WorkbookWriter *writer, lxw_worksheet *sheet) {
    lxw_chart *chart = workbook_add_chart(writer->book, LXW_CHART_COLUMN);
    lxw_chart_series *series = chart_add_series(chart, NULL, NULL);
    chart_series_set_categories(series, sheet->name, FIRST_STATUS_ROW, LABEL_COLUMN, LAST_STATUS_ROW, LABEL_COLUMN);
    chart_series_set_values(series, sheet->name, FIRST_STATUS_ROW, FIGURE_COLUMN, LAST_STATUS_ROW, FIGURE_COLUMN);
    chart_series_set_labels(series);
    chart_axis_off(chart->y_axis);
    chart_axis_major_gridlines_set_visible(chart->y_axis, LXW_FALSE);
    chart_title_set_name(chart, TR(writer->words, "Pupils by status"));
    chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
    worksheet_insert_chart(sheet, CHART_ROW, LABEL_COLUMN, chart);
}

static void write_summary_sheet(WorkbookWriter *writer, const Marks *marks) {
    const Words *words = writer->words;
    ClassSummary summary = summarise_class(marks);
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(words, "sheet name", "Summary"));
    writer_set_columns(sheet, LABEL_COLUMN, LABEL_COLUMN, LABEL_COLUMN_WIDTH);
    writer_text(writer, sheet, (Address){0, LABEL_COLUMN}, TR_CONTEXT(words, "heading", "Status"),
                (CellFormat){.highlight = HIGHLIGHT_HEADING});
    writer_text(writer, sheet, (Address){0, FIGURE_COLUMN}, TR_CONTEXT(words, "heading", "Pupils"),
                (CellFormat){.highlight = HIGHLIGHT_HEADING, .alignment = ALIGN_RIGHT});
    for (WorkStatus status = 0; status < WORK_STATUSES; status++) {
        int row = FIRST_STATUS_ROW + (int)status;
        writer_text(writer, sheet, (Address){row, LABEL_COLUMN}, work_status_term(words, status), (CellFormat){0});
        worksheet_write_number(sheet, (lxw_row_t)row, FIGURE_COLUMN, summary.pupils_by_status[status], NULL);
    }
    writer_text(writer, sheet, (Address){MEAN_ROW, LABEL_COLUMN}, TR(words, "Mean of those who were marked"),
                (CellFormat){.highlight.bold = true});
    CellFormat mean_format = {.highlight.bold = true, .alignment = ALIGN_RIGHT, .number_format = PERCENT_FORMAT};
    if (summary.scores)
        worksheet_write_number(sheet, MEAN_ROW, FIGURE_COLUMN, summary.shares / summary.scores,
                               writer_format(writer, mean_format));
    add_status_chart(writer, sheet);
}

bool gradebook_write(const Marks *marks, AtomicFile *output, GError **error) {
    WorkbookWriter writer;
    writer_begin(&writer, output, marks->words, false, NULL);
    write_marks_sheet(&writer, marks);
    write_summary_sheet(&writer, marks);
    if (marks->unmarked->len)
        write_unmarked_sheet(&writer, marks->unmarked);
    for (guint first = 0; first < marks->key->tasks->len; first = class_key_next_pupil(marks->key, first))
        if (marks->results[first].file)
            marked_grids_write(&writer, marks, first);
    return writer_finish(&writer, error);
}
