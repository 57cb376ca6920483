/* The spreadsheet functions that the program's own formulas call. */
#include "workbook/calc/calc.h"

#include <limits.h>
#include <math.h>
#include <string.h>

typedef Value Function(const Calc *calc, const Value *in, int count);

#define FUNCTION(name) \
    static Value name(G_GNUC_UNUSED const Calc *calc, G_GNUC_UNUSED const Value *in, G_GNUC_UNUSED int count)

static int cell_count(Value range) {
    return range_rows(range.range) * range_columns(range.range);
}

static Value cell_number(const Calc *calc, Value range, int index) {
    int columns = range_columns(range.range);
    return calc->value_at(range.sheet,
                          (Address){range.range.top + index / columns, range.range.left + index % columns});
}

static Value part_of(const Calc *calc, const char *text, double first, double length) {
    long all = g_utf8_strlen(text, -1);
    if (first < 0 || length < 0)
        return CALC_ERROR;
    g_autofree char *part = g_utf8_substring(text, MIN((long)first, all), MIN((long)(first + length), all));
    return calc_text(g_string_chunk_insert_const(calc->pool, part));
}

FUNCTION(all_of) {
    while (count && in[count - 1].number != 0)
        count--;
    return calc_truth(!count);
}

FUNCTION(any_of) {
    while (count && in[count - 1].number == 0)
        count--;
    return calc_truth(count);
}

FUNCTION(choose) {
    return in[0].number >= 1 && in[0].number < count ? in[(int)in[0].number] : CALC_ERROR;
}

FUNCTION(column) {
    return calc_number(1 + (count ? in[0].range.left : calc->cell.column));
}

FUNCTION(row) {
    return calc_number(1 + (count ? in[0].range.top : calc->cell.row));
}

FUNCTION(count_numbers) {
    int found = 0;
    for (int i = 0; i < cell_count(in[0]); i++)
        found += cell_number(calc, in[0], i).type == VALUE_NUMBER;
    return calc_number(found);
}

/* With a plain value to match, not a condition. */
FUNCTION(count_if) {
    int found = 0;
    for (int i = 0; i < cell_count(in[0]); i++)
        found +=
            cell_number(calc, in[0], i).type == in[1].type && calc_compare(cell_number(calc, in[0], i), in[1]) == 0;
    return calc_number(found);
}

FUNCTION(find) {
    long skipped = count > 2 ? (long)in[2].number - 1 : 0;
    const char *at = skipped >= 0 && skipped <= g_utf8_strlen(in[1].text, -1)
                         ? strstr(g_utf8_offset_to_pointer(in[1].text, skipped), in[0].text)
                         : NULL;
    return at ? calc_number((double)g_utf8_pointer_to_offset(in[1].text, at) + 1) : CALC_ERROR;
}

FUNCTION(gcd) {
    long a = (long)in[0].number;
    for (long b = (long)in[1].number, rest; b; a = b, b = rest)
        rest = a % b;
    return calc_number((double)a);
}

FUNCTION(if_error) {
    return in[0].type == VALUE_ERROR ? in[1] : in[0];
}

FUNCTION(index_of) {
    bool is_across = count == 2 && range_rows(in[0].range) == 1;
    Address cell = {in[0].range.top + (is_across ? 0 : (int)in[1].number - 1),
                    in[0].range.left + (is_across   ? (int)in[1].number - 1
                                        : count > 2 ? (int)in[2].number - 1
                                                    : 0)};
    return range_holds(in[0].range, cell) ? calc->value_at(in[0].sheet, cell) : CALC_ERROR;
}

FUNCTION(integer) {
    return calc_number(floor(in[0].number));
}

FUNCTION(is_number) {
    return calc_truth(in[0].type == VALUE_NUMBER);
}

FUNCTION(left) {
    return part_of(calc, in[0].text, 0, in[1].number);
}

FUNCTION(length) {
    return calc_number((double)g_utf8_strlen(in[0].text, -1));
}

/* Exact matches only. */
FUNCTION(match) {
    for (int i = 0; i < cell_count(in[1]); i++)
        if (cell_number(calc, in[1], i).type == in[0].type && calc_compare(cell_number(calc, in[1], i), in[0]) == 0)
            return calc_number(i + 1);
    return CALC_ERROR;
}

FUNCTION(middle) {
    return part_of(calc, in[0].text, in[1].number - 1, in[2].number);
}

FUNCTION(modulo) {
    double rest = fmod(in[0].number, in[1].number);
    return isnan(rest) ? CALC_ERROR : calc_number(rest < 0 ? rest + in[1].number : rest + 0);
}

/* A fixed time keeps a workbook the same to the byte. Every program works this one out afresh on opening. */
FUNCTION(now) {
    return calc_number(36526);
}

/* From the smallest up. */
FUNCTION(rank) {
    int smaller = 0;
    for (int i = 0; i < cell_count(in[1]); i++)
        smaller += cell_number(calc, in[1], i).number < in[0].number;
    return calc_number(smaller + 1);
}

FUNCTION(substitute) {
    g_autoptr(GString) text = g_string_new(in[0].text);
    if (*in[1].text)
        g_string_replace(text, in[1].text, in[2].text, 0);
    return calc_text(g_string_chunk_insert_const(calc->pool, text->str));
}

FUNCTION(total) {
    double sum = 0;
    for (int i = 0; i < cell_count(in[0]); i++)
        sum += cell_number(calc, in[0], i).number;
    return calc_number(sum);
}

FUNCTION(trim) {
    g_autoptr(GString) text = g_string_new(in[0].text);
    while (g_string_replace(text, "  ", " ", 0))
        continue;
    return calc_text(g_string_chunk_insert_const(calc->pool, g_strstrip(text->str)));
}

FUNCTION(upper) {
    g_autofree char *text = g_utf8_strup(in[0].text, -1);
    return calc_text(g_string_chunk_insert_const(calc->pool, text));
}

/* Each argument is a number, text, a range, any value, or anything even if it is an error. The last letter repeats. */
static const struct {
    const char *name, *takes;
    int fewest, most;
    Function *function;
} functions[] = {
    {"AND", "n", 1, INT_MAX, all_of},
    {"CHOOSE", "ne", 2, INT_MAX, choose},
    {"COLUMN", "r", 0, 1, column},
    {"COUNT", "r", 1, 1, count_numbers},
    {"COUNTIF", "rv", 2, 2, count_if},
    {"FIND", "ttn", 2, 3, find},
    {"GCD", "n", 2, 2, gcd},
    {"IFERROR", "e", 2, 2, if_error},
    {"INDEX", "rn", 2, 3, index_of},
    {"INT", "n", 1, 1, integer},
    {"ISNUMBER", "e", 1, 1, is_number},
    {"LEFT", "tn", 2, 2, left},
    {"LEN", "t", 1, 1, length},
    {"MATCH", "vrn", 3, 3, match},
    {"MID", "tn", 3, 3, middle},
    {"MOD", "n", 2, 2, modulo},
    {"NOW", "n", 0, 0, now},
    {"OR", "n", 1, INT_MAX, any_of},
    {"RANK", "nrn", 3, 3, rank},
    {"ROW", "r", 0, 1, row},
    {"SUBSTITUTE", "t", 3, 3, substitute},
    {"SUM", "r", 1, 1, total},
    {"TRIM", "t", 1, 1, trim},
    {"UPPER", "t", 1, 1, upper},
};

Value calc_call(const Calc *calc, const char *name, size_t length, Value *arguments, int count) {
    for (size_t f = 0; f < G_N_ELEMENTS(functions); f++) {
        if (name[0] != functions[f].name[0] || strncmp(name, functions[f].name, length) != 0 ||
            functions[f].name[length])
            continue;
        if (count < functions[f].fewest || count > functions[f].most)
            return CALC_ERROR;
        const char *takes = functions[f].takes;
        for (int i = 0; i < count; i++, takes += takes[1] != '\0') {
            if (*takes != 'r')
                arguments[i] = calc_as(calc, arguments[i],
                                       *takes == 'n'   ? VALUE_NUMBER
                                       : *takes == 't' ? VALUE_TEXT
                                                       : VALUE_EMPTY);
            if (*takes == 'r' ? arguments[i].type != VALUE_RANGE : *takes != 'e' && arguments[i].type == VALUE_ERROR)
                return CALC_ERROR;
        }
        return functions[f].function(calc, arguments, count);
    }
    return CALC_ERROR;
}
