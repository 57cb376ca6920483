#include "workbook/formula.h"

#include "model/symbol_pictures.h"
#include "workbook/legal_text.h"

#include <string.h>

const char *formula_quoted(StringPool *pool, const char *text) {
    g_autofree char *clean = legal_text(text, G_MAXINT);
    g_autoptr(GString) quoted = g_string_new("\"");
    int units = 0;
    for (const char *at = clean; *at; at = g_utf8_next_char(at)) {
        int needed = *at == '"' ? 2 : utf16_units(g_utf8_get_char(at));
        if (units + needed > LONGEST_QUOTED_TEXT) {
            g_string_append(quoted, "\"&\"");
            units = 0;
        }
        units += needed;
        g_string_append_len(quoted, at, g_utf8_next_char(at) - at);
        if (*at == '"')
            g_string_append_c(quoted, '"');
    }
    return g_string_chunk_insert(pool, g_string_append_c(quoted, '"')->str);
}

/* A book has several arrays for each grid, nearly all of single digits, for which printf() is slow. */
static void append_number(GString *text, int number) {
    if (number >= 0 && number <= 9)
        g_string_append_c(text, (char)('0' + number));
    else
        g_string_append_printf(text, "%d", number);
}

const char *formula_array(StringPool *pool, const int *numbers, int rows, int columns) {
    g_autoptr(GString) array = g_string_new("{");
    for (int i = 0; i < rows * columns; i++) {
        if (i)
            g_string_append_c(array, i % columns ? ',' : ';');
        append_number(array, numbers[i]);
    }
    g_string_append_c(array, '}');
    return g_string_chunk_insert(pool, array->str);
}

static void append_slot(GString *slots, const char *symbol, int slot_width) {
    g_string_append_printf(slots, "|%s%*s", symbol, slot_width - 1 - (int)g_utf8_strlen(symbol, -1), "");
}

/*
 * Programs count an emoji as one character or as two, so each stands after its value, as "1|🐱  2|🐠  0", and no length
 * matters. There are nine at most. Any other key is found where it is appended, after the 0.
 */
static const char *value_of_emoji(StringPool *pool, const char *trimmed, const Symbols *symbols, int size) {
    g_autoptr(GString) list = g_string_new("");
    for (int value = 1; value <= size; value++)
        g_string_append_printf(list, "%d|%s  %d|%d  ", value, symbols->text[value], value, value);
    const char *quoted = formula_quoted(pool, g_string_append_c(list, '0')->str);
    const char *key = pool_printf(pool, "\"|\"&SUBSTITUTE(%s,\"\ufe0f\",\"\")&\"  \"", trimmed);
    return pool_printf(pool, "(MID(%s,FIND(%s,%s&%s)-1,1)*1)", quoted, key, quoted, key);
}

/*
 * The symbols stand in slots of one width, as "|1  |2  |3  ". Trimmed text never has two spaces together, so the key
 * "|" & text & "  " can only match a whole slot. The key is appended to the list, where anything else is found. Another
 * spelling follows after a slot for 0, which matches a blank.
 */
const char *formula_value_of(StringPool *pool, const char *trimmed, const Symbols *symbols, int size) {
    if (symbols->pictures && !symbols_are_own_pictures(symbols))
        return value_of_emoji(pool, trimmed, symbols, size);
    const Symbols *other = symbols_other_spelling(symbols, size);
    int slot_width = (int)strlen("|  ") + (int)symbols_width(other ? &symbols_numbers : symbols, size);
    g_autoptr(GString) slots = g_string_new("");
    for (int value = 1; value <= size; value++)
        append_slot(slots, symbols->text[value], slot_width);
    for (int value = 0; other && value <= size; value++)
        append_slot(slots, other->text[value], slot_width);
    if (symbols->alias)
        trimmed = pool_printf(pool, "SUBSTITUTE(UPPER(%s),%s,%s)", trimmed, formula_quoted(pool, symbols->alias),
                              formula_quoted(pool, symbols->text[size]));
    const char *key = pool_printf(pool, "\"|\"&%s&\"  \"", trimmed);
    const char *list = pool_printf(pool, "%s&%s", formula_quoted(pool, slots->str), key);
    bool has_letters = other || (!symbols->alias && symbols_have_letters(symbols, size));
    const char *found = has_letters ? pool_printf(pool, "FIND(UPPER(%s),UPPER(%s))", key, list)
                                    : pool_printf(pool, "FIND(%s,%s)", key, list);
    return pool_printf(pool, "MOD((%s+%d)/%d,%d)", found, slot_width - 1, slot_width, size + 1);
}
