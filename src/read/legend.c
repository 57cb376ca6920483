#include "read/legend.h"

#include "model/markers.h"
#include "read/locate/label.h"

#include <string.h>

/* A legend that begins like this needs no marker. */
#define ENGLISH_LEGEND "Symbols" LEGEND_COLON

static const char *longer_of(const char *longest, const char *text) {
    return strlen(text) > strlen(longest) ? text : longest;
}

/* "" if the sheet has none. */
static const char *longest_legend_on(const Sheet *sheet) {
    const char *longest = "";
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        if (cell->type == CELL_TEXT && g_str_has_prefix(cell->text, ENGLISH_LEGEND))
            longest = longer_of(longest, cell->text);
    const Range *marker = sheet_named_range(sheet, MARKER_SYMBOLS);
    const char *marked = marker ? sheet_text(sheet, range_corner(*marker)) : NULL;
    if (marked && strstr(marked, LEGEND_COLON))
        longest = longer_of(longest, marked);
    return longest;
}

SymbolSet *legend_read(const Table *table) {
    const char *longest = "";
    for (guint i = 0; i < table->sheets->len; i++)
        longest = longer_of(longest, longest_legend_on(table->sheets->pdata[i]));
    const char *colon = strstr(longest, LEGEND_COLON);
    if (!colon)
        return NULL;
    const char *start = colon + strlen(LEGEND_COLON);
    g_autofree char *list = g_strndup(start, strcspn(start, "("));
    return symbol_set_from_list(g_strstrip(list), " ", NULL);
}

/* Whether the locator would take this text for a value. 0 stays a blank. */
static bool looks_like_value(const char *text) {
    if (g_ascii_isdigit(text[0]))
        return !g_str_equal(text, "0");
    return g_ascii_isalpha(text[0]) && !text[1];
}

/* In some languages a label begins with its number. */
static bool could_be_label(const char *text) {
    for (const char *at = g_utf8_next_char(text); *at; at = g_utf8_next_char(at))
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            return true;
    return false;
}

/* `values` maps each symbol, in capitals, to its value. */
static void apply_to_cell(GHashTable *values, bool keeps_labels, Cell *cell) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text = cell->type == CELL_TEXT ? cell->text : g_ascii_dtostr(number, sizeof number, cell->number);
    bool is_short = strnlen(text, sizeof number) < sizeof number;
    g_autofree char *capitals = is_short ? g_strstrip(g_utf8_strup(text, -1)) : g_strdup("?");
    int value = GPOINTER_TO_INT(g_hash_table_lookup(values, capitals));
    if (value) {
        cell->type = CELL_NUMBER;
        cell->number = value;
        return;
    }
    if (!looks_like_value(capitals) || (keeps_labels && cell->type == CELL_TEXT && could_be_label(capitals)))
        return;
    cell->type = CELL_OTHER;
    cell->text = "";
}

void legend_apply(const Symbols *symbols, const Table *table) {
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int value = 1; value <= MAX_SIZE && *symbols->text[value]; value++)
        g_hash_table_insert(values, g_utf8_strup(symbols->text[value], -1), GINT_TO_POINTER(value));
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        bool keeps_labels = label_type_by_marker(sheet) != LABEL_NONE;
        for (guint k = 0; k < sheet->cells->len; k++) {
            Cell *cell = &g_array_index(sheet->cells, Cell, k);
            if (cell->type == CELL_TEXT || cell->type == CELL_NUMBER)
                apply_to_cell(values, keeps_labels, cell);
        }
    }
}
