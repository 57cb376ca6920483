/* The grammar, evaluated as it is read. */
#include "workbook/calc/calc.h"

#include <string.h>

enum { MOST_ARGUMENTS = 40 };

typedef struct {
    const Calc *calc;
    const char *at;
} Parser;

static Value comparison(Parser *parser);

Value calc_as(const Calc *calc, Value value, ValueType type) {
    if (value.type == VALUE_RANGE)
        value = calc->value_at(value.sheet, range_corner(value.range));
    if (type == VALUE_EMPTY || value.type == type || value.type == VALUE_ERROR)
        return value;
    if (type == VALUE_TEXT)
        return calc_text(value.type == VALUE_EMPTY ? "" : pool_printf(calc->pool, "%.15g", value.number));
    char *end = NULL;
    double number = value.type == VALUE_TEXT ? g_ascii_strtod(value.text, &end) : value.number;
    return end && (*end || end == value.text) ? CALC_ERROR : calc_number(number);
}

int calc_compare(Value a, Value b) {
    if (a.type != VALUE_TEXT && b.type != VALUE_TEXT)
        return (a.number > b.number) - (a.number < b.number);
    if (a.type == VALUE_NUMBER || b.type == VALUE_NUMBER)
        return a.type == VALUE_NUMBER ? -1 : 1;
    return g_ascii_strcasecmp(a.text ? a.text : "", b.text ? b.text : "");
}

static bool take(Parser *parser, const char *token) {
    if (*parser->at != *token || (token[1] && parser->at[1] != token[1]))
        return false;
    parser->at += token[1] ? 2 : 1;
    return true;
}

static Value quoted(Parser *parser) {
    g_autoptr(GString) text = g_string_new("");
    for (; *parser->at != '"' || *++parser->at == '"'; parser->at++) {
        if (!*parser->at)
            return CALC_ERROR;
        g_string_append_c(text, *parser->at);
    }
    return calc_text(g_string_chunk_insert_const(parser->calc->pool, text->str));
}

static Value skip_argument(Parser *parser) {
    bool is_quoted = false;
    for (int depth = 0; *parser->at && (is_quoted || depth || (*parser->at != ',' && *parser->at != ')'));
         parser->at++) {
        is_quoted ^= *parser->at == '"';
        depth += is_quoted ? 0 : (*parser->at == '(') - (*parser->at == ')');
    }
    return CALC_ERROR;
}

/* Only the branch that is taken is worked out. */
static Value branch(Parser *parser) {
    Value test = calc_as(parser->calc, comparison(parser), VALUE_NUMBER);
    bool holds = test.number != 0;
    Value yes = take(parser, ",") && holds ? comparison(parser) : skip_argument(parser);
    Value no = take(parser, ",") && !holds ? comparison(parser) : skip_argument(parser);
    return !take(parser, ")") || test.type == VALUE_ERROR ? CALC_ERROR : holds ? yes : no;
}

static Value call(Parser *parser, const char *name, size_t length) {
    if (length == 2 && g_str_has_prefix(name, "IF"))
        return branch(parser);
    Value arguments[MOST_ARGUMENTS];
    int count = 0;
    while (!take(parser, ")")) {
        if (count == MOST_ARGUMENTS || (count && !take(parser, ",")))
            return CALC_ERROR;
        arguments[count++] = comparison(parser);
    }
    return calc_call(parser->calc, name, length, arguments, count);
}

static Value operand(Parser *parser) {
    if (take(parser, "\""))
        return quoted(parser);
    if (take(parser, "(")) {
        Value inner = comparison(parser);
        return take(parser, ")") ? inner : CALC_ERROR;
    }
    if (take(parser, "-")) {
        Value positive = calc_as(parser->calc, operand(parser), VALUE_NUMBER);
        return positive.type == VALUE_ERROR ? positive : calc_number(0 - positive.number);
    }
    if (g_ascii_isdigit(*parser->at))
        return calc_number(g_ascii_strtod(parser->at, (char **)&parser->at));
    Value reference = {.type = VALUE_RANGE, .sheet = parser->calc->sheet};
    if (take(parser, "'")) {
        g_autofree char *name = g_strndup(parser->at, strcspn(parser->at, "'"));
        reference.sheet = parser->calc->sheet_named(parser->calc->sheet, name);
        parser->at += strlen(name);
        if (!take(parser, "'!"))
            return CALC_ERROR;
    }
    const char *word = parser->at;
    size_t length = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$:");
    parser->at += length;
    if (take(parser, "("))
        return call(parser, word, length);
    A1 name;
    g_strlcpy(name.text, word, MIN(length + 1, sizeof name.text));
    return reference.sheet && range_parse(name.text, &reference.range) ? reference : CALC_ERROR;
}

static Value arithmetic(const Calc *calc, Value left, char sign, Value right) {
    left = calc_as(calc, left, VALUE_NUMBER);
    right = calc_as(calc, right, VALUE_NUMBER);
    if (left.type == VALUE_ERROR || right.type == VALUE_ERROR || (sign == '/' && right.number == 0))
        return CALC_ERROR;
    if (sign == '*' || sign == '/')
        return calc_number(sign == '*' ? left.number * right.number : left.number / right.number);
    return calc_number(sign == '+' ? left.number + right.number : left.number - right.number);
}

static Value product(Parser *parser) {
    Value value = operand(parser);
    while (*parser->at == '*' || *parser->at == '/') {
        char sign = *parser->at++;
        value = arithmetic(parser->calc, value, sign, operand(parser));
    }
    return value;
}

static Value sum(Parser *parser) {
    Value value = product(parser);
    while (*parser->at == '+' || *parser->at == '-') {
        char sign = *parser->at++;
        value = arithmetic(parser->calc, value, sign, product(parser));
    }
    return value;
}

static Value joining(Parser *parser) {
    Value value = sum(parser);
    while (take(parser, "&")) {
        Value left = calc_as(parser->calc, value, VALUE_TEXT);
        Value right = calc_as(parser->calc, sum(parser), VALUE_TEXT);
        if (left.type == VALUE_ERROR || right.type == VALUE_ERROR)
            value = CALC_ERROR;
        else
            value = !*right.text  ? left
                    : !*left.text ? right
                                  : calc_text(pool_printf(parser->calc->pool, "%s%s", left.text, right.text));
    }
    return value;
}

static Value comparison(Parser *parser) {
    Value left = joining(parser);
    bool if_less = take(parser, "<");
    bool if_more = take(parser, ">");
    bool if_equal = take(parser, "=");
    if (!if_less && !if_more && !if_equal)
        return left;
    left = calc_as(parser->calc, left, VALUE_EMPTY);
    Value right = calc_as(parser->calc, joining(parser), VALUE_EMPTY);
    if (left.type == VALUE_ERROR || right.type == VALUE_ERROR)
        return CALC_ERROR;
    int order = calc_compare(left, right);
    return calc_truth(order < 0 ? if_less : order > 0 ? if_more : if_equal);
}

Value calc_formula(const Calc *calc, const char *formula) {
    Parser parser = {calc, formula};
    Value value = calc_as(calc, comparison(&parser), VALUE_EMPTY);
    return *parser.at ? CALC_ERROR : value.type == VALUE_EMPTY ? calc_number(0) : value;
}
