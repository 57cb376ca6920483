#include "workbook/calc/functions.h"

#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

/* 1 January 2000, as a spreadsheet counts days. */
enum { FIXED_NOW = 36526 };

/* A call whose arguments have the number and the types that its function takes. */
typedef struct {
    const CalcContext *context;
    const CalcValue *arguments;
    int count;
} FunctionCall;

static double number_at(const FunctionCall *call, int index) {
    return call->arguments[index].number;
}

static const char *text_at(const FunctionCall *call, int index) {
    return call->arguments[index].text;
}

static CalcValue copy_of_text(const FunctionCall *call, const char *text) {
    return calc_text(g_string_chunk_insert_const(call->context->pool, text));
}

/* Logic. */

static CalcValue call_and(const FunctionCall *call) {
    for (int i = 0; i < call->count; i++)
        if (number_at(call, i) == 0)
            return calc_truth(false);
    return calc_truth(true);
}

static CalcValue call_or(const FunctionCall *call) {
    for (int i = 0; i < call->count; i++)
        if (number_at(call, i) != 0)
            return calc_truth(true);
    return calc_truth(false);
}

static CalcValue call_choose(const FunctionCall *call) {
    double choice = number_at(call, 0);
    return choice >= 1 && choice < call->count ? call->arguments[(int)choice] : calc_error();
}

static CalcValue call_iferror(const FunctionCall *call) {
    return call->arguments[0].type == CALC_ERROR ? call->arguments[1] : call->arguments[0];
}

static CalcValue call_isnumber(const FunctionCall *call) {
    return calc_truth(call->arguments[0].type == CALC_NUMBER);
}

/* Numbers. */

static CalcValue call_gcd(const FunctionCall *call) {
    int64_t a = (int64_t)number_at(call, 0);
    int64_t b = (int64_t)number_at(call, 1);
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return calc_number((double)a);
}

static CalcValue call_int(const FunctionCall *call) {
    return calc_number(floor(number_at(call, 0)));
}

static CalcValue call_max(const FunctionCall *call) {
    double largest = number_at(call, 0);
    for (int i = 1; i < call->count; i++)
        largest = fmax(largest, number_at(call, i));
    return calc_number(largest);
}

static CalcValue call_mod(const FunctionCall *call) {
    double divisor = number_at(call, 1);
    double rest = fmod(number_at(call, 0), divisor);
    if (isnan(rest))
        return calc_error();
    /* fmod() can give a zero with a minus sign, which would be written out. */
    return calc_number(rest < 0 ? rest + divisor : fabs(rest));
}

static CalcValue call_n(const FunctionCall *call) {
    return calc_number(number_at(call, 0));
}

/* A fixed time keeps a workbook the same to the byte. Every program works this one out afresh on opening. */
static CalcValue call_now(G_GNUC_UNUSED const FunctionCall *call) {
    return calc_number(FIXED_NOW);
}

/* Text, which is counted in characters. */

static CalcValue part_of_text(const FunctionCall *call, double skipped, double length) {
    if (skipped < 0 || length < 0)
        return calc_error();
    const char *text = text_at(call, 0);
    double characters = (double)g_utf8_strlen(text, -1);
    g_autofree char *part =
        g_utf8_substring(text, (long)fmin(skipped, characters), (long)fmin(skipped + length, characters));
    return copy_of_text(call, part);
}

/* Only the characters of ASCII are the same in every program. */
static CalcValue call_char(const FunctionCall *call) {
    double code = number_at(call, 0);
    return code >= 1 && code <= INT8_MAX ? copy_of_text(call, (const char[]){(char)code, '\0'}) : calc_error();
}

static CalcValue call_exact(const FunctionCall *call) {
    return calc_truth(g_str_equal(text_at(call, 0), text_at(call, 1)));
}

static CalcValue call_find(const FunctionCall *call) {
    const char *text = text_at(call, 1);
    long skipped = call->count > 2 ? (long)number_at(call, 2) - 1 : 0;
    if (skipped < 0 || skipped > g_utf8_strlen(text, -1))
        return calc_error();
    const char *found = strstr(g_utf8_offset_to_pointer(text, skipped), text_at(call, 0));
    return found ? calc_number((double)g_utf8_pointer_to_offset(text, found) + 1) : calc_error();
}

static CalcValue call_left(const FunctionCall *call) {
    return part_of_text(call, 0, number_at(call, 1));
}

static CalcValue call_len(const FunctionCall *call) {
    return calc_number((double)g_utf8_strlen(text_at(call, 0), -1));
}

static CalcValue call_mid(const FunctionCall *call) {
    return part_of_text(call, number_at(call, 1) - 1, number_at(call, 2));
}

static CalcValue call_substitute(const FunctionCall *call) {
    g_autoptr(GString) text = g_string_new(text_at(call, 0));
    if (*text_at(call, 1))
        g_string_replace(text, text_at(call, 1), text_at(call, 2), 0);
    return copy_of_text(call, text->str);
}

static CalcValue call_trim(const FunctionCall *call) {
    g_autoptr(GString) text = g_string_new(text_at(call, 0));
    while (strstr(text->str, "  "))
        g_string_replace(text, "  ", " ", 0);
    return copy_of_text(call, g_strstrip(text->str));
}

static CalcValue call_upper(const FunctionCall *call) {
    g_autofree char *text = g_utf8_strup(text_at(call, 0), -1);
    return copy_of_text(call, text);
}

/* Ranges. */

static int cell_count(CalcValue range) {
    return range_rows(range.range) * range_columns(range.range);
}

/* Cells are counted from 0 in reading order. */
static CalcValue nth_cell(const FunctionCall *call, CalcValue range, int index) {
    int columns = range_columns(range.range);
    Address cell = {range.range.top + index / columns, range.range.left + index % columns};
    return call->context->value_at(range.sheet, cell);
}

static bool is_same(CalcValue a, CalcValue b) {
    return a.type == b.type && calc_compare(a, b) == 0;
}

/* The corner of the only argument, or without one the formula's own cell. */
static Address cell_in_question(const FunctionCall *call) {
    return call->count > 0 ? range_corner(call->arguments[0].range) : call->context->cell;
}

static CalcValue call_column(const FunctionCall *call) {
    return calc_number(cell_in_question(call).column + 1);
}

static CalcValue call_row(const FunctionCall *call) {
    return calc_number(cell_in_question(call).row + 1);
}

static CalcValue call_count(const FunctionCall *call) {
    CalcValue range = call->arguments[0];
    int found = 0;
    for (int i = 0; i < cell_count(range); i++)
        found += nth_cell(call, range, i).type == CALC_NUMBER;
    return calc_number(found);
}

/* With a plain value to match, not a condition. */
static CalcValue call_countif(const FunctionCall *call) {
    CalcValue range = call->arguments[0];
    int found = 0;
    for (int i = 0; i < cell_count(range); i++)
        found += is_same(nth_cell(call, range, i), call->arguments[1]);
    return calc_number(found);
}

/* A single number counts along a range of one row, and down any other. */
static CalcValue call_index(const FunctionCall *call) {
    CalcValue range = call->arguments[0];
    Address cell = range_corner(range.range);
    if (call->count == 2 && range_rows(range.range) == 1)
        cell.column += (int)number_at(call, 1) - 1;
    else
        cell.row += (int)number_at(call, 1) - 1;
    if (call->count == 3)
        cell.column += (int)number_at(call, 2) - 1;
    return range_holds(range.range, cell) ? call->context->value_at(range.sheet, cell) : calc_error();
}

/* Exact matches only. */
static CalcValue call_match(const FunctionCall *call) {
    CalcValue range = call->arguments[1];
    for (int i = 0; i < cell_count(range); i++)
        if (is_same(nth_cell(call, range, i), call->arguments[0]))
            return calc_number(i + 1);
    return calc_error();
}

/* From the smallest up. */
static CalcValue call_rank(const FunctionCall *call) {
    CalcValue range = call->arguments[1];
    int smaller = 0;
    for (int i = 0; i < cell_count(range); i++)
        smaller += nth_cell(call, range, i).number < number_at(call, 0);
    return calc_number(smaller + 1);
}

static CalcValue call_sum(const FunctionCall *call) {
    CalcValue range = call->arguments[0];
    double sum = 0;
    for (int i = 0; i < cell_count(range); i++)
        sum += nth_cell(call, range, i).number;
    return calc_number(sum);
}

/* The table of functions. */

typedef enum {
    TAKES_NUMBER = 'n',
    TAKES_TEXT = 't',
    TAKES_RANGE = 'r',
    TAKES_VALUE = 'v',
    TAKES_VALUE_OR_ERROR = 'e',
} ParameterType;

typedef struct {
    const char *name;
    const char *parameters; /* a ParameterType for each; the last serves for any more */
    int fewest, most;       /* arguments */
    CalcValue (*evaluate)(const FunctionCall *call);
} SheetFunction;

static const SheetFunction functions[] = {
    {"AND", "n", 1, INT_MAX, call_and},
    {"CHAR", "n", 1, 1, call_char},
    {"CHOOSE", "ne", 2, INT_MAX, call_choose},
    {"COLUMN", "r", 0, 1, call_column},
    {"COUNT", "r", 1, 1, call_count},
    {"COUNTIF", "rv", 2, 2, call_countif},
    {"EXACT", "t", 2, 2, call_exact},
    {"FIND", "ttn", 2, 3, call_find},
    {"GCD", "n", 2, 2, call_gcd},
    {"IFERROR", "e", 2, 2, call_iferror},
    {"INDEX", "rn", 2, 3, call_index},
    {"INT", "n", 1, 1, call_int},
    {"ISNUMBER", "e", 1, 1, call_isnumber},
    {"LEFT", "tn", 2, 2, call_left},
    {"LEN", "t", 1, 1, call_len},
    {"MATCH", "vrn", 3, 3, call_match},
    {"MAX", "n", 1, INT_MAX, call_max},
    {"MID", "tn", 3, 3, call_mid},
    {"MOD", "n", 2, 2, call_mod},
    {"N", "v", 1, 1, call_n},
    {"NOW", "n", 0, 0, call_now},
    {"OR", "n", 1, INT_MAX, call_or},
    {"RANK", "nrn", 3, 3, call_rank},
    {"ROW", "r", 0, 1, call_row},
    {"SUBSTITUTE", "t", 3, 3, call_substitute},
    {"SUM", "r", 1, 1, call_sum},
    {"TRIM", "t", 1, 1, call_trim},
    {"UPPER", "t", 1, 1, call_upper},
};

static const SheetFunction *function_named(const char *name, size_t length) {
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        const char *known = functions[i].name;
        /* The first letter rules out most, without the cost of a call. */
        if (known[0] == name[0] && strncmp(known, name, length) == 0 && !known[length])
            return &functions[i];
    }
    return NULL;
}

/* False if the argument cannot be what the parameter takes. */
static bool convert_argument(const CalcContext *context, ParameterType type, CalcValue *argument) {
    if (type == TAKES_RANGE)
        return argument->type == CALC_RANGE;
    if (type == TAKES_NUMBER)
        *argument = calc_as_number(context, *argument);
    else if (type == TAKES_TEXT)
        *argument = calc_as_text(context, *argument);
    else
        *argument = calc_as_single(context, *argument);
    return argument->type != CALC_ERROR || type == TAKES_VALUE_OR_ERROR;
}

CalcValue calc_call(const CalcContext *context, const char *name, size_t length, CalcValue *arguments, int count) {
    const SheetFunction *function = function_named(name, length);
    if (!function || count < function->fewest || count > function->most)
        return calc_error();
    const char *parameter = function->parameters;
    for (int i = 0; i < count; i++) {
        if (!convert_argument(context, (ParameterType)*parameter, &arguments[i]))
            return calc_error();
        if (parameter[1])
            parameter++;
    }
    return function->evaluate(&(FunctionCall){context, arguments, count});
}
