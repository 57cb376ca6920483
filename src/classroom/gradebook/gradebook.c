#include "classroom/gradebook/gradebook.h"

#include "base/joints.h"
#include "classroom/gradebook/gradebook_list.h"
#include "classroom/gradebook/gradebook_summary.h"
#include "classroom/gradebook/gradebook_term.h"
#include "classroom/gradebook/marked_grids.h"
#include "model/markers.h"
#include "model/palette.h"
#include "report/terms.h"

/* It names the first cell of the sheet of marks. */
#define MARKER_GRADEBOOK MARKER_PREFIX "gradebook"

#define HIGHLIGHT_NEARLY_RIGHT ((Highlight){.fill = 0xfff3d6})

enum { NEARLY_RIGHT_PERCENT = 80 };

typedef enum {
    COLUMN_WEEK,
    COLUMN_LEVEL,
    COLUMN_STATUS,
    COLUMN_CORRECT,
    COLUMN_TOTAL,
    COLUMN_PERCENT,
    COLUMN_FAULTS,
    COLUMN_NOTES,
    COLUMN_FILE,
    COLUMN_SECONDS,
    COLUMN_UNMARKED_FILE,
    COLUMN_SENDERS,
    COLUMN_REASON,
    COLUMN_NAMES
} ColumnName;

static const ListColumn columns[COLUMN_NAMES] = {
    [COLUMN_WEEK] = {TR_CONTEXT_LATER("heading", "Week"), 90, ALIGN_LEFT},
    [COLUMN_LEVEL] = {TR_CONTEXT_LATER("heading", "Level"), 60, ALIGN_LEFT},
    [COLUMN_STATUS] = {TR_CONTEXT_LATER("heading", "Status"), 78, ALIGN_LEFT},
    [COLUMN_CORRECT] = {TR_CONTEXT_LATER("heading", "Squares right"), 96, ALIGN_CENTRE},
    /* TRANSLATORS: above the number of squares that a pupil had to fill. */
    [COLUMN_TOTAL] = {TR_CONTEXT_LATER("heading", "Out of"), 60, ALIGN_CENTRE},
    [COLUMN_PERCENT] = {TR_CONTEXT_LATER("heading", "Percentage"), 84, ALIGN_CENTRE},
    [COLUMN_FAULTS] = {TR_CONTEXT_LATER("heading", "Faulty squares"), 150, ALIGN_LEFT},
    [COLUMN_NOTES] = {TR_CONTEXT_LATER("heading", "Notes"), 260, ALIGN_LEFT},
    [COLUMN_FILE] = {TR_CONTEXT_LATER("heading", "File"), 480, ALIGN_LEFT},
    /* TRANSLATORS: above the time that a pupil took. */
    [COLUMN_SECONDS] = {TR_CONTEXT_LATER("heading", "Seconds"), 72, ALIGN_CENTRE},
    [COLUMN_UNMARKED_FILE] = {TR_CONTEXT_LATER("heading", "File"), 260, ALIGN_LEFT},
    /* TRANSLATORS: above the name of the pupil who seems to have sent a file. */
    [COLUMN_SENDERS] = {TR_CONTEXT_LATER("heading", "Probably from"), 150, ALIGN_LEFT},
    [COLUMN_REASON] = {TR_CONTEXT_LATER("heading", "Reason"), 360, ALIGN_LEFT},
};

static ListColumn column_of(const ListSheet *list, ColumnName name) {
    ListColumn column = columns[name];
    column.heading = TR_CONTEXT(list->writer->words, "heading", column.heading);
    for (WorkStatus status = 0; name == COLUMN_STATUS && status < WORK_STATUSES; status++)
        column = list_column_for(column, work_status_term(list->writer->words, status));
    return name == COLUMN_LEVEL ? list_column_for_levels(column, list->writer->words) : column;
}

static Address put_text(ListSheet *list, ColumnName name, const char *text) {
    return list_put_text(list, column_of(list, name), text, (CellFormat){0});
}

static void put_score(ListSheet *list, ColumnName name, const PupilSummary *summary, double score) {
    CellFormat format = {.number_format = name == COLUMN_PERCENT ? PERCENT_FORMAT : NULL};
    if (pupil_summary_has_score(summary))
        list_put_number(list, column_of(list, name), score, format);
    else
        list_put_text(list, column_of(list, name), NULL, format);
}

static Highlight status_highlight(const PupilSummary *summary) {
    /* A slip in good work should not catch the eye before those who need help do. */
    if (summary->has_fault)
        return pupil_summary_percent(summary) >= NEARLY_RIGHT_PERCENT ? HIGHLIGHT_NEARLY_RIGHT : HIGHLIGHT_MISTAKE;
    return summary->correct == summary->total ? HIGHLIGHT_SOLVED : HIGHLIGHT_PLAIN;
}

static const char *levels_of(const Marks *marks, guint first, StringPool *pool) {
    bool is_listed[LEVEL_COUNT + 1] = {false};
    const char *levels = NULL;
    for (guint task = first; task < class_key_next_pupil(marks->key, first); task++) {
        Level level = class_key_task(marks->key, task)->analysis.grade.level;
        if (!is_listed[level])
            levels = join_texts(marks->words, pool, JOINT_COMMA, levels, level_term(marks->words, level));
        is_listed[level] = true;
    }
    return levels;
}

static void write_pupil_row(ListSheet *list, const Marks *marks, guint first, const ShownGrids *shown) {
    g_autoptr(StringPool) pool = pool_new();
    PupilSummary summary = marks_summary(marks, first);
    summary.shown = &shown->boards[first];
    const char *link = shown->links[first];
    if (link)
        worksheet_write_url(list->sheet, AT(list->next), link, NULL);
    list_put_pupil(list, summary.name, (CellFormat){.is_link = link != NULL, .highlight.ink = link ? INK_ENTRY : 0});
    if (marks->is_one_of_several)
        put_text(list, COLUMN_WEEK, marks->week);
    put_text(list, COLUMN_LEVEL, levels_of(marks, first, pool));
    list_put_text(list, column_of(list, COLUMN_STATUS), work_status_term(marks->words, summary.status),
                  (CellFormat){.highlight = status_highlight(&summary)});
    put_score(list, COLUMN_CORRECT, &summary, summary.correct);
    list_put_number(list, column_of(list, COLUMN_TOTAL), summary.total, (CellFormat){0});
    put_score(list, COLUMN_PERCENT, &summary, pupil_summary_share(&summary));
    put_text(list, COLUMN_FAULTS, pupil_summary_faults(&summary, marks->words, pool));
    Address notes = put_text(list, COLUMN_NOTES, pupil_summary_notes(&summary, marks->words, pool));
    /* With the columns that follow, a page would be too small to read. */
    worksheet_print_area(list->sheet, 0, 0, AT(notes));
    put_text(list, COLUMN_FILE, summary.file);
    list_put_id(list, class_key_task(marks->key, first)->id);
    list_put_email(list, class_key_task(marks->key, first)->email);
    list_put_seconds(list, column_of(list, COLUMN_SECONDS), summary.seconds);
    list_end_row(list);
}

static void write_pupil_rows(ListSheet *list, const Term *term, const MarkedGrids *grids) {
    for (guint week = 0; week < term->weeks->len; week++) {
        const Marks *marks = term_marks(term, week);
        for (guint first = 0; first < marks->key->tasks->len; first = class_key_next_pupil(marks->key, first))
            write_pupil_row(list, marks, first, &grids->weeks[week]);
    }
    list_add_filter(list);
}

static void write_unmarked_sheet(WorkbookWriter *writer, const Term *term) {
    ListSheet list = list_sheet_add(writer, TR_CONTEXT(writer->words, "sheet name", "Files not marked"));
    worksheet_set_tab_color(list.sheet, HIGHLIGHT_MISTAKE.fill);
    for (guint i = 0; i < term->unmarked->len; i++) {
        g_autoptr(StringPool) pool = pool_new();
        const StrayFile *file = term->unmarked->pdata[i];
        put_text(&list, COLUMN_UNMARKED_FILE, file->path);
        put_text(&list, COLUMN_SENDERS, file->senders);
        put_text(&list, COLUMN_REASON, stray_file_reason(file, writer->words, pool));
        if (term_has_several_weeks(term))
            put_text(&list, COLUMN_WEEK, file->week);
        list_end_row(&list);
    }
}

bool gradebook_write(const Term *term, AtomicFile *output, GError **error) {
    WorkbookWriter writer;
    writer_begin(&writer, output, term->words, false, NULL);
    if (term_has_several_weeks(term))
        gradebook_write_term_view(&writer, term);
    /* TRANSLATORS: the pupils' scores. At most 31 characters. */
    ListSheet marks = list_sheet_add(&writer, TR_CONTEXT(term->words, "sheet name", "Marks"));
    writer_add_marker(&writer, marks.sheet, (Address){0, 0}, MARKER_GRADEBOOK);
    gradebook_write_summary(&writer, term);
    if (term_has_several_weeks(term))
        gradebook_write_import_sheet(&writer, term);
    if (term->unmarked->len)
        write_unmarked_sheet(&writer, term);
    /* The rows name cells of the grids, so they wait for those. */
    g_auto(MarkedGrids) grids;
    marked_grids_write(&grids, &writer, term);
    write_pupil_rows(&marks, term, &grids);
    return writer_finish(&writer, error);
}

static bool has_sheet_at(const Table *table, guint index, const char *name) {
    return index < table->sheets->len && g_strcmp0(((const Sheet *)table->sheets->pdata[index])->name, name) == 0;
}

/* A gradebook without the marker is in English. */
bool gradebook_is_in(const Table *table) {
    for (guint i = 0; i < table->sheets->len; i++)
        if (sheet_named_range(table->sheets->pdata[i], MARKER_GRADEBOOK))
            return true;
    guint marks = has_sheet_at(table, 0, "Term") ? 1 : 0;
    return has_sheet_at(table, marks, "Marks") && has_sheet_at(table, marks + 1, "Summary");
}
