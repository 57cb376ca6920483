#include "workbook/copy/report_sheet.h"

#include "base/version.h"
#include "model/palette.h"
#include "report/findings.h"
#include "report/terms.h"
#include "workbook/copy/judged_grid.h"

#include <string.h>

/* Format 1 wrote no marker, so its report is known by these. They stay, whatever the catalogue comes to say. */
#define FORMAT_1_NAME "Sudoku report"
#define FORMAT_1_TITLE "Checked by sheetdoku"

/* What spreadsheet programs allow in a sheet's name: 31 characters, of which a number after it may need a few. */
#define NOT_IN_SHEET_NAMES "[]:*?/\\"
enum { LONGEST_NAME = 27 };

enum { COLUMN_GRID, COLUMN_STATUS, COLUMN_SQUARE, COLUMN_FINDING, COLUMNS };
enum { TITLE_ROW = 0, HEADING_ROW = 3 };

static bool can_name_a_sheet(const char *name) {
    if (!*name || g_utf8_strlen(name, -1) > LONGEST_NAME || strpbrk(name, NOT_IN_SHEET_NAMES))
        return false;
    return !g_str_has_prefix(name, "'") && !g_str_has_suffix(name, "'");
}

static const char *report_name(const Words *words) {
    /* TRANSLATORS: a sheet's name: 27 characters at most, and none of [ ] : * ? / \ */
    const char *name = TR_CONTEXT(words, "sheet name", "Sudoku report");
    return can_name_a_sheet(name) ? name : FORMAT_1_NAME;
}

/* "Sudoku report", then "Sudoku report 2" and so on. */
static char *numbered_name(const char *name, int number) {
    return number == 1 ? g_strdup(name) : g_strdup_printf("%s %d", name, number);
}

static bool has_headings(const Sheet *sheet) {
    for (int column = 0; column < COLUMNS; column++)
        if (!sheet_text(sheet, (Address){HEADING_ROW, column}))
            return false;
    return true;
}

/* A report that the user has emptied for some other use keeps its marker, but not its headings. */
static bool is_report(const Sheet *sheet) {
    if (sheet_named_range(sheet, REPORT_MARKER) && has_headings(sheet))
        return true;
    return g_strcmp0(sheet_text(sheet, (Address){TITLE_ROW, 0}), FORMAT_1_TITLE) == 0;
}

/*
 * A report that still has this name, with or without a number; or NULL. The marker alone is not enough: it stays with
 * a report, or a copy of one, that the user has renamed in order to keep it.
 */
static const Sheet *report_named(const Table *table, const char *name) {
    for (int number = 1;; number++) {
        g_autofree char *numbered = numbered_name(name, number);
        const Sheet *sheet = table_sheet_named(table, numbered);
        if (!sheet || is_report(sheet))
            return sheet;
    }
}

static char *unused_name(const Table *table, const char *name) {
    for (int number = 1;; number++) {
        g_autofree char *numbered = numbered_name(name, number);
        if (!table_sheet_named(table, numbered))
            return g_steal_pointer(&numbered);
    }
}

static void begin_sheet(Patch *patch, const Words *words, const Table *table) {
    static const int widths[COLUMNS] = {
        [COLUMN_GRID] = 30, [COLUMN_STATUS] = 13, [COLUMN_SQUARE] = 11, [COLUMN_FINDING] = 100};
    const Sheet *old = report_named(table, report_name(words));
    if (!old)
        old = report_named(table, FORMAT_1_NAME);
    g_autofree char *name = old ? g_strdup(old->name) : unused_name(table, report_name(words));
    patch_begin_report(patch, name, old, widths, COLUMNS);
}

/* The rows from TITLE_ROW to HEADING_ROW. */
static void write_head(Patch *patch, const Words *words) {
    const char *title = TR(words, "Checked by sheetdoku");
    const char *key =
        TR(words, "On the grids, red breaks a rule, orange is wrong or may be mistyped, and violet cannot be read. "
                  "This report does not change as you type: check again.");
    const char *headings[COLUMNS] = {
        [COLUMN_GRID] = TR_CONTEXT(words, "column of a report", "Grid"),
        [COLUMN_STATUS] = TR_CONTEXT(words, "column of a report", "Status"),
        [COLUMN_SQUARE] = TR_CONTEXT(words, "column of a report", "Square"),
        [COLUMN_FINDING] = TR_CONTEXT(words, "column of a report", "Finding"),
    };
    patch_report_row(patch, &title, 1, (Highlight){.bold = true});
    patch_report_row(patch, &key, 1, HIGHLIGHT_PLAIN);
    patch_report_row(patch, NULL, 0, HIGHLIGHT_PLAIN);
    patch_report_row(patch, headings, COLUMNS, HIGHLIGHT_HEADING);
}

static void write_verdict(Patch *patch, const Words *words, const JudgedGrid *judged, const char *place) {
    g_autofree char *sentence = findings_sentence(words, &judged->located, &judged->verdict);
    const char *row[COLUMNS] = {place, status_term(words, judged->verdict.status), "", sentence};
    patch_report_row(patch, row, COLUMNS, (Highlight){.bold = findings_are_bad(&judged->located, &judged->verdict)});
}

static void write_faults(Patch *patch, const Words *words, const JudgedGrid *judged, const char *place) {
    for (Fault fault = 0; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(&judged->located, &judged->verdict, fault);
        FOR_EACH_SQUARE (square, &squares) {
            SquareSet one = {{0}};
            set_add(&one, square);
            g_autofree char *clause = findings_fault(words, &judged->located, fault, &one);
            A1 name = located_square_name(&judged->located, square);
            const char *row[COLUMNS] = {place, "", name.text, clause};
            patch_report_row(patch, row, COLUMNS, (Highlight){.ink = INK_MUTED});
        }
    }
}

void report_sheet_write(Patch *patch, const Words *words, const Table *table, const GPtrArray *judged) {
    begin_sheet(patch, words, table);
    write_head(patch, words);
    for (guint i = 0; i < judged->len; i++) {
        const JudgedGrid *grid = judged->pdata[i];
        g_autofree char *place = located_place_name(words, &grid->located);
        write_verdict(patch, words, grid, place);
        write_faults(patch, words, grid, place);
    }
}
