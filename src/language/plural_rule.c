#include "language/plural_rule.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Arabic's rule, the longest in use, has about 110 characters. This also bounds the depth of the recursion. */
enum { LONGEST_RULE = 500 };

/* An expression of C, worked out for one `n` as it is read. */
typedef struct {
    const char *rest;
    guint64 n;
    bool has_failed;
} Expression;

typedef enum { OR, AND, EQUAL, UNEQUAL, AT_MOST, AT_LEAST, LESS, MORE, PLUS, MINUS, TIMES, OVER, MODULO } Operator;

/* A sign stands before any that begins it. */
static const struct {
    const char *sign;
    int precedence;
} operators[] = {
    [OR] = {"||", 1},       [AND] = {"&&", 2}, [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3}, [AT_MOST] = {"<=", 4},
    [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4}, [MORE] = {">", 4},   [PLUS] = {"+", 5},     [MINUS] = {"-", 5},
    [TIMES] = {"*", 6},     [OVER] = {"/", 6}, [MODULO] = {"%", 6},
};

static bool take(Expression *expression, const char *sign) {
    expression->rest += strspn(expression->rest, " \t");
    if (!g_str_has_prefix(expression->rest, sign))
        return false;
    expression->rest += strlen(sign);
    return true;
}

static void expect(Expression *expression, const char *sign) {
    if (!take(expression, sign))
        expression->has_failed = true;
}

static guint64 read_choice(Expression *expression);

static guint64 read_operand(Expression *expression) {
    if (take(expression, "n"))
        return expression->n;
    if (take(expression, "!"))
        return !read_operand(expression);
    if (take(expression, "(")) {
        guint64 value = read_choice(expression);
        expect(expression, ")");
        return value;
    }
    size_t length = strspn(expression->rest, G_CSET_DIGITS);
    guint64 value = g_ascii_strtoull(expression->rest, NULL, 10);
    expression->has_failed |= length == 0;
    expression->rest += length;
    return value;
}

static guint64 apply(Operator operation, guint64 left, guint64 right) {
    const guint64 results[] = {
        [OR] = left || right,
        [AND] = left && right,
        [EQUAL] = left == right,
        [UNEQUAL] = left != right,
        [AT_MOST] = left <= right,
        [AT_LEAST] = left >= right,
        [LESS] = (left < right),
        [MORE] = (left > right),
        [PLUS] = left + right,
        [MINUS] = left - right,
        [TIMES] = left * right,
        [OVER] = right ? left / right : 0,
        [MODULO] = right ? left % right : 0,
    };
    return results[operation];
}

static bool take_operator(Expression *expression, int least_precedence, Operator *operation) {
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++) {
        *operation = (Operator)i;
        if (operators[i].precedence >= least_precedence && take(expression, operators[i].sign))
            return true;
    }
    return false;
}

static guint64 read_operations(Expression *expression, int least_precedence) {
    guint64 value = read_operand(expression);
    for (Operator operation; take_operator(expression, least_precedence, &operation);)
        value = apply(operation, value, read_operations(expression, operators[operation].precedence + 1));
    return value;
}

static guint64 read_choice(Expression *expression) {
    guint64 condition = read_operations(expression, 0);
    if (!take(expression, "?"))
        return condition;
    guint64 if_so = read_choice(expression);
    expect(expression, ":");
    guint64 if_not = read_choice(expression);
    return condition ? if_so : if_not;
}

bool plural_rule_parse(PluralRule *rule, const char *text) {
    if (strlen(text) > LONGEST_RULE)
        return false;
    Expression head = {.rest = text};
    expect(&head, "nplurals");
    expect(&head, "=");
    guint64 form_count = read_operand(&head);
    expect(&head, ";");
    expect(&head, "plural");
    expect(&head, "=");
    if (head.has_failed || form_count > MOST_PLURAL_FORMS)
        return false;
    rule->form_count = (int)form_count;
    for (guint64 n = 0; n < PLURAL_COUNTS; n++) {
        Expression expression = {.rest = head.rest, .n = n};
        guint64 form = read_choice(&expression);
        if (expression.has_failed || expression.rest[strspn(expression.rest, "; ")] || form >= form_count)
            return false;
        rule->forms[n] = (unsigned char)form;
    }
    return true;
}

int plural_rule_form(const PluralRule *rule, long count) {
    long size = labs(count);
    return rule->forms[size < PLURAL_COUNTS ? size : PLURAL_PERIOD + size % PLURAL_PERIOD];
}
