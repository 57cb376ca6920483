#include "formats/xlsx/shift.h"

#include "table/address.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Quoted text and bracketed names are matched first, so that nothing inside them is taken for a reference. */
#define QUOTED "\"[^\"]*\"|'[^']*'|\\[[^]]*\\]"
#define COLUMN "\\$?[A-Z]{1,3}"
#define ROW "\\$?[0-9]{1,7}"
#define REFERENCE "(?<![\\w.$])(" COLUMN ROW "|" COLUMN ":" COLUMN "|" ROW ":" ROW ")(?![\\w.(!])"

static const char *shift_column(const char *text, int columns, GString *result) {
    int column = 0;
    for (; g_ascii_isupper(*text); text++)
        column = column * 26 + (*text - 'A' + 1);
    g_string_append(result, column_name((column - 1 + columns + SHEET_COLUMNS) % SHEET_COLUMNS).text);
    return text;
}

static const char *shift_row(const char *text, int rows, GString *result) {
    char *end;
    g_string_append_printf(result, "%ld", (strtol(text, &end, 10) - 1 + rows + SHEET_ROWS) % SHEET_ROWS + 1);
    return end;
}

static gboolean shift_match(const GMatchInfo *match, GString *result, void *data) {
    const Address *by = data;
    g_autofree char *whole = g_match_info_fetch(match, 0);
    /* What looks like a cell beyond the sheet's edge, such as ZZZ1, is a name. */
    bool is_name = !strchr(whole, ':') && !address_parse(whole, &(Address){0});
    if (g_match_info_get_match_count(match) == 1 || is_name) {
        g_string_append(result, whole);
        return FALSE;
    }
    for (const char *text = whole; *text;) {
        bool fixed = text > whole && text[-1] == '$';
        if (g_ascii_isupper(*text))
            text = shift_column(text, fixed ? 0 : by->column, result);
        else if (g_ascii_isdigit(*text))
            text = shift_row(text, fixed ? 0 : by->row, result);
        else
            g_string_append_c(result, *text++);
    }
    return FALSE;
}

char *shift_formula(const char *formula, int rows, int columns) {
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(&pattern, g_regex_new(QUOTED "|" REFERENCE, 0, 0, NULL));
    return g_regex_replace_eval(pattern, formula, -1, 0, 0, shift_match, &(Address){rows, columns}, NULL);
}
