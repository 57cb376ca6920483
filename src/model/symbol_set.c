#include "model/symbol_set.h"

#include "engine/sudoku/sudoku.h"
#include "model/markers.h"

#include <string.h>

#define LEGEND "Symbols: "

enum { LONGEST_SYMBOL = 8 };

/* A colour's symbol is its initial, so that it can be typed, and told apart in grey or by the colour-blind. */
static const char *const colour_names[] = {"",       "red",    "blue",   "yellow",  "green", "orange",
                                           "purple", "teal",   "silver", "mint",    "lime",  "indigo",
                                           "cream",  "violet", "aqua",   "fuchsia", "khaki"};
static const uint32_t colour_fills[] = {0,        0xff7b72, 0x74aaff, 0xffe94d, 0x5cc46c, 0xffa53d,
                                        0xb583e0, 0x3fb8b0, 0xc8c8c8, 0xbff5d6, 0xbef04a, 0x8c8cf0,
                                        0xfff6d6, 0xe3bfff, 0x8ceaff, 0xff85d6, 0xc9b87a};

static const struct {
    const char *name, *list;
} named_sets[] = {
    {"letters", "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P"},
    {"shapes", "●,■,▲,◆,★,♥,♣,♠,✚,○,□,△,◇,☆,▼,◐"},
    {"colours", "R,B,Y,G,O,P,T,S,M,L,I,C,V,A,F,K"},
    {"colors", "R,B,Y,G,O,P,T,S,M,L,I,C,V,A,F,K"},
};

/* Formulas count characters, match in capitals and use `|` and spaces themselves, so a symbol must suit all that. */
static bool is_usable(const char *symbol) {
    for (const char *at = symbol; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isgraph(character) || g_unichar_isspace(character) || character > 0xffff ||
            (character < 0x80 && strchr("|\"(),", (char)character)))
            return false;
    }
    g_autofree char *capitals = g_utf8_strup(symbol, -1);
    return *symbol && g_utf8_strlen(symbol, -1) <= LONGEST_SYMBOL &&
           g_utf8_strlen(capitals, -1) == g_utf8_strlen(symbol, -1);
}

static SymbolSet *from_list(const char *list, const char *separator, GError **error) {
    g_autoptr(SymbolSet) set = g_new0(SymbolSet, 1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    set->texts = g_strsplit(list, separator, MAX_SIZE + 1);
    set->count = (int)g_strv_length(set->texts);
    if (!kind_has_size(&sudoku_kind, set->count)) {
        error_set(error, FAIL_USAGE,
                  "‹symbols› takes letters, shapes, colours, or a list with one for each value, such as C,A,T,S.");
        return NULL;
    }
    for (int value = 0; value <= MAX_SIZE; value++) {
        bool is_listed = value && value <= set->count;
        set->symbols.text[value] = is_listed ? g_strstrip(set->texts[value - 1]) : "";
        if (is_listed && (!is_usable(set->symbols.text[value]) ||
                          !g_hash_table_add(seen, g_utf8_strup(set->symbols.text[value], -1)))) {
            error_set(error, FAIL_USAGE,
                      "\"%s\" cannot be a symbol. Each must differ from the others, even in capitals, and have 1 to %d "
                      "characters, with no "
                      "space, emoji, bracket, quotation mark or |.",
                      set->symbols.text[value], LONGEST_SYMBOL);
            return NULL;
        }
    }
    return g_steal_pointer(&set);
}

SymbolSet *symbol_set_parse(const char *text, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(named_sets); i++) {
        SymbolSet *set =
            g_ascii_strcasecmp(text, named_sets[i].name) == 0 ? from_list(named_sets[i].list, ",", error) : NULL;
        if (set) {
            set->count = 0;
            set->symbols.fills = named_sets[i].name[0] == 'c' ? colour_fills : NULL;
            return set;
        }
    }
    return from_list(text, ",", error);
}

void symbol_set_free(SymbolSet *set) {
    if (set)
        g_strfreev(set->texts);
    g_free(set);
}

char *symbols_legend(const Words *words, const Symbols *symbols, int count) {
    GString *legend = g_string_append(g_string_new(TR(words, "Symbols")), LEGEND_COLON);
    for (int value = 1; value <= count; value++)
        g_string_append_printf(legend, "%s%s", value > 1 ? " " : "", symbols->text[value]);
    for (int value = 1; symbols->fills && value <= count; value++)
        g_string_append_printf(legend, "%s%s%s", value > 1 ? ", " : " (", colour_names[value],
                               value == count ? ")" : "");
    return g_string_free(legend, FALSE);
}

SymbolSet *symbol_set_from_legend(const Table *table) {
    const char *longest = "";
    for (guint i = 0; i < table->sheets->len; i++)
        for (const Cell *cell = sheet_begin(table->sheets->pdata[i]); cell != sheet_end(table->sheets->pdata[i]);
             cell++)
            if (cell->type == CELL_TEXT && g_str_has_prefix(cell->text, LEGEND) && strlen(cell->text) > strlen(longest))
                longest = cell->text;
    if (!*longest)
        return NULL;
    g_autofree char *list = g_strndup(longest + strlen(LEGEND), strcspn(longest, "(") - strlen(LEGEND));
    return from_list(g_strstrip(list), " ", NULL);
}

static void translate_cell(GHashTable *values, Cell *cell) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text = cell->type == CELL_TEXT ? cell->text : g_ascii_dtostr(number, sizeof number, cell->number);
    g_autofree char *capitals =
        strnlen(text, sizeof number) < sizeof number ? g_strstrip(g_utf8_strup(text, -1)) : g_strdup("?");
    int value = GPOINTER_TO_INT(g_hash_table_lookup(values, capitals));
    if (value) {
        cell->type = CELL_NUMBER;
        cell->number = value;
    } else if ((g_ascii_isdigit(capitals[0]) && !g_str_equal(capitals, "0")) ||
               (g_ascii_isalpha(capitals[0]) && !capitals[1])) {
        cell->type = CELL_OTHER;
        cell->text = "";
    }
}

void symbols_translate(const Symbols *symbols, const Table *table) {
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int value = 1; value <= MAX_SIZE && *symbols->text[value]; value++)
        g_hash_table_insert(values, g_utf8_strup(symbols->text[value], -1), GINT_TO_POINTER(value));
    for (guint i = 0; i < table->sheets->len; i++) {
        GArray *cells = ((Sheet *)table->sheets->pdata[i])->cells;
        for (guint k = 0; k < cells->len; k++)
            if (g_array_index(cells, Cell, k).type == CELL_TEXT || g_array_index(cells, Cell, k).type == CELL_NUMBER)
                translate_cell(values, &g_array_index(cells, Cell, k));
    }
}
