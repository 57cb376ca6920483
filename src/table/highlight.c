#include "table/highlight.h"

static void clear_rule(void *data) {
    HighlightRule *rule = data;
    g_free(rule->ranges);
    g_free(rule->formula);
}

GArray *highlight_rules_new(void) {
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(HighlightRule));
    g_array_set_clear_func(rules, clear_rule);
    return rules;
}

void highlight_rules_add(GArray *rules, const char *ranges, char *formula, Highlight highlight) {
    HighlightRule rule = {.ranges = g_strdup(ranges), .highlight = highlight};
    rule.formula = formula;
    g_array_append_val(rules, rule);
}
