#include "workbook/play/concatenation.h"

#include "workbook/formula.h"

#include <string.h>

/* Stands on both sides of an expression within a sentence. No UTF-8 text holds this byte. */
#define EXPRESSION_MARK "\xff"

/* Excel takes 255 UTF-16 units between quotation marks, and a character may need two. */
enum { LONGEST_QUOTED_TEXT = 127 };

void concat_add(GString *formula, const char *format, ...) {
    if (formula->len > 0)
        g_string_append_c(formula, '&');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(formula, format, arguments);
    va_end(arguments);
}

static void add_fixed_text(GString *formula, StringPool *pool, const char *text) {
    long length = g_utf8_strlen(text, -1);
    for (long start = 0; start < length; start += LONGEST_QUOTED_TEXT) {
        g_autofree char *part = g_utf8_substring(text, start, MIN(start + LONGEST_QUOTED_TEXT, length));
        concat_add(formula, "%s", formula_quoted(pool, part));
    }
}

const char *concat_sentence(StringPool *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_auto(GStrv) pieces = g_strsplit(sentence, EXPRESSION_MARK, 0);
    g_autoptr(GString) formula = g_string_new("");
    for (int i = 0; pieces[i]; i++) {
        bool is_expression = i % 2 == 1;
        if (is_expression)
            concat_add(formula, "%s", pieces[i]);
        else
            add_fixed_text(formula, pool, pieces[i]);
    }
    return formula->len > 0 ? g_string_chunk_insert(pool, formula->str) : "\"\"";
}

const char *concat_value(StringPool *pool, const char *expression) {
    return pool_printf(pool, EXPRESSION_MARK "%s" EXPRESSION_MARK, expression);
}

const char *concat_word_in_place(StringPool *pool, const char *sentence, const char *word) {
    g_auto(GStrv) pieces = g_strsplit(sentence, EXPRESSION_MARK, 0);
    for (int i = 0; pieces[i]; i++) {
        bool is_expression = i % 2 == 1;
        const char *start = is_expression ? NULL : strstr(pieces[i], word);
        if (!start)
            continue;
        const char *end = start + strlen(word);
        if (start > pieces[i])
            start = g_utf8_prev_char(start);
        if (*end)
            end = g_utf8_next_char(end);
        return g_string_chunk_insert_len(pool, start, end - start);
    }
    return word;
}
