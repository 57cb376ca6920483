#include "workbook/formula.h"

const char *formula_quoted(StringPool *pool, const char *text) {
    g_autoptr(GString) inner = g_string_new(text);
    g_string_replace(inner, "\"", "\"\"", 0);
    return pool_printf(pool, "\"%s\"", inner->str);
}

const char *formula_array(StringPool *pool, const int *numbers, int rows, int columns) {
    g_autoptr(GString) array = g_string_new("");
    for (int i = 0; i < rows * columns; i++) {
        g_string_append_c(array, !i ? '{' : i % columns ? ',' : ';');
        if (numbers[i] >= 0 && numbers[i] <= 9)
            g_string_append_c(array, (char)('0' + numbers[i]));
        else
            g_string_append_printf(array, "%d", numbers[i]);
    }
    return g_string_chunk_insert(pool, g_string_append_c(array, '}')->str);
}

/*
 * The symbols stand in slots of one width, as "|1  |2  |3  ". Trimmed text never has two spaces together, so the key
 * "|" & text & "  " can only match a whole slot. The key is appended to the list, where anything else is found.
 */
const char *formula_value_of(StringPool *pool, const char *trimmed, const Symbols *symbols, int size) {
    long longest = symbols_width(symbols, size);
    bool has_letters = !symbols->alias && symbols_have_letters(symbols, size);

    g_autoptr(GString) slots = g_string_new("");
    for (int value = 1; value <= size; value++)
        g_string_append_printf(slots, "|%s%*s", symbols->text[value],
                               (int)(longest + 2 - g_utf8_strlen(symbols->text[value], -1)), "");
    if (symbols->alias)
        trimmed = pool_printf(pool, "SUBSTITUTE(UPPER(%s),%s,%s)", trimmed, formula_quoted(pool, symbols->alias),
                              formula_quoted(pool, symbols->text[size]));
    const char *key = pool_printf(pool, "\"|\"&%s&\"  \"", trimmed);
    const char *list = pool_printf(pool, "%s&%s", formula_quoted(pool, slots->str), key);
    const char *found = has_letters ? pool_printf(pool, "FIND(UPPER(%s),UPPER(%s))", key, list)
                                    : pool_printf(pool, "FIND(%s,%s)", key, list);
    return pool_printf(pool, "MOD((%s+%ld)/%ld,%d)", found, longest + 2, longest + 3, size + 1);
}
