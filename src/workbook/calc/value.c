#include "workbook/calc/value.h"

#include <math.h>

CalcValue calc_as_number(const CalcContext *context, CalcValue value) {
    value = calc_as_single(context, value);
    if (value.type == CALC_ERROR)
        return value;
    if (value.type != CALC_TEXT)
        return calc_number(value.number);
    char *end;
    double number = g_ascii_strtod(value.text, &end);
    bool is_all_number = end != value.text && !*end;
    return is_all_number ? calc_number(number) : calc_error();
}

CalcValue calc_as_text(const CalcContext *context, CalcValue value) {
    value = calc_as_single(context, value);
    if (value.type == CALC_ERROR || value.type == CALC_TEXT)
        return value;
    if (value.type == CALC_EMPTY)
        return calc_text("");
    /* Each program spells it in its user's language. */
    if (value.type == CALC_TRUTH)
        return calc_error();
    /* A spreadsheet keeps 15 digits. */
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return calc_text(
        g_string_chunk_insert(context->pool, g_ascii_formatd(digits, sizeof digits, "%.15g", value.number)));
}

static const char *text_or_nothing(CalcValue value) {
    return value.type == CALC_TEXT ? value.text : "";
}

/* A spreadsheet overlooks a difference past 15 digits, so that 0.1+0.2 is 0.3. */
static int compare_numbers(double a, double b) {
    static const double last_digit = 1e-15;
    return fabs(a - b) < fabs(a) * last_digit ? 0 : (a > b) - (a < b);
}

static int compare_texts(const char *a, const char *b) {
    if (g_str_is_ascii(a) && g_str_is_ascii(b))
        return g_ascii_strcasecmp(a, b);
    g_autofree char *lower_a = g_utf8_strdown(a, -1), *lower_b = g_utf8_strdown(b, -1);
    return g_strcmp0(lower_a, lower_b);
}

int calc_compare(CalcValue a, CalcValue b) {
    if (a.type != CALC_TEXT && b.type != CALC_TEXT)
        return compare_numbers(a.number, b.number);
    if (a.type == CALC_NUMBER)
        return -1;
    if (b.type == CALC_NUMBER)
        return 1;
    return compare_texts(text_or_nothing(a), text_or_nothing(b));
}
