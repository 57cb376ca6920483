#include "workbook/live/live_rules.h"

#include "workbook/live/further_rules.h"
#include "workbook/live/outside_sums.h"
#include "workbook/live/plain_units.h"

const LiveRules *live_rules_of(Shape shape) {
    static const LiveRules plain = {.add_rules = plain_units_add_rules, .is_solved = plain_units_are_solved};
    static const LiveRules outside_sums = {.add_rules = outside_sums_add_rules, .is_solved = outside_sums_are_solved};
    static const LiveRules further = {.add_rules = further_rules_add_rules, .is_solved = further_rules_are_solved};
    if (shape_is_plain(shape))
        return &plain;
    return shape_has(shape, RULE_OUTSIDE_SUMS) ? &outside_sums : &further;
}

void live_add_symbol_colours(const LiveGrid *live, GArray *rules) {
    const Symbols *symbols = live->symbols;
    g_autoptr(StringPool) pool = pool_new();
    for (int value = 1; symbols->fills && value <= live->placement.shape.size; value++) {
        char *formula = g_strdup_printf("TRIM(%s)=\"%s\"", live_own_cell(live, pool), symbols->text[value]);
        highlight_rules_add(rules, range_name(live_range(live)).text, formula,
                            (Highlight){.fill = symbols->fills[value]});
    }
}
