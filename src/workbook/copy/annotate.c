#include "workbook/copy/annotate.h"

#include "base/version.h"
#include "engine/kinds.h"
#include "model/palette.h"
#include "report/findings.h"
#include "workbook/copy/free_cells.h"
#include "workbook/copy/report_sheet.h"
#include "workbook/live/live_rules.h"

#define NOT_DONE "Not solved yet"

static LiveGrid live_grid_of(const LocatedGrid *located) {
    LiveGrid live = {.placement = located->placement, .symbols = located->symbols, .givens = &located->givens};
    for (int square = 0; square < shape_squares(located->cells.shape); square++) {
        const char *text = sheet_text(located->sheet, placement_square(&located->placement, square));
        if (text && located->cells.squares[square])
            live_note_spelling(&live, text);
        live.implies_givens |= located->givens.squares[square] && !located->cells.squares[square];
    }
    return live;
}

/* These faults need the solution to see, so each rule knows the faulty value, and lets go once that is changed. */
static void add_fault_rules(const Judged *judged, const LiveGrid *live, StringPool *pool, GArray *rules) {
    const LocatedGrid *located = &judged->located;
    for (Fault fault = FAULT_HIDDEN_MISTAKE; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(located, &judged->verdict, fault);
        if (fault == FAULT_UNCALCULATED || (fault == FAULT_SUSPECT && live->implies_givens))
            continue;
        FOR_EACH_SQUARE (square, &squares) {
            A1 cell = address_name(placement_square(&located->placement, square));
            const char *value = live_value(live, pool, cell.text);
            if (fault == FAULT_UNREADABLE)
                highlight_rules_add(rules, cell.text,
                                    g_strdup_printf("IFERROR(AND(LEN(%s)>0,%s=0),TRUE)", cell.text, value),
                                    HIGHLIGHT_UNREADABLE);
            else
                highlight_rules_add(rules, cell.text, g_strdup_printf("%s=%d", value, located->cells.squares[square]),
                                    HIGHLIGHT_MISTAKE);
        }
    }
}

/* For squares merged from so many cells that the rules do not fit in a formula. */
static const char *matches_solution(const Judged *judged, const LiveGrid *live, StringPool *pool) {
    g_autoptr(GString) typed = g_string_new("\"\"");
    g_autoptr(GString) wanted = g_string_new("\"");
    for (int square = 0; square < shape_squares(live->placement.shape); square++) {
        if (live->givens->squares[square] && !judged->located.cells.squares[square])
            continue;
        g_string_append_printf(typed, "&%s&\",\"", address_name(placement_square(&live->placement, square)).text);
        g_string_append_printf(wanted, "%s,%s", live->symbols->text[judged->verdict.solution.squares[square]],
                               square % 64 == 63 ? "\"&\"" : "");
    }
    return pool_printf(pool, "SUBSTITUTE(%s,\" \",\"\")=%s\"", live_text(live, pool, typed->str), wanted->str);
}

static void annotate_grid(Patch *patch, FreeCells *free_cells, const Judged *judged) {
    const LocatedGrid *located = &judged->located;
    const LiveRules *live_rules = live_rules_of(located->cells.shape);
    g_autoptr(StringPool) pool = pool_new();
    LiveGrid live = live_grid_of(located);
    live_rules->add_rules(&live, patch_rules(patch, located->sheet));
    add_fault_rules(judged, &live, pool, patch_rules(patch, located->sheet));
    const char *is_solved = live_rules->is_solved(&live, pool);
    if (strlen(is_solved) > MAX_FORMULA_LENGTH)
        is_solved = judged->verdict.solutions == SOLUTIONS_UNIQUE ? matches_solution(judged, &live, pool) : NULL;
    Address cell;
    if (!is_solved || !free_cells_take(free_cells, located, &cell))
        return;
    Content status = {
        .formula = pool_printf(
            pool, "IF(IFERROR(%s,FALSE),\"" DONE_MESSAGE "\",\"" NOT_DONE "\")&T(" OWN_FORMULA_MARK ")", is_solved),
        .text = judged->verdict.status == STATUS_SOLVED ? DONE_MESSAGE : NOT_DONE};
    patch_set(patch, located->sheet, cell, status, HIGHLIGHT_STATUS);
}

void annotate_verdicts(Patch *patch, const Words *words, const Table *table, const GPtrArray *grids,
                       const GPtrArray *judged) {
    g_autoptr(FreeCells) free_cells = free_cells_new(grids);
    patch_withdraw(patch);
    for (guint i = 0; i < judged->len; i++)
        if (((const LocatedGrid *)judged->pdata[i])->placement.layout != LAYOUT_STRING)
            annotate_grid(patch, free_cells, judged->pdata[i]);
    report_sheet_write(patch, words, table, judged);
}

/* A line in one cell has no blanks to fill, so its solution goes in the first free cell to its right. */
static void write_beside(Patch *patch, const LocatedGrid *puzzle, const Grid *solution) {
    char line[MAX_LINE];
    kind_of(solution)->to_line(solution, line);
    for (Address at = puzzle->placement.corner; ++at.column < SHEET_COLUMNS;) {
        const Cell *cell = sheet_cell(puzzle->sheet, at);
        if (g_strcmp0(sheet_text(puzzle->sheet, at), line) == 0)
            return;
        if ((!cell || cell->type == CELL_EMPTY) && !sheet_is_merged(puzzle->sheet, at)) {
            patch_set(patch, puzzle->sheet, at, (Content){.text = line}, HIGHLIGHT_FILLED_IN);
            return;
        }
    }
}

int annotate_solution(Patch *patch, const LocatedGrid *puzzle, const Grid *solution) {
    if (puzzle->placement.layout == LAYOUT_STRING) {
        write_beside(patch, puzzle, solution);
        return 0;
    }
    int replaced = 0;
    for (int square = 0; square < shape_squares(solution->shape); square++) {
        int value = solution->squares[square];
        if (puzzle->cells.squares[square] == value)
            continue;
        int number = symbols_number(puzzle->symbols, value);
        Content content = {.number = number, .text = number ? NULL : puzzle->symbols->text[value]};
        patch_set(patch, puzzle->sheet, placement_square(&puzzle->placement, square), content, HIGHLIGHT_FILLED_IN);
        replaced += puzzle->cells.squares[square] || set_has(&puzzle->unreadable, square);
    }
    return replaced;
}
