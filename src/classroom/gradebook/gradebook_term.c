#include "classroom/gradebook/gradebook_term.h"

#include "classroom/gradebook/gradebook_list.h"
#include "classroom/gradebook/gradebook_summary.h"
#include "classroom/marks/progress.h"
#include "model/palette.h"

enum { WEEK_WIDTH = 66, AVERAGE_WIDTH = 66, LEVELS_WIDTH = 170, READY_WIDTH = 84, NOTES_WIDTH = 180 };
enum { IMPORT_WIDTH = 96 };
enum { FIRST_WEEK_COLUMN = 1 };

/* Of a table under which the chart still fits on the first page, in points. */
enum { TALLEST_TABLE_ABOVE_CHART = 170 };

/* The least that the table is wide, in points, and so the sentences under it. */
enum { LEAST_WIDTH = 2 * WEEK_WIDTH + AVERAGE_WIDTH + LEVELS_WIDTH + READY_WIDTH + NOTES_WIDTH };

#define CHART_WIDTH_FACTOR 1.5
#define CHART_STEP 0.25

static ListColumn week_column(const Term *term, guint week) {
    ListColumn column = {term_marks(term, week)->week, WEEK_WIDTH, ALIGN_CENTRE};
    for (WorkStatus status = WORK_MISSING; status < WORK_STATUSES; status++)
        column = list_column_for(column, work_status_term(term->words, status));
    return list_column_for(column, progress_not_set(term->words));
}

static ListColumn average_column(const Words *words) {
    return (ListColumn){TR_CONTEXT(words, "heading", "Average"), AVERAGE_WIDTH, ALIGN_CENTRE};
}

/* An empty cell unless `has_share`. */
static void put_share(ListSheet *list, ListColumn column, bool has_share, double share, Highlight highlight) {
    if (has_share)
        list_put_number(list, column, share, (CellFormat){.highlight = highlight, .number_format = PERCENT_FORMAT});
    else
        list_put_text(list, column, NULL, (CellFormat){.highlight = highlight});
}

static void put_week(ListSheet *list, const Term *term, guint pupil, guint week) {
    ListColumn column = week_column(term, week);
    PupilSummary summary;
    if (!progress_week(term, pupil, week, &summary))
        list_put_text(list, column, progress_not_set(term->words), (CellFormat){.highlight.ink = INK_THIN_LINE});
    else if (!pupil_summary_has_score(&summary))
        list_put_text(list, column, work_status_term(term->words, summary.status),
                      (CellFormat){.highlight = HIGHLIGHT_MISTAKE});
    else
        put_share(list, column, true, pupil_summary_share(&summary),
                  pupil_summary_percent(&summary) >= READY_PERCENT ? HIGHLIGHT_SOLVED : HIGHLIGHT_PLAIN);
}

static void write_pupil(ListSheet *list, const Term *term, guint pupil) {
    const Words *words = term->words;
    g_autoptr(StringPool) pool = pool_new();
    Progress progress = progress_of(term, pupil, pool);
    list_put_pupil(list, term_pupil(&term->pupils, pupil)->name, (CellFormat){0});
    for (guint week = 0; week < term->weeks->len; week++)
        put_week(list, term, pupil, week);
    put_share(list, average_column(words), progress.weeks_marked, progress.average, (Highlight){.bold = true});
    list_put_text(list, (ListColumn){TR_CONTEXT(words, "heading", "Level"), LEVELS_WIDTH, ALIGN_LEFT}, progress.levels,
                  (CellFormat){0});
    /* TRANSLATORS: above the level that a pupil could go on to. */
    ListColumn ready = {TR_CONTEXT(words, "heading", "Ready for"), READY_WIDTH, ALIGN_CENTRE};
    list_put_text(list, list_column_for_levels(ready, words), progress.ready_for,
                  (CellFormat){.highlight = progress.ready_for ? HIGHLIGHT_MET : HIGHLIGHT_PLAIN});
    list_put_text(list, (ListColumn){TR_CONTEXT(words, "heading", "Notes"), NOTES_WIDTH, ALIGN_LEFT}, progress.notes,
                  (CellFormat){0});
    list_end_row(list);
}

static void write_class_averages(ListSheet *list, const Term *term) {
    Highlight highlight = {.fill = FILL_CONTROL, .bold = true};
    list_put_pupil(list, TR(term->words, "Class average"), (CellFormat){.highlight = highlight});
    for (guint week = 0; week < term->weeks->len; week++) {
        ClassSummary summary = class_summary_of(term_marks(term, week));
        put_share(list, week_column(term, week), summary.scores, summary.mean, highlight);
    }
    list_end_row(list);
}

static void write_sentence(ListSheet *list, const char *text) {
    CellFormat format = {.highlight.ink = INK_MUTED, .wraps = true};
    worksheet_merge_range(list->sheet, OVER(range_at(list->next, 1, list->columns)), "",
                          writer_format_on(list->writer, list->sheet, format));
    writer_text(list->writer, list->sheet, list->next, text, format);
    writer_set_row(list->sheet, list->next.row++, list_text_height(text, LEAST_WIDTH));
}

static void add_chart(const ListSheet *list, const Term *term, lxw_row_t averages_row) {
    lxw_col_t last = (lxw_col_t)(FIRST_WEEK_COLUMN + term->weeks->len - 1);
    lxw_chart *chart = workbook_add_chart(list->writer->book, LXW_CHART_COLUMN);
    lxw_chart_series *series = chart_add_series(chart, NULL, NULL);
    chart_series_set_categories(series, list->sheet->name, 0, FIRST_WEEK_COLUMN, 0, last);
    chart_series_set_values(series, list->sheet->name, averages_row, FIRST_WEEK_COLUMN, averages_row, last);
    chart_series_set_labels(series);
    chart_series_set_labels_num_format(series, PERCENT_FORMAT);
    chart_axis_set_min(chart->y_axis, 0);
    chart_axis_set_max(chart->y_axis, 1);
    chart_axis_set_major_unit(chart->y_axis, CHART_STEP);
    chart_axis_set_num_format(chart->y_axis, PERCENT_FORMAT);
    chart_axis_major_gridlines_set_visible(chart->y_axis, LXW_FALSE);
    chart_title_set_name(chart, TR(term->words, "Class average by week"));
    chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
    lxw_row_t row = (lxw_row_t)list->next.row;
    worksheet_insert_chart_opt(list->sheet, row + 1, 0, chart, &(lxw_chart_options){.x_scale = CHART_WIDTH_FACTOR});
    if (list->height > TALLEST_TABLE_ABOVE_CHART)
        worksheet_set_h_pagebreaks(list->sheet, (lxw_row_t[]){row, 0});
}

void gradebook_write_term_view(WorkbookWriter *writer, const Term *term) {
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: several weeks of school. */
    ListSheet list = list_sheet_add(writer, TR_CONTEXT(term->words, "sheet name", "Term"));
    for (guint pupil = 0; pupil < term->pupils.all->len; pupil++)
        write_pupil(&list, term, pupil);
    list_add_filter(&list);
    /* An empty row keeps the averages out of what is sorted. */
    list.next.row++;
    lxw_row_t averages_row = (lxw_row_t)list.next.row;
    write_class_averages(&list, term);
    list.next.row++;
    write_sentence(&list, progress_rule(term->words, pool));
    write_sentence(
        &list,
        TR(term->words,
           /* TRANSLATORS: "Not set" must be your words for the status "not set". */
           "Green weeks reach that score. Averages count only marked work. \"Not set\" means that the pupil was not "
           "in the class that week."));
    add_chart(&list, term, averages_row);
}

static void put_percent(ListSheet *list, const char *heading, bool has_share, double share) {
    ListColumn column = {heading, IMPORT_WIDTH, ALIGN_CENTRE};
    if (has_share)
        list_put_number(list, column, share_percent(share), (CellFormat){0});
    else
        list_put_text(list, column, NULL, (CellFormat){0});
}

static void write_import_row(ListSheet *list, const Term *term, guint index) {
    const Words *words = term->words;
    g_autoptr(StringPool) pool = pool_new();
    const TermPupil *pupil = term_pupil(&term->pupils, index);
    list_put_pupil(list, pupil->name, (CellFormat){0});
    list_put_id(list, pupil->id);
    list_put_email(list, pupil->email);
    /* TRANSLATORS: a heading. %s is a week's name, or the word for the average. */
    const char *percent_format = TR_CONTEXT(words, "heading", "%s (%%)");
    for (guint week = 0; week < term->weeks->len; week++) {
        const char *name = term_marks(term, week)->week;
        PupilSummary summary = {0};
        bool has_score = progress_week(term, index, week, &summary) && pupil_summary_has_score(&summary);
        put_percent(list, pool_printf(pool, percent_format, name), has_score, pupil_summary_share(&summary));
        /* TRANSLATORS: above the time that a pupil took. %s is a week's name. */
        const char *heading = pool_printf(pool, TR_CONTEXT(words, "heading", "%s (seconds)"), name);
        list_put_seconds(list, (ListColumn){heading, IMPORT_WIDTH, ALIGN_CENTRE}, summary.seconds);
    }
    Progress progress = progress_of(term, index, pool);
    put_percent(list, pool_printf(pool, percent_format, average_column(words).heading), progress.weeks_marked,
                progress.average);
    list_end_row(list);
}

void gradebook_write_import_sheet(WorkbookWriter *writer, const Term *term) {
    /* TRANSLATORS: the marks in a form that other programs can take in. */
    ListSheet list = list_sheet_add(writer, TR_CONTEXT(term->words, "sheet name", "Import"));
    for (guint pupil = 0; pupil < term->pupils.all->len; pupil++)
        write_import_row(&list, term, pupil);
}
