/*
 * The grammar, evaluated as it is read. From the loosest binding to the tightest:
 *
 *     comparison = joining [ ( < | <= | <> | = | >= | > ) joining ]
 *     joining    = sum { & sum }
 *     sum        = product { ( + | - ) product }
 *     product    = operand { ( * | / ) operand }
 *     operand    = "text" | ( comparison ) | - operand | number | NAME( arguments ) | [ 'sheet'! | sheet! ] range
 */
#include "workbook/calc/calc.h"

#include "workbook/calc/functions.h"

#include <string.h>

enum { MOST_ARGUMENTS = 40 };

#define NAME_OR_RANGE_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$:"

typedef struct {
    const CalcContext *context;
    const char *at;
} FormulaParser;

static CalcValue read_comparison(FormulaParser *parser);

/* Moves past the next character if it is this one. */
static bool take(FormulaParser *parser, char character) {
    if (*parser->at != character)
        return false;
    parser->at++;
    return true;
}

/* Reads on from an opening `mark` to the closing one; two together stand for one. NULL if it is never closed. */
static const char *read_quoted(FormulaParser *parser, char mark) {
    g_autoptr(GString) text = g_string_new("");
    while (*parser->at) {
        char character = *parser->at++;
        if (character == mark && !take(parser, mark))
            return g_string_chunk_insert_const(parser->context->pool, text->str);
        g_string_append_c(text, character);
    }
    return NULL;
}

/* Moves to the comma or bracket that ends an argument. Those within a text or a sheet's name do not count. */
static void skip_argument(FormulaParser *parser) {
    char open_mark = '\0';
    int depth = 0;
    for (; *parser->at; parser->at++) {
        char character = *parser->at;
        if (open_mark) {
            if (character == open_mark)
                open_mark = '\0';
        } else if (character == '"' || character == '\'') {
            open_mark = character;
        } else if (character == '(') {
            depth++;
        } else if (depth == 0 && (character == ',' || character == ')')) {
            return;
        } else if (character == ')') {
            depth--;
        }
    }
}

/* One branch of an IF, with the comma before it. It is worked out only if it is taken. */
static CalcValue read_branch(FormulaParser *parser, bool is_taken) {
    if (take(parser, ',') && is_taken)
        return read_comparison(parser);
    skip_argument(parser);
    return calc_error();
}

static CalcValue read_if(FormulaParser *parser) {
    CalcValue test = calc_as_number(parser->context, read_comparison(parser));
    bool holds = test.number != 0;
    CalcValue if_true = read_branch(parser, holds);
    CalcValue if_false = read_branch(parser, !holds);
    if (!take(parser, ')') || test.type == CALC_ERROR)
        return calc_error();
    return holds ? if_true : if_false;
}

static CalcValue read_call(FormulaParser *parser, const char *name, size_t length) {
    if (length == strlen("IF") && g_str_has_prefix(name, "IF"))
        return read_if(parser);
    CalcValue arguments[MOST_ARGUMENTS];
    int count = 0;
    while (!take(parser, ')')) {
        if (count == MOST_ARGUMENTS || (count > 0 && !take(parser, ',')))
            return calc_error();
        arguments[count++] = read_comparison(parser);
    }
    return calc_call(parser->context, name, length, arguments, count);
}

/* The sheet that a reference names, or else the formula's own. NULL if there is no such sheet. */
static void *read_sheet(FormulaParser *parser) {
    const CalcContext *context = parser->context;
    size_t letters = 0;
    while (g_ascii_isalpha(parser->at[letters]))
        letters++;
    const char *name;
    if (parser->at[letters] == '!') {
        name = g_string_chunk_insert_len(context->pool, parser->at, (gssize)letters);
        parser->at += letters;
    } else if (take(parser, '\'')) {
        name = read_quoted(parser, '\'');
    } else {
        return context->sheet;
    }
    return name && take(parser, '!') ? context->sheet_named(context->sheet, name) : NULL;
}

static CalcValue read_call_or_reference(FormulaParser *parser) {
    CalcValue reference = {.type = CALC_RANGE, .sheet = read_sheet(parser)};
    const char *word = parser->at;
    size_t length = strspn(word, NAME_OR_RANGE_CHARACTERS);
    parser->at += length;
    if (take(parser, '('))
        return read_call(parser, word, length);
    A1 name;
    g_strlcpy(name.text, word, MIN(length + 1, sizeof name.text));
    return reference.sheet && range_parse(name.text, &reference.range) ? reference : calc_error();
}

static CalcValue arithmetic(const CalcContext *context, CalcValue left, char sign, CalcValue right) {
    left = calc_as_number(context, left);
    right = calc_as_number(context, right);
    if (left.type == CALC_ERROR || right.type == CALC_ERROR)
        return calc_error();
    switch (sign) {
    case '+':
        return calc_number(left.number + right.number);
    case '-':
        return calc_number(left.number - right.number);
    case '*':
        return calc_number(left.number * right.number);
    default:
        return right.number == 0 ? calc_error() : calc_number(left.number / right.number);
    }
}

static CalcValue read_operand(FormulaParser *parser) {
    if (take(parser, '"')) {
        const char *text = read_quoted(parser, '"');
        return text ? calc_text(text) : calc_error();
    }
    if (take(parser, '(')) {
        CalcValue inner = read_comparison(parser);
        return take(parser, ')') ? inner : calc_error();
    }
    if (take(parser, '-'))
        return arithmetic(parser->context, calc_number(0), '-', read_operand(parser));
    if (g_ascii_isdigit(*parser->at))
        return calc_number(g_ascii_strtod(parser->at, (char **)&parser->at));
    return read_call_or_reference(parser);
}

static CalcValue read_product(FormulaParser *parser) {
    CalcValue value = read_operand(parser);
    while (*parser->at == '*' || *parser->at == '/') {
        char sign = *parser->at++;
        value = arithmetic(parser->context, value, sign, read_operand(parser));
    }
    return value;
}

static CalcValue read_sum(FormulaParser *parser) {
    CalcValue value = read_product(parser);
    while (*parser->at == '+' || *parser->at == '-') {
        char sign = *parser->at++;
        value = arithmetic(parser->context, value, sign, read_product(parser));
    }
    return value;
}

static CalcValue join(const CalcContext *context, CalcValue left, CalcValue right) {
    left = calc_as_text(context, left);
    right = calc_as_text(context, right);
    if (left.type == CALC_ERROR || right.type == CALC_ERROR)
        return calc_error();
    /* Most terms of a play sheet's long joins are empty, and need no copy. */
    if (!*right.text)
        return left;
    if (!*left.text)
        return right;
    return calc_text(pool_printf(context->pool, "%s%s", left.text, right.text));
}

static CalcValue read_joining(FormulaParser *parser) {
    CalcValue value = read_sum(parser);
    while (take(parser, '&'))
        value = join(parser->context, value, read_sum(parser));
    return value;
}

static CalcValue read_comparison(FormulaParser *parser) {
    CalcValue left = read_joining(parser);
    bool holds_if_less = take(parser, '<');
    bool holds_if_more = take(parser, '>');
    bool holds_if_equal = take(parser, '=');
    if (!holds_if_less && !holds_if_more && !holds_if_equal)
        return left;
    left = calc_as_single(parser->context, left);
    CalcValue right = calc_as_single(parser->context, read_joining(parser));
    if (left.type == CALC_ERROR || right.type == CALC_ERROR)
        return calc_error();
    int order = calc_compare(left, right);
    if (order == 0)
        return calc_truth(holds_if_equal);
    return calc_truth(order < 0 ? holds_if_less : holds_if_more);
}

CalcValue calc_formula(const CalcContext *context, const char *formula) {
    FormulaParser parser = {context, formula};
    CalcValue value = calc_as_single(context, read_comparison(&parser));
    if (*parser.at)
        return calc_error();
    return value.type == CALC_EMPTY ? calc_number(0) : value;
}
