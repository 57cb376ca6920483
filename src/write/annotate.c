#include "write/annotate.h"

#include "base/version.h"
#include "engine/kinds.h"
#include "write/findings.h"
#include "write/free_cell.h"
#include "write/palette.h"
#include "write/report_sheet.h"
#include "write/writers.h"

#define NOT_DONE "Not solved yet"

static LiveGrid live_grid_of(const Found *found) {
    LiveGrid live = {.placement = found->placement, .symbols = found->symbols, .givens = &found->givens};
    for (int square = 0; square < shape_squares(found->cells.shape); square++) {
        const char *text = sheet_text(found->sheet, placement_square(&found->placement, square));
        if (text && found->cells.squares[square])
            live_note_spelling(&live, text);
        live.implies_givens |= found->givens.squares[square] && !found->cells.squares[square];
    }
    return live;
}

/* These faults need the solution to see, so each rule knows the faulty value, and lets go once that is changed. */
static void add_fault_rules(const Judged *judged, const LiveGrid *live, Pieces *pieces, GArray *rules) {
    const Found *found = &judged->found;
    for (Fault fault = FAULT_HIDDEN_MISTAKE; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(found, &judged->verdict, fault);
        if (fault == FAULT_UNCALCULATED || (fault == FAULT_SUSPECT && live->implies_givens))
            continue;
        FOR_EACH_SQUARE (square, &squares) {
            A1 cell = address_name(placement_square(&found->placement, square));
            const char *value = live_value(live, pieces, cell.text);
            if (fault == FAULT_UNREADABLE)
                rules_add(rules, cell.text, g_strdup_printf("IFERROR(AND(LEN(%s)>0,%s=0),TRUE)", cell.text, value),
                          LOOK_UNREADABLE);
            else
                rules_add(rules, cell.text, g_strdup_printf("%s=%d", value, found->cells.squares[square]),
                          LOOK_MISTAKE);
        }
    }
}

/* For squares merged from so many cells that the rules do not fit in a formula. */
static const char *matches_solution(const Judged *judged, const LiveGrid *live, Pieces *pieces) {
    g_autoptr(GString) typed = g_string_new("\"\"");
    g_autoptr(GString) wanted = g_string_new("\"");
    for (int square = 0; square < shape_squares(live->placement.shape); square++) {
        if (live->givens->squares[square] && !judged->found.cells.squares[square])
            continue;
        g_string_append_printf(typed, "&%s&\",\"", address_name(placement_square(&live->placement, square)).text);
        g_string_append_printf(wanted, "%s,%s", live->symbols->text[judged->verdict.solution.squares[square]],
                               square % 64 == 63 ? "\"&\"" : "");
    }
    return piece(pieces, "SUBSTITUTE(%s,\" \",\"\")=%s\"", live_text(live, pieces, typed->str), wanted->str);
}

static void annotate_grid(Patch *patch, Room *room, const Judged *judged) {
    const Found *found = &judged->found;
    const Writer *writer = writer_of(found->cells.shape);
    g_autoptr(Pieces) pieces = pieces_new();
    LiveGrid live = live_grid_of(found);
    writer->add_rules(&live, patch_rules(patch, found->sheet));
    add_fault_rules(judged, &live, pieces, patch_rules(patch, found->sheet));
    const char *is_solved = writer->is_solved(&live, pieces);
    if (strlen(is_solved) > MAX_FORMULA_LENGTH)
        is_solved = judged->verdict.solutions == SOLUTIONS_UNIQUE ? matches_solution(judged, &live, pieces) : NULL;
    Address cell;
    if (!is_solved || !room_take(room, found, &cell))
        return;
    Content status = {
        .formula = piece(pieces, "IF(IFERROR(%s,FALSE),\"" DONE_MESSAGE "\",\"" NOT_DONE "\")&T(" OWN_FORMULA_MARK ")",
                         is_solved),
        .text = judged->verdict.status == STATUS_SOLVED ? DONE_MESSAGE : NOT_DONE};
    patch_set(patch, found->sheet, cell, status, LOOK_STATUS);
}

void annotate_verdicts(Patch *patch, const Table *table, const GPtrArray *grids, const GPtrArray *judged) {
    g_autoptr(Room) room = room_new(grids);
    patch_withdraw(patch);
    for (guint i = 0; i < judged->len; i++)
        if (((const Found *)judged->pdata[i])->placement.layout != LAYOUT_STRING)
            annotate_grid(patch, room, judged->pdata[i]);
    report_sheet_write(patch, table, judged);
}

/* A line in one cell has no blanks to fill, so its solution goes in the first free cell to its right. */
static void write_beside(Patch *patch, const Found *puzzle, const Grid *solution) {
    char line[MAX_LINE];
    kind_of(solution)->to_line(solution, line);
    for (Address at = puzzle->placement.corner; ++at.column < SHEET_COLUMNS;) {
        const Cell *cell = sheet_cell(puzzle->sheet, at);
        if (g_strcmp0(sheet_text(puzzle->sheet, at), line) == 0)
            return;
        if ((!cell || cell->type == CELL_EMPTY) && !sheet_is_merged(puzzle->sheet, at)) {
            patch_set(patch, puzzle->sheet, at, (Content){.text = line}, LOOK_FILLED_IN);
            return;
        }
    }
}

int annotate_solution(Patch *patch, const Found *puzzle, const Grid *solution) {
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
        patch_set(patch, puzzle->sheet, placement_square(&puzzle->placement, square), content, LOOK_FILLED_IN);
        replaced += puzzle->cells.squares[square] || set_has(&puzzle->unreadable, square);
    }
    return replaced;
}
