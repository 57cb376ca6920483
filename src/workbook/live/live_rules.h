/* The formulas for a shape's rules. Other code asks this table, and does not branch on the kind. */
#pragma once

#include "table/highlight.h"
#include "workbook/live/live_grid.h"

typedef struct {
    /* Adds the HighlightRules that colour what breaks the puzzle's rules, as it is typed. */
    void (*add_rules)(const LiveGrid *live, GArray *rules);

    /* A condition that holds only for a finished grid that keeps its givens and every rule. */
    const char *(*is_solved)(const LiveGrid *live, StringPool *pool);
} LiveRules;

const LiveRules *live_rules_of(Shape shape);

/* Where the symbols are colours, adds the rules that give each square that of its symbol. */
void live_add_symbol_colours(const LiveGrid *live, GArray *rules);
