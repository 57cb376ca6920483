#include "workbook/play/concatenation.h"

#include "workbook/formula.h"

/* Stands on both sides of an expression within a sentence. No UTF-8 text holds this byte. */
#define EXPRESSION_MARK "\xff"

void concat_add(GString *formula, const char *format, ...) {
    if (formula->len > 0)
        g_string_append_c(formula, '&');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(formula, format, arguments);
    va_end(arguments);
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
        else if (*pieces[i])
            concat_add(formula, "%s", formula_quoted(pool, pieces[i]));
    }
    return formula->len > 0 ? g_string_chunk_insert(pool, formula->str) : "\"\"";
}

const char *concat_value(StringPool *pool, const char *expression) {
    return pool_printf(pool, EXPRESSION_MARK "%s" EXPRESSION_MARK, expression);
}
