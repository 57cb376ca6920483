#include "workbook/copy/report_sheet.h"

#include "base/string_pool.h"
#include "base/version.h"
#include "model/palette.h"
#include "report/findings.h"
#include "report/terms.h"
#include "workbook/copy/judged_grid.h"
#include "workbook/copy/report_rows.h"

#include <string.h>

/* Format 1 wrote no marker, so its report is known by these. They stay, whatever the catalogue comes to say. */
#define FORMAT_1_NAME "Sudoku report"
#define FORMAT_1_TITLE "Checked by sheetdoku"

/* What spreadsheet programs allow in a sheet's name: 31 characters, of which a number after it may need a few. */
#define NOT_IN_SHEET_NAMES "[]:*?/\\"
enum { LONGEST_NAME = 27 };

#define NUMBER_CELL ((Address){REPORT_TITLE_ROW, COLUMN_FINDING})

/* A report being written. */
typedef struct {
    Patch *patch;
    const Words *words;
    const Table *table;
    StringPool *pool;
    const Sheet *reworded; /* an earlier report that was passed over, because the user has changed its lines; or NULL */
} Reporting;

static bool can_name_a_sheet(const char *name) {
    if (!*name || g_utf8_strlen(name, -1) > LONGEST_NAME || strpbrk(name, NOT_IN_SHEET_NAMES))
        return false;
    return !g_str_has_prefix(name, "'") && !g_str_has_suffix(name, "'");
}

static const char *report_name(const Words *words) {
    /* TRANSLATORS: a sheet's name: 27 characters at most, and none of \ / [ ] : * ? */
    const char *name = TR_CONTEXT(words, "sheet name", "Sudoku report");
    return can_name_a_sheet(name) ? name : FORMAT_1_NAME;
}

/* "Sudoku report", then "Sudoku report 2" and so on. */
static char *numbered_name(const char *name, int number) {
    return number == 1 ? g_strdup(name) : g_strdup_printf("%s %d", name, number);
}

static bool has_headings(const Sheet *sheet) {
    for (int column = 0; column < REPORT_COLUMNS; column++)
        if (!sheet_text(sheet, (Address){REPORT_HEADING_ROW, column}))
            return false;
    return true;
}

/* A report that the user has emptied for some other use keeps its marker, but not its headings. */
static bool is_report(const Sheet *sheet) {
    if (sheet_named_range(sheet, REPORT_MARKER) && has_headings(sheet))
        return true;
    return g_strcmp0(sheet_text(sheet, (Address){REPORT_TITLE_ROW, 0}), FORMAT_1_TITLE) == 0;
}

static const char *number_sentence(const Reporting *reporting, guint32 number) {
    /* TRANSLATORS: the number lets a later check tell whether the report's own lines have been changed. */
    return pool_printf(
        reporting->pool,
        TR(reporting->words, "Notes that you add to this sheet are kept when you check again. Report %u."), number);
}

static bool has_original_lines(const Reporting *reporting, const Sheet *sheet) {
    g_autoptr(GArray) lines = report_lines_read(sheet, reporting->words);
    const char *sentence = sheet_text(sheet, NUMBER_CELL);
    if (sentence && strstr(sentence, pool_printf(reporting->pool, "%u", report_lines_number(lines))))
        return true;
    return report_lines_are_of_format_1(lines);
}

static const Sheet *sheet_named(const Reporting *reporting, const char *name) {
    int number = dependencies_sheet_named(patch_survey(reporting->patch)->dependencies, name);
    return number == NO_SHEET ? NULL : reporting->table->sheets->pdata[number];
}

/*
 * A report that still has this name, with or without a number; or NULL. The marker alone is not enough: it stays with
 * a report, or a copy of one, that the user has renamed in order to keep it.
 */
static const Sheet *report_named(Reporting *reporting, const char *name) {
    for (int number = 1;; number++) {
        g_autofree char *numbered = numbered_name(name, number);
        const Sheet *sheet = sheet_named(reporting, numbered);
        if (!sheet)
            return NULL;
        if (!is_report(sheet))
            continue;
        if (has_original_lines(reporting, sheet))
            return sheet;
        reporting->reworded = sheet;
    }
}

static char *unused_name(const Reporting *reporting, const char *name) {
    for (int number = 1;; number++) {
        g_autofree char *numbered = numbered_name(name, number);
        if (!sheet_named(reporting, numbered))
            return g_steal_pointer(&numbered);
    }
}

static const Sheet *choose_sheet(Reporting *reporting) {
    static const int widths[REPORT_COLUMNS] = {
        [COLUMN_GRID] = 30, [COLUMN_STATUS] = 13, [COLUMN_SQUARE] = 11, [COLUMN_FINDING] = 100};
    const Sheet *old = report_named(reporting, report_name(reporting->words));
    if (!old)
        old = report_named(reporting, FORMAT_1_NAME);
    if (old)
        return old;
    g_autofree char *name = unused_name(reporting, report_name(reporting->words));
    if (reporting->reworded)
        patch_note(reporting->patch,
                   "the findings on \"%s\" were edited, so it stays as it is, and the new report is \"%s\".",
                   reporting->reworded->name, name);
    return patch_add_report(reporting->patch, name, widths, REPORT_COLUMNS);
}

static void write_if_empty(Patch *patch, const Sheet *sheet, Address cell, const char *text, Highlight highlight) {
    if (!report_cell_is_filled(sheet_cell(sheet, cell)))
        patch_set(patch, sheet, cell, (CellContent){.text = text}, highlight);
}

/* The user may have reworded any of it. */
static void write_head(Patch *patch, const Words *words, const Sheet *sheet) {
    const char *title = TR(words, "Checked by sheetdoku");
    const char *key =
        TR(words, "On the grids, red breaks a rule, orange is wrong or may be mistyped, and violet cannot be read. "
                  "This report does not change as you type: check again.");
    const char *headings[REPORT_COLUMNS] = {
        [COLUMN_GRID] = TR_CONTEXT(words, "column of a report", "Grid"),
        [COLUMN_STATUS] = TR_CONTEXT(words, "column of a report", "Status"),
        [COLUMN_SQUARE] = TR_CONTEXT(words, "column of a report", "Square"),
        [COLUMN_FINDING] = TR_CONTEXT(words, "column of a report", "Finding"),
    };
    write_if_empty(patch, sheet, (Address){REPORT_TITLE_ROW, 0}, title, (Highlight){.bold = true});
    write_if_empty(patch, sheet, (Address){REPORT_KEY_ROW, 0}, key, HIGHLIGHT_PLAIN);
    for (int column = 0; column < REPORT_COLUMNS; column++)
        write_if_empty(patch, sheet, (Address){REPORT_HEADING_ROW, column}, headings[column], HIGHLIGHT_HEADING);
}

static bool differ_only_in_digits(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, G_CSET_DIGITS);
        b += strspn(b, G_CSET_DIGITS);
        if (*a != *b || !*a)
            return *a == *b;
    }
}

static void write_number(const Reporting *reporting, const Sheet *sheet, guint32 number) {
    const char *sentence = number_sentence(reporting, number);
    const char *old = sheet_text(sheet, NUMBER_CELL);
    bool is_users =
        report_cell_is_filled(sheet_cell(sheet, NUMBER_CELL)) && !(old && differ_only_in_digits(old, sentence));
    if (!is_users && g_strcmp0(old, sentence) != 0)
        patch_set(reporting->patch, sheet, NUMBER_CELL, (CellContent){.text = sentence}, (Highlight){.ink = INK_MUTED});
}

/* The pool takes the text. */
static const char *keep(const Reporting *reporting, char *text) {
    const char *kept = g_string_chunk_insert(reporting->pool, text);
    g_free(text);
    return kept;
}

/* Its ink is given, because its row may have held a fault. */
static void add_verdict(const Reporting *reporting, const JudgedGrid *judged, const char *place, GArray *lines) {
    const Words *words = reporting->words;
    const char *sentence = keep(reporting, findings_sentence(words, &judged->located, &judged->verdict));
    ReportLine line = {.texts = {place, status_term(words, judged->verdict.status), NULL, sentence},
                       .highlight = {.ink = INK_GIVEN, .bold = findings_are_bad(&judged->located, &judged->verdict)}};
    g_array_append_val(lines, line);
}

static void add_faults(const Reporting *reporting, const JudgedGrid *judged, const char *place, GArray *lines) {
    for (Fault fault = 0; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(&judged->located, &judged->verdict, fault);
        FOR_EACH_SQUARE (square, &squares) {
            SquareSet one = {{0}};
            set_add(&one, square);
            const char *clause = keep(reporting, findings_fault(reporting->words, &judged->located, fault, &one));
            const char *name =
                g_string_chunk_insert(reporting->pool, located_square_name(&judged->located, square).text);
            ReportLine line = {.texts = {place, NULL, name, clause}, .highlight = {.ink = INK_MUTED}};
            g_array_append_val(lines, line);
        }
    }
}

void report_sheet_write(Patch *patch, const Words *words, const Table *table, const GPtrArray *judged) {
    g_autoptr(StringPool) pool = pool_new();
    Reporting reporting = {.patch = patch, .words = words, .table = table, .pool = pool};
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(ReportLine));
    for (guint i = 0; i < judged->len; i++) {
        const JudgedGrid *grid = judged->pdata[i];
        const char *place = keep(&reporting, located_place_name(words, &grid->located));
        add_verdict(&reporting, grid, place, lines);
        add_faults(&reporting, grid, place, lines);
    }
    const Sheet *sheet = choose_sheet(&reporting);
    g_autoptr(GArray) old_lines = report_lines_read(sheet, words);
    patch_mark_report(patch, sheet);
    write_head(patch, words, sheet);
    /* TRANSLATORS: replaces a finding that the user has written a note beside. */
    report_rows_write(patch, sheet, old_lines, lines, TR(words, "what was found here no longer applies"));
    write_number(&reporting, sheet, report_lines_number(lines));
}
