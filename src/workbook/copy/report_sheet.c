#include "workbook/copy/report_sheet.h"

#include "model/palette.h"
#include "report/findings.h"

#define NAME "Sudoku report"
#define TITLE "Checked by sheetdoku"

enum { COLUMNS = 4 };

/* A sheet of the user's that merely has the report's name is left alone. */
static void begin(Patch *patch, const Table *table) {
    static const int widths[COLUMNS] = {30, 13, 11, 100};
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strdup(NAME) : g_strdup_printf(NAME " %d", number);
        const Sheet *old = table_sheet_named(table, name);
        if (!old || g_strcmp0(sheet_text(old, (Address){0, 0}), TITLE) == 0) {
            patch_begin_report(patch, name, old, widths, COLUMNS);
            return;
        }
    }
}

static void write_faults(Patch *patch, const Words *words, const Judged *judged, const char *place) {
    for (Fault fault = 0; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(&judged->located, &judged->verdict, fault);
        FOR_EACH_SQUARE (square, &squares) {
            SquareSet one = {{0}};
            set_add(&one, square);
            g_autofree char *clause = findings_fault(words, &judged->located, fault, &one);
            A1 name = located_square_name(&judged->located, square);
            patch_report_row(patch, (const char *[]){place, "", name.text, clause}, COLUMNS,
                             (Highlight){.ink = INK_MUTED});
        }
    }
}

void report_sheet_write(Patch *patch, const Words *words, const Table *table, const GPtrArray *judged) {
    begin(patch, table);
    patch_report_row(patch, (const char *[]){TITLE}, 1, (Highlight){.bold = true});
    patch_report_row(
        patch,
        (const char *[]){
            "On the grids, red breaks a rule, orange is wrong or may be mistyped, and violet cannot be read. "
            "This report does not change as you type: check again."},
        1, HIGHLIGHT_PLAIN);
    patch_report_row(patch, NULL, 0, HIGHLIGHT_PLAIN);
    patch_report_row(patch, (const char *[]){"Grid", "Status", "Square", "Finding"}, COLUMNS, HIGHLIGHT_HEADING);
    for (guint i = 0; i < judged->len; i++) {
        const Judged *grid = judged->pdata[i];
        g_autofree char *place = located_place_name(words, &grid->located);
        g_autofree char *sentence = findings_sentence(words, &grid->located, &grid->verdict);
        Highlight highlight = {.bold = findings_are_bad(&grid->located, &grid->verdict)};
        patch_report_row(patch, (const char *[]){place, status_names[grid->verdict.status], "", sentence}, COLUMNS,
                         highlight);
        write_faults(patch, words, grid, place);
    }
}
