#include "table/look.h"

static void clear_rule(void *data) {
    Rule *rule = data;
    g_free(rule->ranges);
    g_free(rule->formula);
}

GArray *rules_new(void) {
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(Rule));
    g_array_set_clear_func(rules, clear_rule);
    return rules;
}

void rules_add(GArray *rules, const char *ranges, char *formula, Look look) {
    Rule rule = {.ranges = g_strdup(ranges), .look = look};
    rule.formula = formula;
    g_array_append_val(rules, rule);
}
