#include "formats/xlsx/shift.h"

#include "table/address.h"

#include <stdlib.h>
#include <string.h>

/* Quoted text and bracketed names are matched first, so that nothing inside them is taken for a reference. */
#define QUOTED "\"[^\"]*\"|'[^']*'|\\[[^]]*\\]"
#define COLUMN "\\$?[A-Z]{1,3}"
#define ROW "\\$?[0-9]{1,7}"
#define REFERENCE "(?<![\\w.$])(" COLUMN ROW "|" COLUMN ":" COLUMN "|" ROW ":" ROW ")(?![\\w.(!])"

FormulaShifter *formula_shifter_new(void) {
    return g_regex_new(QUOTED "|" REFERENCE, 0, 0, NULL);
}

void formula_shifter_free(FormulaShifter *shifter) {
    if (shifter)
        g_regex_unref(shifter);
}

/* This and the next append what `text` begins with, moved, and return the rest of it. */
static const char *shift_column(const char *text, int columns, GString *result) {
    int number = 0;
    for (; g_ascii_isupper(*text); text++)
        number = number * COLUMN_LETTERS + (*text - 'A' + 1);
    int column = (number - 1 + columns + SHEET_COLUMNS) % SHEET_COLUMNS;
    g_string_append(result, column_name(column).text);
    return text;
}

static const char *shift_row(const char *text, int rows, GString *result) {
    char *end;
    int number = (int)strtol(text, &end, 10);
    int row = (number - 1 + rows + SHEET_ROWS) % SHEET_ROWS;
    g_string_append_printf(result, "%d", row + 1);
    return end;
}

static void shift_reference(const char *reference, Address by, GString *result) {
    const char *text = reference;
    while (*text) {
        bool is_fixed = text > reference && text[-1] == '$';
        if (g_ascii_isupper(*text))
            text = shift_column(text, is_fixed ? 0 : by.column, result);
        else if (g_ascii_isdigit(*text))
            text = shift_row(text, is_fixed ? 0 : by.row, result);
        else
            g_string_append_c(result, *text++);
    }
}

static gboolean shift_match(const GMatchInfo *match, GString *result, void *data) {
    const Address *by = data;
    g_autofree char *whole = g_match_info_fetch(match, 0);
    /* What looks like a cell beyond the sheet's edge, such as ZZZ1, is a name. */
    bool is_name = !strchr(whole, ':') && !address_parse(whole, &(Address){0});
    /* Only a reference fills the pattern's one group. */
    bool is_quoted = g_match_info_get_match_count(match) == 1;
    if (is_quoted || is_name)
        g_string_append(result, whole);
    else
        shift_reference(whole, *by, result);
    return FALSE;
}

char *formula_shift(const FormulaShifter *shifter, const char *formula, int rows, int columns) {
    return g_regex_replace_eval(shifter, formula, -1, 0, 0, shift_match, &(Address){rows, columns}, NULL);
}
