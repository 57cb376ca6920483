#include "read/legend.h"

#include "model/markers.h"
#include "read/glossary.h"
#include "read/locate/label.h"
#include "read/plain_typing.h"

#include <string.h>

/* In bytes. */
enum { LONGEST_LEGEND_LABEL = 40 };

/* A sheet may have any number of notes that begin so, and each costs a search. */
enum { MOST_UNMARKED_LEGENDS = 4 };

/* A book's sheet with no legend is a chapter in digits, unless hardly any of its values is not a symbol. */
enum { SYMBOLS_TO_A_SLIP = 4 };

enum { NO_SYMBOL = -1 };

/* With the colon, spaces and bracket that a legend needs, however they were typed. The symbols stay as they are. */
static char *plainly_parted(const char *legend) {
    GString *parted = g_string_new("");
    for (const char *at = legend; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gunichar plain = plain_character(character);
        if (plain == ':' && character != plain)
            g_string_append(parted, LEGEND_COLON);
        else if (!is_invisible(character) || g_unichar_ismark(character))
            g_string_append_unichar(parted, plain == ' ' || plain == '(' ? plain : character);
    }
    return g_string_free(parted, FALSE);
}

/* A legend that begins with the word for symbols needs no marker. */
static bool begins_as_legend(const Cell *cell) {
    if (cell->type != CELL_TEXT)
        return false;
    const char *colon = g_strstr_len(cell->text, LONGEST_LEGEND_LABEL, LEGEND_COLON);
    if (!colon)
        colon = g_strstr_len(cell->text, LONGEST_LEGEND_LABEL, "：");
    g_autofree char *label = colon ? g_strndup(cell->text, (gsize)(colon - cell->text)) : NULL;
    g_autofree char *english = colon ? in_english(label) : NULL;
    return g_strcmp0(english, "symbols") == 0;
}

/* NULL unless it is sound. */
static SymbolSet *read_legend(const char *typed) {
    g_autofree char *text = plainly_parted(typed);
    const char *colon = strstr(text, LEGEND_COLON);
    if (!colon)
        return NULL;
    const char *start = colon + strlen(LEGEND_COLON);
    g_autofree char *list = g_strndup(start, strcspn(start, "("));
    return symbol_set_from_list(g_strstrip(list), " ", NULL);
}

static const char *marked_text(const Sheet *sheet) {
    const Range *marker = sheet_named_range(sheet, MARKER_SYMBOLS);
    return marker ? sheet_text(sheet, range_corner(*marker)) : NULL;
}

SymbolSet *legend_read_of_sheet(const Sheet *sheet) {
    const char *text = marked_text(sheet);
    return text ? read_legend(text) : NULL;
}

bool legend_has_colours(const Sheet *sheet) {
    const char *text = marked_text(sheet);
    for (const Cell *cell = sheet_begin(sheet); !text && cell != sheet_end(sheet); cell++)
        if (begins_as_legend(cell))
            text = cell->text;
    return text && strchr(text, '(');
}

SymbolSet *legend_read_marked(const Table *table) {
    SymbolSet *longest = NULL;
    for (guint i = 0; i < table->sheets->len; i++) {
        g_autoptr(SymbolSet) set = legend_read_of_sheet(table->sheets->pdata[i]);
        if (set && (!longest || set->count > longest->count)) {
            symbol_set_free(longest);
            longest = g_steal_pointer(&set);
        }
    }
    return longest;
}

static bool lists_digits(const SymbolSet *set) {
    for (int value = 1; value <= set->count; value++)
        if (!symbols_number(&set->symbols, value))
            return false;
    return true;
}

static int longest_first(const void *a, const void *b) {
    return (*(SymbolSet *const *)b)->count - (*(SymbolSet *const *)a)->count;
}

GPtrArray *legends_read_unmarked(const Table *table) {
    GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)symbol_set_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
            if (!begins_as_legend(cell) || sets->len == MOST_UNMARKED_LEGENDS ||
                !g_hash_table_add(seen, (char *)cell->text))
                continue;
            g_autoptr(SymbolSet) set = read_legend(cell->text);
            if (set && !lists_digits(set))
                g_ptr_array_add(sets, g_steal_pointer(&set));
        }
    }
    g_ptr_array_sort(sets, longest_first);
    return sets;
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

GHashTable *legend_values(const Symbols *symbols) {
    GHashTable *values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int value = 1; value <= MAX_SIZE && *symbols->text[value]; value++)
        g_hash_table_insert(values, g_utf8_strup(symbols->text[value], -1), GINT_TO_POINTER(value));
    return values;
}

GHashTable *legend_values_or_numbers(const Symbols *symbols) {
    GHashTable *values = legend_values(symbols);
    int count = (int)g_hash_table_size(values);
    if (!symbols_look_like_values(symbols, count))
        for (int value = 1; value <= count; value++)
            g_hash_table_insert(values, g_strdup(symbols_numbers.text[value]), GINT_TO_POINTER(value));
    return values;
}

/* Some programs write 2 as 2.0. */
static int value_of_number(GHashTable *values, const char *text) {
    char *end;
    double number = g_ascii_strtod(text, &end);
    bool is_value = g_ascii_isdigit(*text) && !*end && number >= 1 && number <= MAX_SIZE && number == (int)number;
    return is_value ? GPOINTER_TO_INT(g_hash_table_lookup(values, symbols_numbers.text[(int)number])) : 0;
}

/* The value of a cell's symbol; NO_SYMBOL for any other number or letter; 0 for all else. */
static int value_of(GHashTable *values, bool keeps_labels, const Cell *cell) {
    if (cell->type != CELL_TEXT && cell->type != CELL_NUMBER)
        return 0;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text = cell->type == CELL_TEXT ? cell->text : g_ascii_dtostr(number, sizeof number, cell->number);
    if (strnlen(text, sizeof number) == sizeof number)
        return 0;
    g_autofree char *unselected = symbol_has_selectors(text) ? symbol_without_selectors(text) : NULL;
    g_autofree char *as_typed = g_strstrip(g_utf8_strup(unselected ? unselected : text, -1));
    int value = GPOINTER_TO_INT(g_hash_table_lookup(values, as_typed));
    if (value)
        return value;
    g_autofree char *capitals = g_strstrip(plain_typing(as_typed));
    value = GPOINTER_TO_INT(g_hash_table_lookup(values, capitals));
    if (!value)
        value = value_of_number(values, capitals);
    if (value || !looks_like_value(capitals) || (keeps_labels && cell->type == CELL_TEXT && could_be_label(capitals)))
        return value;
    return NO_SYMBOL;
}

static void apply_to_cell(GHashTable *values, bool keeps_labels, Cell *cell) {
    int value = value_of(values, keeps_labels, cell);
    if (value == NO_SYMBOL) {
        cell->type = CELL_OTHER;
        cell->text = "";
    } else if (value) {
        cell->type = CELL_NUMBER;
        cell->number = value;
    }
}

void legend_apply_to_cell(GHashTable *values, Cell *cell) {
    apply_to_cell(values, false, cell);
}

void legend_apply_to_sheet(GHashTable *values, const Sheet *sheet) {
    bool keeps_labels = label_type_by_marker(sheet) != LABEL_NONE;
    for (guint i = 0; i < sheet->cells->len; i++)
        apply_to_cell(values, keeps_labels, &g_array_index(sheet->cells, Cell, i));
}

bool legend_suits_sheet(GHashTable *values, const Sheet *sheet) {
    if (sheet_named_range(sheet, MARKER_SYMBOLS) || sheet_named_range(sheet, BOARD_NAME) ||
        sheet_named_range(sheet, GIVENS_NAME))
        return true;
    int symbols = 0;
    int others = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        int value = value_of(values, false, cell);
        symbols += value > 0;
        others += value == NO_SYMBOL;
    }
    return symbols > others * (label_type_by_marker(sheet) == LABEL_NONE ? 1 : SYMBOLS_TO_A_SLIP);
}

static long count_symbols(const Table *table, const Symbols *symbols) {
    g_autoptr(GHashTable) values = legend_values(symbols);
    long count = 0;
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
            count += value_of(values, false, cell) > 0;
    }
    return count;
}

const Symbols *legend_symbols_meant(const Table *table, const Symbols *named) {
    bool are_old = symbols_are_shapes(named) && count_symbols(table, &symbols_old_shapes) > count_symbols(table, named);
    return are_old ? &symbols_old_shapes : named;
}
