#include "workbook/copy/report_lines.h"

#include "report/terms.h"
#include "table/colour.h"

#include <string.h>
#include <zlib.h>

#define SQUARE "(?:[A-Z]+[0-9]+|r[0-9]+c[0-9]+)"
#define SQUARES SQUARE "(?:(?:,| and) " SQUARE ")*(?: and [0-9]+ more)?"

/* The clauses of format 1. They stay, whatever the catalogue comes to say. */
#define PROGRESS                                                                                \
    "(?:solved|a finished grid(?: that keeps every rule)?|not started, [0-9]+ squares to fill|" \
    "[0-9]+ of [0-9]+ filled)(?: \\(givens told by [a-z ]+\\))?"
#define PUZZLE                                                                                        \
    "the puzzle (?:has (?:no|one|several) solutions?|is too open to tell how many solutions it has)|" \
    "no mistakes so far|these entries leave no way to finish"
#define LINE "(?:row|column) [0-9]+(?: \\([A-Z0-9:]+\\))? (?:has a third block|adds up to [0-9]+ instead of [0-9]+)"
#define CONFLICT \
    "(?:a digit repeats in a row(?:, column or box| or column)|" LINE "(?:, " LINE ")*: a rule is broken) at " SQUARES
#define FAULT                                                                                                 \
    SQUARES " (?:(?:is|are) wrong(?:, though (?:it|they) breaks? no rule yet)?|"                              \
            "no longer holds? the puzzle's givens?|cannot be read, and counts? as blank|"                     \
            "(?:is a formula|are formulas) with no stored result \\(recalculate the workbook and save it\\)|" \
            "may be mistyped: without (?:it|any one of them) there is a solution)"
#define FORMAT_1_FINDING "^(?:(?:" PROGRESS "|" PUZZLE "|" FAULT "|" CONFLICT ")(?:; |$))++$"

enum { REPORT_NUMBERS = 1000000000 };

bool report_cell_is_filled(const Cell *cell) {
    return cell && cell->type != CELL_EMPTY && (cell->type != CELL_TEXT || cell->is_formula || *cell->text);
}

static const char *typed_text(const Sheet *sheet, int row, ReportColumn column) {
    const Cell *cell = sheet_cell(sheet, (Address){row, (int)column});
    return report_cell_is_filled(cell) && cell->type == CELL_TEXT && !cell->is_formula ? cell->text : NULL;
}

static bool is_place(const char *text) {
    const char *separator = text ? strrchr(text, '!') : NULL;
    return separator && range_parse(separator + 1, &(Range){0});
}

static bool is_english_status(const char *text) {
    for (Status status = STATUS_UNSTARTED; text && status <= STATUS_WRONG; status++)
        if (g_str_equal(text, status_term(&english_words, status)))
            return true;
    return false;
}

/* In any language, a verdict's finding has an ink of its own. Format 1 gave it none, but wrote English. */
static bool is_verdict(const Table *table, const Sheet *sheet, const ReportLine *line) {
    const Style *style = table_style(table, table_style_number(sheet, (Address){line->row, COLUMN_FINDING}));
    return style->font_colour == font_colour_from_rgb(INK_VERDICT) || is_english_status(line->texts[COLUMN_STATUS]);
}

GArray *report_lines_read(const Table *table, const Sheet *sheet) {
    g_autoptr(GRegex) square_name = g_regex_new("^" SQUARE "$", 0, 0, NULL);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(ReportLine));
    for (const Cell *cell = sheet_seek(sheet, (Address){REPORT_FIRST_LINE_ROW, 0}); cell != sheet_end(sheet); cell++) {
        if (cell->column != COLUMN_GRID)
            continue;
        ReportLine line = {.row = cell_address(cell).row};
        for (ReportColumn column = 0; column < REPORT_COLUMNS; column++)
            line.texts[column] = typed_text(sheet, line.row, column);
        if (!is_verdict(table, sheet, &line))
            line.texts[COLUMN_STATUS] = NULL;
        const char *square = line.texts[COLUMN_SQUARE];
        if (line.texts[COLUMN_STATUS] || !square || !g_regex_match(square_name, square, 0, NULL))
            line.texts[COLUMN_SQUARE] = NULL;
        if (is_place(line.texts[COLUMN_GRID]) && line.texts[COLUMN_FINDING])
            g_array_append_val(lines, line);
    }
    return lines;
}

static uLong checksum_with(uLong checksum, const char *text) {
    return crc32(checksum, (const Bytef *)text, (uInt)strlen(text));
}

guint32 report_lines_number(const GArray *lines, const char *sheet_name) {
    guint64 sum = checksum_with(0, sheet_name);
    for (guint i = 0; i < lines->len; i++) {
        const ReportLine *line = &g_array_index(lines, ReportLine, i);
        sum += checksum_with(checksum_with(0, line->texts[COLUMN_GRID]), line->texts[COLUMN_FINDING]);
    }
    return (guint32)(sum % REPORT_NUMBERS);
}

bool report_lines_are_of_format_1(const GArray *lines) {
    g_autoptr(GRegex) finding = g_regex_new(FORMAT_1_FINDING, 0, 0, NULL);
    for (guint i = 0; i < lines->len; i++)
        if (!g_regex_match(finding, g_array_index(lines, ReportLine, i).texts[COLUMN_FINDING], 0, NULL))
            return false;
    return true;
}
