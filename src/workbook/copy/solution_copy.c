#include "workbook/copy/solution_copy.h"

#include "base/joints.h"
#include "engine/kinds.h"
#include "model/drawing.h"
#include "model/palette.h"
#include "read/locate/cell_reading.h"
#include "workbook/copy/free_cells.h"
#include "workbook/copy/results.h"

enum {
    MOST_NAMED_CELLS = 5,
    SOLUTION_COLUMNS = 200, /* to the right of a line, among which an earlier run may have put its solution */
};

/* What a square held before its solution took its place. */
typedef enum { HELD_WRONG_ENTRY, HELD_FORMULA, HELD_PENCIL_MARKS, HELD_NOTHING } SquareContent;

typedef struct {
    int count;
    const char *names[MOST_NAMED_CELLS]; /* of the first few */
} LostSquares;

typedef struct {
    Patch *patch;
    FreeCells *free_cells;
    StringPool *pool;
    LostSquares lost[HELD_NOTHING];
} Filling;

static bool has_line_beside(const LocatedGrid *puzzle, const char *line) {
    Address corner = puzzle->placement.corner;
    const Cell *end = sheet_seek(puzzle->sheet, address_plus(corner, 0, SOLUTION_COLUMNS + 1));
    for (const Cell *cell = sheet_seek(puzzle->sheet, corner); cell != end; cell++)
        if (cell->type == CELL_TEXT && g_str_equal(cell->text, line))
            return true;
    return false;
}

/* A line in one cell has no blanks to fill, so its solution goes in a free cell to its right. */
static bool write_beside(const Filling *filling, const GridToFill *grid) {
    char line[MAX_LINE];
    grid_to_line(&grid->solution, line);
    if (has_line_beside(&grid->located, line))
        return true;
    Address cell;
    if (!free_cells_take_for_solution(filling->free_cells, &grid->located, &cell))
        return false;
    patch_set(filling->patch, grid->located.sheet, cell, (CellContent){.text = line}, HIGHLIGHT_FILLED_IN);
    return true;
}

static SquareContent content_of(const LocatedGrid *puzzle, int square) {
    const Cell *cell = sheet_cell(puzzle->sheet, placement_square(&puzzle->placement, square));
    if (cell && cell->is_formula)
        return HELD_FORMULA;
    if (puzzle->cells.squares[square] || set_has(&puzzle->unreadable, square))
        return HELD_WRONG_ENTRY;
    CellReading reading = cell_reading_of(cell, puzzle->cells.shape.size);
    /* A digit in a blank square is the clue of a cage of one. */
    bool is_clue = reading.value || set_has(&puzzle->clued, square);
    return is_clue || is_read_as_blank(reading) ? HELD_NOTHING : HELD_PENCIL_MARKS;
}

static void count_loss(StringPool *pool, LostSquares *lost, const Sheet *sheet, Address cell) {
    if (++lost->count > MOST_NAMED_CELLS)
        return;
    g_autofree char *name = sheet_range_name(sheet, range_at(cell, 1, 1));
    lost->names[lost->count - 1] = g_string_chunk_insert(pool, name);
}

/* "6+ 3", or "(12) 3", as the reader takes a clue and a digit in one cell. The caller frees it. */
static char *clue_and_digit(const Grid *solution, int cage, int square) {
    CageClue clue = grid_cage_clue(solution, cage);
    if (clue.operation == OPERATION_HIDDEN || shape_has(solution->shape, RULE_SUM_CAGES))
        return g_strdup_printf("(%d) %d", clue.target, solution->squares[square]);
    return g_strdup_printf("%d%s %d", clue.target, drawing_operation_sign(clue.operation), solution->squares[square]);
}

static void fill_squares(Filling *filling, const GridToFill *grid) {
    const LocatedGrid *puzzle = &grid->located;
    for (int square = 0; square < shape_squares(grid->solution.shape); square++) {
        int value = grid->solution.squares[square];
        if (puzzle->cells.squares[square] == value)
            continue;
        Address cell = placement_square(&puzzle->placement, square);
        int number = symbols_number(puzzle->symbols, value);
        CellContent content = {.number = number, .text = number ? NULL : puzzle->symbols->text[value]};
        int cage = grid_group(&grid->solution, square);
        bool is_clued = cage >= 0 && set_has(&puzzle->clued, square);
        g_autofree char *with_clue = is_clued ? clue_and_digit(&grid->solution, cage, square) : NULL;
        if (with_clue)
            content = (CellContent){.text = with_clue};
        patch_set(filling->patch, puzzle->sheet, cell, content, HIGHLIGHT_FILLED_IN);
        SquareContent held = content_of(puzzle, square);
        if (held != HELD_NOTHING)
            count_loss(filling->pool, &filling->lost[held], puzzle->sheet, cell);
    }
}

static void note_loss(const Filling *filling, SquareContent held) {
    static const char *const notes[] = {
        /* TRANSLATORS: a list of one or more cells. */
        [HELD_WRONG_ENTRY] = TR_LATER("the solution replaces what was wrong or unreadable in %s."),
        /* TRANSLATORS: a list of one or more cells. */
        [HELD_FORMULA] = TR_LATER("the solution replaces the formula in %s."),
        /* TRANSLATORS: a list of one or more cells. */
        [HELD_PENCIL_MARKS] = TR_LATER("the solution replaces the pencil marks in %s."),
    };
    const LostSquares *lost = &filling->lost[held];
    if (!lost->count)
        return;
    int more = lost->count - MOST_NAMED_CELLS;
    const char *cells =
        join_list(message_words(), filling->pool, JOINT_COMMA, lost->names, MIN(lost->count, MOST_NAMED_CELLS));
    if (more > 0)
        cells = pool_printf(filling->pool, MSG_PLURAL("%s and %d more", "%s and %d more", more), cells, more);
    patch_note(filling->patch, notes[held], cells);
}

/* A given is part of the solution, even if its formula looks at a whole range in which other cells have changed. */
static void refresh_results(Patch *patch, const GPtrArray *filled) {
    g_autoptr(GHashTable) squares = cell_set_new();
    for (guint i = 0; i < filled->len; i++) {
        const LocatedGrid *located = filled->pdata[i];
        for (int square = 0; square < shape_squares(located->cells.shape); square++) {
            Address cell = placement_square(&located->placement, square);
            cell_set_add(squares, located->sheet, range_at(cell, 1, 1));
        }
    }
    results_refresh(patch, squares);
    results_note_indirect(patch);
}

FillTotals solutions_fill(Patch *patch, const GPtrArray *grids, const GPtrArray *to_fill) {
    g_autoptr(StringPool) pool = pool_new();
    Filling filling = {.patch = patch, .free_cells = free_cells_new(patch, grids), .pool = pool};
    FillTotals totals = {.filled = to_fill->len};
    for (guint i = 0; i < to_fill->len; i++) {
        const GridToFill *grid = to_fill->pdata[i];
        if (grid->located.placement.layout != LAYOUT_STRING)
            fill_squares(&filling, grid);
        else if (!write_beside(&filling, grid))
            totals.filled--;
    }
    free_cells_finish(filling.free_cells);
    totals.wrong = filling.lost[HELD_WRONG_ENTRY].count;
    for (SquareContent held = 0; held < HELD_NOTHING; held++)
        note_loss(&filling, held);
    refresh_results(patch, to_fill);
    return totals;
}
