#include "workbook/copy/annotate.h"

#include "model/palette.h"
#include "report/findings.h"
#include "workbook/copy/free_cells.h"
#include "workbook/copy/own_formula.h"
#include "workbook/copy/report_sheet.h"
#include "workbook/copy/results.h"
#include "workbook/legal_text.h"
#include "workbook/live/live_rules.h"
#include "workbook/live/squares_view.h"

#include <string.h>

/* In a table of the values that squares must have. No cell has it. */
enum { NEEDS_NO_VALUE = -1 };

static LiveGrid live_grid_of(const LocatedGrid *located) {
    LiveGrid live = {.placement = located->placement, .symbols = located->symbols, .givens = &located->givens};
    for (int square = 0; square < shape_squares(located->cells.shape); square++) {
        const char *text = sheet_text(located->sheet, placement_square(&located->placement, square));
        if (text && located->cells.squares[square])
            live_note_spelling(&live, text);
        if (located->givens.squares[square] && !located->cells.squares[square])
            live.implies_givens = true;
    }
    return live;
}

static void add_fault_rule(const JudgedGrid *judged, const LiveGrid *live, Fault fault, int square, GArray *rules) {
    g_autoptr(StringPool) pool = pool_new();
    A1 cell = address_name(placement_square(&live->placement, square));
    const char *content = live_square(live, pool, square, FIXED);
    const char *value = live_value(live, pool, content);
    if (fault == FAULT_UNREADABLE) {
        char *is_unreadable = g_strdup_printf("IFERROR(AND(LEN(%s)>0,%s=0),TRUE)", content, value);
        highlight_rules_add(rules, cell.text, is_unreadable, HIGHLIGHT_UNREADABLE);
    } else {
        char *is_unchanged = g_strdup_printf("%s=%d", value, judged->located.cells.squares[square]);
        highlight_rules_add(rules, cell.text, is_unchanged,
                            fault == FAULT_SUSPECT ? HIGHLIGHT_SUSPECT : HIGHLIGHT_WRONG_ENTRY);
    }
}

static bool needs_own_rules(Fault fault, const LiveGrid *live) {
    switch (fault) {
    case FAULT_CONFLICT:     /* the kind's rules colour it */
    case FAULT_UNCALCULATED: /* it is gone once the workbook is open */
        return false;
    case FAULT_SUSPECT: /* a given, which this grid may not show */
        return !live->implies_givens;
    default:
        return true;
    }
}

/* These faults need the solution to see, so each rule knows the faulty value, and lets go once that is changed. */
static void add_fault_rules(const JudgedGrid *judged, const LiveGrid *live, GArray *rules) {
    for (Fault fault = 0; fault < FAULTS; fault++) {
        if (!needs_own_rules(fault, live))
            continue;
        SquareSet squares = findings_squares(&judged->located, &judged->verdict, fault);
        FOR_EACH_SQUARE (square, &squares)
            add_fault_rule(judged, live, fault, square, rules);
    }
}

/* For squares merged from so many cells that the rules do not fit in a formula. */
static const char *matches_solution(const JudgedGrid *judged, const LiveGrid *live, StringPool *pool) {
    int wanted[MAX_SQUARES];
    int count = 0;
    for (int square = 0; square < shape_squares(live->placement.shape); square++) {
        bool is_implied = live->givens->squares[square] && !judged->located.cells.squares[square];
        wanted[square] = is_implied ? NEEDS_NO_VALUE : judged->verdict.solution.squares[square];
        count += !is_implied;
    }
    SquaresView all = squares_view_of_all(live, pool, false);
    return pool_printf(pool, "SUMPRODUCT(--(%s=%s))=%d", all.value,
                       squares_view_look_up(&all, pool, live->placement.shape, wanted, NEEDS_NO_VALUE), count);
}

/* A condition that holds once the grid is solved; NULL if none fits in a formula. */
static const char *solved_condition(const JudgedGrid *judged, const LiveGrid *live, StringPool *pool) {
    const char *keeps_rules = live_rules_of(live->placement.shape)->is_solved(live, pool);
    if (strlen(keeps_rules) <= MAX_FORMULA_LENGTH)
        return keeps_rules;
    return judged->verdict.solutions == SOLUTIONS_UNIQUE ? matches_solution(judged, live, pool) : NULL;
}

/* Two of these fit in what MAX_FORMULA_LENGTH leaves. */
static char *message_for_copy(const Words *words, const char *text) {
    enum { LONGEST_MESSAGE = 60 };
    g_autofree char *shortened = legal_shortened(text, LONGEST_MESSAGE);
    return text_with_direction(words, shortened);
}

static void add_status(Patch *patch, const Words *words, FreeCells *free_cells, const JudgedGrid *judged,
                       const LiveGrid *live) {
    g_autoptr(StringPool) pool = pool_new();
    const char *is_solved = solved_condition(judged, live, pool);
    Address cell;
    if (!is_solved || !free_cells_take_for_message(free_cells, &judged->located, &cell))
        return;
    g_autofree char *done = message_for_copy(words, TR(words, "Done! Congratulations"));
    /* TRANSLATORS: stands beside a grid: 60 characters at most. */
    g_autofree char *not_done = message_for_copy(words, TR(words, "Not solved yet"));
    const char *choice = pool_printf(pool, "IF(IFERROR(%s,FALSE),%s,%s)", is_solved, formula_quoted(pool, done),
                                     formula_quoted(pool, not_done));
    CellContent status = {
        .formula = own_formula(pool, choice),
        .text = judged->verdict.status == STATUS_SOLVED ? done : not_done,
    };
    patch_set(patch, judged->located.sheet, cell, status, HIGHLIGHT_PROGRESS);
    A1 name = address_name(cell);
    highlight_rules_add(patch_rules(patch, judged->located.sheet), name.text,
                        g_strdup_printf("%s=%s", name.text, formula_quoted(pool, done)), HIGHLIGHT_STATUS);
}

/* Without helper cells, the rules of cages and signs are slow. A sound answer, in which nobody types, does without. */
static bool needs_live_rules(const JudgedGrid *judged) {
    const LocatedGrid *located = &judged->located;
    bool is_sound_answer = located->role == ROLE_SOLUTION && located->of && judged->verdict.status == STATUS_SOLVED;
    return !located->has_live_rules && !(is_sound_answer && shape_has(located->cells.shape, RULES_OF_MARKS));
}

static void annotate_grid(Patch *patch, const Words *words, FreeCells *free_cells, const JudgedGrid *judged) {
    LiveGrid live = live_grid_of(&judged->located);
    GArray *rules = patch_rules(patch, judged->located.sheet);
    bool is_live = needs_live_rules(judged);
    if (is_live)
        live_rules_of(live.placement.shape)->add_rules(&live, rules);
    add_fault_rules(judged, &live, rules);
    if (is_live)
        add_status(patch, words, free_cells, judged, &live);
}

void annotate_verdicts(Patch *patch, const Words *words, const Table *table, const GPtrArray *grids,
                       const GPtrArray *judged) {
    FreeCells *free_cells = free_cells_new(patch, grids);
    patch_withdraw(patch);
    for (guint i = 0; i < judged->len; i++) {
        const JudgedGrid *grid = judged->pdata[i];
        if (grid->located.placement.layout != LAYOUT_STRING)
            annotate_grid(patch, words, free_cells, grid);
    }
    free_cells_finish(free_cells);
    report_sheet_write(patch, words, table, judged);
    results_refresh(patch, NULL);
}
