#include "write/formula.h"

Pieces *pieces_new(void) {
    return g_string_chunk_new(2048);
}

const char *piece(Pieces *pieces, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(pieces, text);
}

const char *piece_quoted(Pieces *pieces, const char *text) {
    g_autoptr(GString) inner = g_string_new(text);
    g_string_replace(inner, "\"", "\"\"", 0);
    return piece(pieces, "\"%s\"", inner->str);
}

const char *piece_array(Pieces *pieces, const int *numbers, int rows, int columns) {
    g_autoptr(GString) array = g_string_new("");
    for (int i = 0; i < rows * columns; i++) {
        g_string_append_c(array, !i ? '{' : i % columns ? ',' : ';');
        if (numbers[i] >= 0 && numbers[i] <= 9)
            g_string_append_c(array, (char)('0' + numbers[i]));
        else
            g_string_append_printf(array, "%d", numbers[i]);
    }
    return g_string_chunk_insert(pieces, g_string_append_c(array, '}')->str);
}

/*
 * The symbols stand in slots of one width, as "|1  |2  |3  ". Trimmed text never has two spaces together, so the key
 * "|" & text & "  " can only match a whole slot. The key is appended to the list, where anything else is found.
 */
const char *piece_value_of(Pieces *pieces, const char *trimmed, const Symbols *symbols, int size) {
    long longest = symbols_width(symbols, size);
    bool has_letters = !symbols->alias && symbols_have_letters(symbols, size);

    g_autoptr(GString) slots = g_string_new("");
    for (int value = 1; value <= size; value++)
        g_string_append_printf(slots, "|%s%*s", symbols->text[value],
                               (int)(longest + 2 - g_utf8_strlen(symbols->text[value], -1)), "");
    if (symbols->alias)
        trimmed = piece(pieces, "SUBSTITUTE(UPPER(%s),%s,%s)", trimmed, piece_quoted(pieces, symbols->alias),
                        piece_quoted(pieces, symbols->text[size]));
    const char *key = piece(pieces, "\"|\"&%s&\"  \"", trimmed);
    const char *list = piece(pieces, "%s&%s", piece_quoted(pieces, slots->str), key);
    const char *found =
        has_letters ? piece(pieces, "FIND(UPPER(%s),UPPER(%s))", key, list) : piece(pieces, "FIND(%s,%s)", key, list);
    return piece(pieces, "MOD((%s+%ld)/%ld,%d)", found, longest + 2, longest + 3, size + 1);
}
