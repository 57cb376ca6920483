#include "report/cell_edits.h"

#include "engine/kinds.h"
#include "model/drawing.h"
#include "model/markers.h"
#include "read/locate/cell_reading.h"
#include "report/record.h"

static bool has_cell_for_each_square(const LocatedGrid *located) {
    return located->sheet && located->placement.layout != LAYOUT_STRING;
}

static const Cell *cell_of(const LocatedGrid *located, int square) {
    return sheet_cell(located->sheet, placement_square(&located->placement, square));
}

static bool is_formula(const Cell *cell) {
    return cell && cell->is_formula;
}

/* The twin of a play sheet's board; NULL for any other grid. */
static const Range *fresh_board_of(const LocatedGrid *located) {
    const Range *board = sheet_named_range(located->sheet, BOARD_NAME);
    const Range *fresh = sheet_named_range(located->sheet, FRESH_BOARD_NAME);
    bool is_board = board && fresh && range_holds(*board, placement_square(&located->placement, 0));
    return is_board && range_rows(*fresh) == range_rows(*board) && range_columns(*fresh) == range_columns(*board)
               ? fresh
               : NULL;
}

static Address fresh_square(const LocatedGrid *located, int square) {
    const Range *board = sheet_named_range(located->sheet, BOARD_NAME);
    Address cell = placement_square(&located->placement, square);
    return address_plus(range_corner(*fresh_board_of(located)), cell.row - board->top, cell.column - board->left);
}

static Address stored_puzzle_cell(const LocatedGrid *located) {
    return address_plus(located->placement.corner, -1, -1);
}

static bool stores_puzzle(const LocatedGrid *located) {
    Address at = stored_puzzle_cell(located);
    const Cell *cell = at.row >= 0 && at.column >= 0 ? sheet_cell(located->sheet, at) : NULL;
    return cell && cell->type == CELL_TEXT && g_str_has_prefix(cell->text, STORED_PUZZLE);
}

/* In a user's own drawing with a cell to a square, the digit in a cage of one may be all that there is of its clue. */
static bool is_own_clue(const LocatedGrid *located, int square) {
    const Grid *givens = &located->givens;
    const int *span = located->placement.span;
    int cage = shape_has(givens->shape, RULES_OF_CAGES) ? grid_group(givens, square) : NO_GROUP;
    if (cage == NO_GROUP || located->of || span[DOWN] * span[ACROSS] > 1 || set_has(&located->clued, square))
        return false;
    for (int other = 0; other < shape_squares(givens->shape); other++)
        if (other != square && grid_group(givens, other) == cage)
            return false;
    return located->cells.squares[square] == grid_cage_clue(givens, cage).target;
}

/* What a person would lose with a square's content. A play sheet's own formulas are there to be typed over. */
static const char *content_name(const LocatedGrid *located, int square) {
    const Cell *cell = cell_of(located, square);
    if (is_formula(cell))
        return fresh_board_of(located) ? "nothing" : "formula";
    int value = located->cells.squares[square];
    if (value)
        return value == located->givens.squares[square] || is_own_clue(located, square) ? "given" : "entry";
    if (set_has(&located->unreadable, square))
        return "entry";
    CellReading reading = cell_reading_of(cell, located->cells.shape.size);
    /* A digit in a blank square is the clue of a cage of one. */
    bool is_clue = reading.value || set_has(&located->clued, square);
    return is_clue || is_read_as_blank(reading) ? "nothing" : "notes";
}

/* A clue that shares its cell with the square stays, as the reader takes it: "6+", "6+ 3" or "(12) 3". */
static json_t *clued_content(const Grid *grid, int cage, int value) {
    CageClue clue = grid_cage_clue(grid, cage);
    if (clue.operation == OPERATION_HIDDEN)
        return value ? json_sprintf("(%d) %d", clue.target, value) : json_integer(clue.target);
    const char *sign = drawing_operation_sign(clue.operation);
    return value ? json_sprintf("%d%s %d", clue.target, sign, value) : json_sprintf("%d%s", clue.target, sign);
}

static json_t *content_for(const LocatedGrid *located, int square, int value) {
    int cage = grid_group(&located->givens, square);
    if (cage >= 0 && set_has(&located->clued, square))
        return clued_content(&located->givens, cage, value);
    int number = value ? symbols_number(located->symbols, value) : 0;
    return number ? json_integer(number) : json_string(located->symbols->text[value]);
}

/* Takes `content`. */
static void add_edit(json_t *edits, Address cell, const char *key, json_t *content, const char *replaces) {
    json_array_append_new(
        edits, json_pack("{s:s, s:o, s:s}", "cell", address_name(cell).text, key, content, "replaces", replaces));
}

static void add_square_edit(json_t *edits, const LocatedGrid *located, int square, int value) {
    add_edit(edits, placement_square(&located->placement, square), "content", content_for(located, square, value),
             content_name(located, square));
}

static json_t *edits_towards(const LocatedGrid *located, const Grid *wanted) {
    json_t *edits = json_array();
    for (int square = 0; square < shape_squares(wanted->shape); square++)
        if (located->cells.squares[square] != wanted->squares[square] && !is_own_clue(located, square))
            add_square_edit(edits, located, square, wanted->squares[square]);
    return edits;
}

static bool is_as_fresh(const LocatedGrid *located, int square) {
    const Cell *fresh = sheet_cell(located->sheet, fresh_square(located, square));
    if (is_formula(fresh))
        return is_formula(cell_of(located, square));
    return located->cells.squares[square] == located->givens.squares[square] &&
           g_strcmp0(content_name(located, square), located->givens.squares[square] ? "given" : "nothing") == 0;
}

/* Every square is copied, since cutting and pasting may have moved a formula from one to another. */
static json_t *edits_from_fresh_board(const LocatedGrid *located) {
    json_t *edits = json_array();
    bool is_fresh = true;
    for (int square = 0; square < shape_squares(located->cells.shape); square++) {
        is_fresh &= is_as_fresh(located, square);
        add_edit(edits, placement_square(&located->placement, square), "from",
                 json_string(address_name(fresh_square(located, square)).text), content_name(located, square));
    }
    if (is_fresh)
        json_array_clear(edits);
    return edits;
}

static json_t *restart_edits(const LocatedGrid *located) {
    if (fresh_board_of(located))
        return edits_from_fresh_board(located);
    json_t *edits = json_array();
    for (int square = 0; square < shape_squares(located->cells.shape); square++) {
        const char *content = content_name(located, square);
        int given = located->givens.squares[square];
        /* An entry grid need not repeat the givens, but a board that stores its puzzle shows them all. */
        bool lacks_given = given && !located->cells.squares[square] && !located->of;
        if (g_str_equal(content, "entry") || g_str_equal(content, "notes") || lacks_given)
            add_square_edit(edits, located, square, given);
    }
    return edits;
}

static const char *source_of_givens(const LocatedGrid *located) {
    if (located->of)
        return "puzzle";
    if (has_cell_for_each_square(located) && stores_puzzle(located))
        return "stored";
    return located->givens_style ? "style" : NULL;
}

void record_add_play_edits(json_t *record, const LocatedGrid *located, const Verdict *verdict) {
    bool has_cells = has_cell_for_each_square(located);
    bool can_be_solved = has_cells && verdict->solutions == SOLUTIONS_UNIQUE;
    record_set_text(record, "givens_from", source_of_givens(located));
    record_set_text(record, "givens_style", located->givens_style);
    json_object_set_new(record, "to_solve", can_be_solved ? edits_towards(located, &verdict->solution) : json_null());
    json_object_set_new(record, "to_restart", has_cells ? restart_edits(located) : json_null());
}

static void add_outside_clue_edits(json_t *edits, const LocatedGrid *located, const Grid *puzzle) {
    int size = puzzle->shape.size;
    for (int line = 0; line < 2 * size; line++) {
        int clue = grid_clue(puzzle, line);
        if (clue == grid_clue(&located->cells, line))
            continue;
        bool is_row = line < size;
        Address first = placement_square(&located->placement, is_row ? line * size : line - size);
        Address cell = is_row ? address_plus(first, 0, -1) : address_plus(first, -1, 0);
        add_edit(edits, cell, "content", clue == NO_CLUE ? json_string("") : json_integer(clue), "clue");
    }
}

/* New cages or signs would need a new drawing, and a play sheet has its puzzle elsewhere. */
static bool can_be_masked_in_place(const LocatedGrid *located, const Grid *puzzle) {
    if (!has_cell_for_each_square(located) || fresh_board_of(located))
        return false;
    if (shape_has(located->cells.shape, RULE_OUTSIDE_SUMS))
        return located->placement.layout == LAYOUT_GRID;
    Grid drawn = grid_emptied(&located->cells);
    Grid needed = grid_emptied(puzzle);
    return grid_equal(&drawn, &needed);
}

static json_t *mask_edits(const LocatedGrid *located, const Grid *puzzle) {
    json_t *edits = edits_towards(located, puzzle);
    if (shape_has(puzzle->shape, RULE_OUTSIDE_SUMS))
        add_outside_clue_edits(edits, located, puzzle);
    if (stores_puzzle(located)) {
        char line[MAX_LINE];
        grid_to_line(puzzle, line);
        add_edit(edits, stored_puzzle_cell(located), "content", json_sprintf(STORED_PUZZLE "%s", line), "clue");
    }
    return edits;
}

void record_add_mask_edits(json_t *record, const LocatedGrid *located, const Grid *puzzle) {
    SquareSet givens = {{0}};
    SquareSet blanks = {{0}};
    for (int square = 0; square < shape_squares(puzzle->shape); square++)
        set_add(puzzle->squares[square] ? &givens : &blanks, square);
    json_object_set_new(record, "to_mask",
                        can_be_masked_in_place(located, puzzle) ? mask_edits(located, puzzle) : json_null());
    record_set_squares(record, "given_squares", located, &givens);
    record_set_squares(record, "blank_squares", located, &blanks);
}
