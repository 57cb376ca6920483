#include "workbook/live/live_rules.h"

#include "workbook/live/doppelblock.h"
#include "workbook/live/sudoku.h"

const LiveRules *live_rules_of(Shape shape) {
    static const LiveRules kinds[KIND_COUNT] = {
        [KIND_SUDOKU] = {.add_rules = sudoku_add_rules, .is_solved = sudoku_is_solved},
        [KIND_DOPPELBLOCK] = {.add_rules = doppelblock_add_rules, .is_solved = doppelblock_is_solved},
    };
    return &kinds[shape.kind];
}
