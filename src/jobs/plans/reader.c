#include "jobs/plans/reader.h"

#include "formats/csv/delimited.h"
#include "jobs/plans/chapter_table.h"
#include "jobs/plans/setting_table.h"

/* A sheet is searched no further for what it holds, and a plan is read no further. */
enum { MOST_ROWS = 2000, MOST_CELLS_IN_ROW = 100 };

typedef enum { ABOVE_HEADINGS, IN_CHAPTERS, IN_SETTINGS } SheetPart;

/* The first row that passes a test, if there is one. */
static bool find_line(PlanLine *line, bool (*passes)(const PlanLine *line)) {
    for (int rows = 0; rows < MOST_ROWS && plan_line_next(line) && line->cells->len <= MOST_CELLS_IN_ROW; rows++)
        if (passes(line))
            return true;
    return false;
}

static bool has_line(PlanFile *plan, const Table *table, const Sheet *sheet, bool (*passes)(const PlanLine *line)) {
    g_auto(PlanLine) line = plan_line_begin(plan, table, sheet);
    return !sheet->hidden && find_line(&line, passes);
}

static bool read_sheet(PlanFile *plan, const Table *table, const Sheet *sheet, SheetPart part, GError **error) {
    g_auto(PlanLine) line = plan_line_begin(plan, table, sheet);
    g_auto(ChapterTable) chapters = {0};
    SettingTable settings = UNHEADED_SETTINGS;
    bool has_chapters = part == ABOVE_HEADINGS;
    for (int rows = 0; plan_line_next(&line); rows++) {
        if (rows == MOST_ROWS || line.cells->len > MOST_CELLS_IN_ROW)
            return fail(error, FAIL_LIMIT, "%s: a plan's sheet has at most %d rows of %d cells.",
                        plan_cell_name(plan, plan_cell_row(plan_line_cell(&line, 0))), MOST_ROWS, MOST_CELLS_IN_ROW);
        if (has_chapters && chapter_table_begins(&line)) {
            chapter_table_read_headings(&chapters, &line);
            part = IN_CHAPTERS;
        } else if (setting_table_read_headings(&settings, &line)) {
            part = IN_SETTINGS;
        } else if (part == IN_CHAPTERS) {
            chapter_table_read_row(&chapters, &line);
        } else if (part == IN_SETTINGS) {
            setting_table_read_row(&settings, &line);
        } else {
            plan_line_leave_out(
                &line,
                setting_table_could_hold(&line)
                    ? MSG("\"%s\" is left out, since settings stand under a row with the headings Setting and Value.")
                    : MSG("\"%s\" is left out, since it stands above the headings."));
        }
        if (plan->rows->len > MOST_CHAPTERS)
            return fail(error, FAIL_LIMIT, "a plan has at most %d chapters. Make several books.", MOST_CHAPTERS);
    }
    return true;
}

static bool fail_for_headings(PlanFile *plan, const Table *table, GError **error) {
    for (guint i = 0; i < table->sheets->len; i++) {
        g_auto(PlanLine) line = plan_line_begin(plan, table, table->sheets->pdata[i]);
        if (!line.sheet->hidden && find_line(&line, chapter_table_lacks_count))
            /* TRANSLATORS: leave the headings of a plan, such as Count and File, in English. */
            return fail(error, FAIL_CONTENT, "%s: no column is headed Count or File. A chapter needs one of the two.",
                        plan_cell_name(plan, plan_cell_row(plan_line_cell(&line, 0))));
    }
    return fail(error, FAIL_CONTENT,
                /* TRANSLATORS: leave the headings, and the name "book", in English. */
                "it is no plan: no row has headings such as Chapter, Kind, Size, Level and Count. The template "
                "\"book\" is one to fill in; to make a book of a file of puzzles, convert it.");
}

static const Sheet *first_sheet_with(PlanFile *plan, const Table *table, bool (*passes)(const PlanLine *line),
                                     const Sheet *taken) {
    for (guint i = 0; i < table->sheets->len; i++)
        if (table->sheets->pdata[i] != taken && has_line(plan, table, table->sheets->pdata[i], passes))
            return table->sheets->pdata[i];
    return NULL;
}

static bool holds_setting(const PlanLine *line) {
    SettingTable unused;
    return setting_table_could_hold(line) || setting_table_read_headings(&unused, line);
}

static bool read_table(PlanFile *plan, const Table *table, GError **error) {
    const Sheet *chapters = first_sheet_with(plan, table, chapter_table_begins, NULL);
    if (!chapters)
        return fail_for_headings(plan, table, error);
    const Sheet *settings = table_sheet_named(table, "Settings");
    if (!settings || settings == chapters)
        settings = first_sheet_with(plan, table, holds_setting, chapters);
    if (!read_sheet(plan, table, chapters, ABOVE_HEADINGS, error) ||
        (settings && !read_sheet(plan, table, settings, IN_SETTINGS, error)))
        return false;
    for (guint i = 0; i < table->sheets->len; i++) {
        g_auto(PlanLine) line = plan_line_begin(plan, table, table->sheets->pdata[i]);
        if (line.sheet != chapters && line.sheet != settings && plan_line_next(&line))
            remarks_add(
                plan->remarks, REMARK_CHOICE, NULL,
                line.sheet->hidden
                    ? MSG("the hidden sheet \"%s\" is left out, since a plan has one of chapters and one of "
                          "settings.")
                    : MSG("the sheet \"%s\" is left out, since a plan has one of chapters and one of settings."),
                line.sheet->name);
    }
    return true;
}

bool plan_file_read(PlanFile *plan, Source *source, GError **error) {
    if (source_table(source))
        return read_table(plan, source_table(source), error);
    /* Text that is piped, or has few columns, does not pass for a table by itself. */
    char separator = delimited_separator(source->text.text->str);
    g_autoptr(Table) table = delimited_read(&source->text, (char)(separator ? separator : ','), error);
    return table && read_table(plan, table, error);
}
