#include "read/locate/own_boards.h"

#include "engine/kinds.h"
#include "model/board_cells.h"
#include "model/markers.h"
#include "read/locate/board_changes.h"
#include "read/locate/cell_reading.h"
#include "read/locate/named_grids.h"
#include "read/text/named_line.h"
#include "read/user_place.h"

#include <string.h>

/* Under a book's board: its notes, and the hidden row of its live rules. */
enum { ROWS_UNDER_BOARD = 2 };

/* What a sheet had before its boards were taken. */
typedef struct {
    Sheet *sheet;
    GArray *cells, *names;
} WholeSheet;

struct OwnBoards {
    Locator *locator;
    UserRange range; /* the user's; `is_ranged` is whether there is one */
    bool is_ranged;
    GPtrArray *grids; /* of PairingGrid, until they are added */
    GArray *wholes;   /* of WholeSheet */
};

static bool is_play_sheet(const Sheet *sheet) {
    return sheet_named_range(sheet, BOARD_NAME) && sheet_named_range(sheet, GIVENS_NAME);
}

static bool touches(const UserRange *user, const Sheet *sheet, Range range) {
    return (!user->sheet || user->sheet == sheet) && range_overlaps(user->range, range);
}

static PairingGrid *read_board(const Sheet *sheet, const Placement *placement, const Grid *stored) {
    PairingGrid *grid = g_new0(PairingGrid, 1);
    LocatedGrid *located = &grid->located;
    *located = (LocatedGrid){.cells = grid_emptied(stored),
                             .givens = *stored,
                             .symbols = &symbols_numbers,
                             .sheet = sheet,
                             .placement = *placement};
    for (int square = 0; square < shape_squares(stored->shape); square++) {
        CellReading reading =
            cell_reading_of(sheet_cell(sheet, placement_square(placement, square)), stored->shape.size);
        located->cells.squares[square] = reading.value;
        if (reading.is_letter)
            located->symbols = &symbols_alphanumeric;
        if (is_read_as_unknown(reading))
            set_add(&located->unreadable, square);
        if (reading.type == READ_AS_UNCALCULATED)
            set_add(&located->uncalculated, square);
    }
    grid->scored.placement = *placement;
    grid->label = label_read(sheet, placement);
    grid->holds_puzzle = true;
    grid->is_stored = true;
    return grid;
}

/* As on any play sheet, the hidden givens are the puzzle, and the board is where it is played. */
static void add_play_board(OwnBoards *own, PairingGrid *board) {
    const LocatedGrid *located = &board->located;
    Placement of_givens = located->placement;
    of_givens.corner = range_corner(*sheet_named_range(located->sheet, GIVENS_NAME));
    PairingGrid *puzzle = read_board(located->sheet, &of_givens, &located->givens);
    board_report_givens(&puzzle->located, own->locator->remarks);
    puzzle->located.cells = located->givens;
    puzzle->label = NO_GRID_LABEL;
    puzzle->is_fixed = board->is_fixed = true;
    named_grid_join(board, puzzle);
    puzzle->located.board = located;
    g_ptr_array_add(own->grids, puzzle);
    g_ptr_array_add(own->grids, board);
}

static void add_board(OwnBoards *own, const Sheet *sheet, const Placement *placement, const Grid *stored) {
    const Locator *locator = own->locator;
    PairingGrid *grid = read_board(sheet, placement, stored);
    board_report_marks(locator->table, &grid->located, locator->remarks);
    Address helpers = address_plus(placement->corner, placement_length(placement, DOWN) + ROWS_UNDER_BOARD - 1, -1);
    grid->located.has_live_rules = is_play_sheet(sheet) || sheet_cell(sheet, helpers);
    if (is_play_sheet(sheet)) {
        add_play_board(own, grid);
        return;
    }
    if (locator->overrides->all_given)
        grid->located.givens = grid->located.cells;
    else
        board_report_givens(&grid->located, locator->remarks);
    g_ptr_array_add(own->grids, grid);
}

/* False, with a remark, if the cell's text is no puzzle whose board would fit on the sheet. */
static bool read_stored(const OwnBoards *own, const Sheet *sheet, const Cell *cell, Grid *stored,
                        Placement *placement) {
    const char *line = cell->text + strlen(STORED_PUZZLE);
    if (kind_of_line(line) && grid_from_line(line, strlen(line), stored, NULL) && board_stores_puzzle(stored->shape)) {
        *placement = board_placement(stored->shape, address_plus(cell_address(cell), 1, 1));
        if (range_is_on_sheet(placement_range(placement)))
            return true;
    }
    g_autofree char *place = sheet_range_name(sheet, range_at(cell_address(cell), 1, 1));
    g_autofree char *fault = kind_of_line(line) ? named_line_fault(line, strlen(line)) : NULL;
    if (fault)
        remarks_add(own->locator->remarks, REMARK_FAULT, NULL,
                    /* TRANSLATORS: a cell, and a clause such as "needs a sum for cage 3". */
                    "the board below %s was not read as it was written: the puzzle that is stored in that cell %s.",
                    place, fault);
    else
        remarks_add(own->locator->remarks, REMARK_FAULT, NULL,
                    /* TRANSLATORS: %s is a cell. */
                    "the board below %s was not read as it was written: the puzzle that is stored in that cell is none "
                    "that a board could have there.",
                    place);
    return false;
}

static void mark_taken(const Sheet *sheet, Range board, bool *is_taken) {
    Range range = {board.top - 1, board.left - 1, MIN(board.bottom + ROWS_UNDER_BOARD, SHEET_ROWS - 1), board.right};
    for (int row = range.top; row <= range.bottom; row++) {
        const Cell *cell = sheet_seek(sheet, (Address){row, range.left});
        for (; cell != sheet_end(sheet) && range_holds(range, cell_address(cell)) && cell->row == (guint)row; cell++)
            is_taken[cell - sheet_begin(sheet)] = true;
    }
}

/* `is_taken` is by cell; NULL takes all, with the names. */
static void take_cells(OwnBoards *own, Sheet *sheet, const bool *is_taken) {
    WholeSheet whole = {sheet, sheet->cells, sheet->names};
    g_array_append_val(own->wholes, whole);
    sheet->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    sheet->names = is_taken ? g_array_ref(whole.names) : g_array_new(FALSE, FALSE, sizeof(RangeName));
    for (guint i = 0; is_taken && i < whole.cells->len; i++)
        if (!is_taken[i])
            g_array_append_vals(sheet->cells, &g_array_index(whole.cells, Cell, i), 1);
}

static bool is_wanted(const OwnBoards *own, const Sheet *sheet, Range board) {
    if (!own->is_ranged)
        return locator_reads(own->locator, sheet);
    UserRange entry = {.option = "entry", .sheet = own->range.sheet};
    const char *entry_text = own->locator->overrides->entry;
    return touches(&own->range, sheet, board) ||
           (entry_text && user_range_parse(own->locator->table, entry_text, &entry, NULL) &&
            touches(&entry, sheet, board));
}

static void take_from_sheet(OwnBoards *own, Sheet *sheet) {
    g_autofree bool *is_taken = NULL;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        Grid stored;
        Placement placement;
        if (cell->type != CELL_TEXT || !g_str_has_prefix(cell->text, STORED_PUZZLE) ||
            !read_stored(own, sheet, cell, &stored, &placement))
            continue;
        if (!is_taken)
            is_taken = g_new0(bool, sheet->cells->len);
        mark_taken(sheet, placement_range(&placement), is_taken);
        if (is_wanted(own, sheet, placement_range(&placement)))
            add_board(own, sheet, &placement, &stored);
    }
    bool is_all_own = sheet_named_range(sheet, MARKER_EXAMPLES) || (is_taken && is_play_sheet(sheet));
    if (is_all_own || is_taken)
        take_cells(own, sheet, is_all_own ? NULL : is_taken);
}

OwnBoards *own_boards_take(Locator *locator) {
    OwnBoards *own = g_new(OwnBoards, 1);
    *own = (OwnBoards){.locator = locator,
                       .range = {.option = "range", .sheet = locator->only_sheet},
                       .is_ranged = locator->overrides->range != NULL,
                       .grids = g_ptr_array_new_with_free_func(g_free),
                       .wholes = g_array_new(FALSE, FALSE, sizeof(WholeSheet))};
    /* The search reports a range that makes no sense. */
    if (own->is_ranged && !user_range_parse(locator->table, locator->overrides->range, &own->range, NULL))
        return own;
    for (guint i = 0; i < locator->table->sheets->len; i++) {
        Sheet *sheet = locator->table->sheets->pdata[i];
        if (own->is_ranged || locator_reads(locator, sheet))
            take_from_sheet(own, sheet);
    }
    return own;
}

void own_boards_free(OwnBoards *own) {
    for (guint i = 0; i < own->wholes->len; i++) {
        WholeSheet whole = g_array_index(own->wholes, WholeSheet, i);
        g_array_unref(whole.sheet->cells);
        g_array_unref(whole.sheet->names);
        whole.sheet->cells = whole.cells;
        whole.sheet->names = whole.names;
    }
    g_array_unref(own->wholes);
    g_ptr_array_unref(own->grids);
    g_free(own);
}

bool own_boards_are_named(const OwnBoards *own) {
    return own->is_ranged && own->grids->len;
}

/* A play sheet's givens stand just before its board. */
static int in_reading_order(const void *a, const void *b, void *sheet_numbers) {
    const LocatedGrid *first = *(LocatedGrid *const *)a;
    const LocatedGrid *second = *(LocatedGrid *const *)b;
    if (first->sheet != second->sheet)
        return GPOINTER_TO_INT(g_hash_table_lookup(sheet_numbers, first->sheet)) -
               GPOINTER_TO_INT(g_hash_table_lookup(sheet_numbers, second->sheet));
    return address_compare((first->board ? first->board : first)->placement.corner,
                           (second->board ? second->board : second)->placement.corner);
}

static bool join_named_entry(const OwnBoards *own, GError **error) {
    PairingGrid **grids = (PairingGrid **)own->grids->pdata;
    if (own->grids->len != 2 || !grid_rules_equal(&grids[0]->located.givens, &grids[1]->located.givens))
        return fail_option(error, FAIL_CONTENT, "entry", "‹range› and ‹entry› must name two boards of one puzzle.");
    if (grids[0]->located.board)
        return true;
    int puzzle = !touches(&own->range, grids[0]->located.sheet, placement_range(&grids[0]->located.placement));
    grids[!puzzle]->label = NO_GRID_LABEL;
    pairing_join(grids[!puzzle], grids[puzzle]);
    return true;
}

/* Without a sheet's name a range means the one sheet that has a board there. */
static bool check_one_sheet(const OwnBoards *own, GError **error) {
    const LocatedGrid *first = own->grids->pdata[0];
    const LocatedGrid *last = own->grids->pdata[own->grids->len - 1];
    return first->sheet == last->sheet ||
           fail_option(error, FAIL_CONTENT, "sheet",
                       /* TRANSLATORS: two sheets, and a range of cells. */
                       "both \"%s\" and \"%s\" have a board in %s. Say which with ‹sheet›.", first->sheet->name,
                       last->sheet->name, range_name(own->range.range).text);
}

bool own_boards_add(OwnBoards *own, GError **error) {
    const Locator *locator = own->locator;
    if (!own->grids->len)
        return true;
    if (own->is_ranged && !(locator->overrides->entry ? join_named_entry(own, error) : check_one_sheet(own, error)))
        return false;
    g_ptr_array_extend(locator->grids, own->grids, NULL, NULL);
    g_ptr_array_set_free_func(own->grids, NULL);
    g_autoptr(GHashTable) sheet_numbers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < locator->table->sheets->len; i++)
        g_hash_table_insert(sheet_numbers, locator->table->sheets->pdata[i], GUINT_TO_POINTER(i));
    g_ptr_array_sort_with_data(locator->grids, in_reading_order, sheet_numbers);
    return true;
}
