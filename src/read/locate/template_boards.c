#include "read/locate/template_boards.h"

#include "model/markers.h"
#include "read/locate/cell_reading.h"
#include "read/message_parts.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

/* How much a board is meant, least first. */
typedef enum { BOARD_UNTOUCHED, BOARD_OF_OTHER_GAME, BOARD_PLAYED } BoardUse;

typedef struct {
    LocatedGrid *located;
    BoardUse use;
} TemplateBoard;

/* A pasted board has constants where the fresh one has formulas, so only what the cells show is compared. */
static bool is_typed_over(const Cell *cell, const Cell *fresh) {
    if (is_read_as_blank(cell_reading_of(cell, MAX_SIZE)) || cell->type == CELL_UNCALCULATED)
        return false;
    return !fresh || !cells_are_alike(cell, fresh);
}

static bool is_untouched(const Sheet *sheet) {
    const Range *board = sheet_named_range(sheet, BOARD_NAME);
    const Range *fresh = sheet_named_range(sheet, FRESH_BOARD_NAME);
    if (!board || !fresh)
        return false;
    const Cell *cell = sheet_seek(sheet, range_corner(*board));
    for (; cell != sheet_end(sheet) && (int)cell->row <= board->bottom; cell++) {
        Address at = cell_address(cell);
        if (!range_holds(*board, at))
            continue;
        Address twin = address_plus(at, fresh->top - board->top, fresh->left - board->left);
        if (is_typed_over(cell, address_is_on_sheet(twin) ? sheet_cell(sheet, twin) : NULL))
            return false;
    }
    return true;
}

GHashTable *template_untouched_sheets(const Table *table) {
    GHashTable *sheets = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < table->sheets->len; i++)
        if (is_untouched(table->sheets->pdata[i]))
            g_hash_table_add(sheets, table->sheets->pdata[i]);
    return sheets;
}

/*
 * A given refuses to be typed over, so one that is covered was dealt later than the entry; and the entries of another
 * game are right only by chance. A puzzle that has hardly any givens can show it by many such entries alone.
 */
static bool holds_other_game(const LocatedGrid *board) {
    Grid solution;
    if (quick_count(&board->givens, &solution) != 1)
        return false;
    int covered = 0;
    int entries = 0;
    int wrong = 0;
    for (int square = 0; square < shape_squares(solution.shape); square++) {
        int value = board->cells.squares[square];
        if (!value || value == board->givens.squares[square])
            continue;
        entries++;
        covered += board->givens.squares[square] != 0;
        wrong += value != solution.squares[square];
    }
    bool has_givens = grid_filled(&board->givens) >= solution.shape.size;
    return ((covered && entries > 1) || (!has_givens && entries > solution.shape.size)) && is_majority(wrong, entries);
}

static GArray *find_boards(const GPtrArray *grids, GHashTable *untouched) {
    GArray *boards = g_array_new(FALSE, FALSE, sizeof(TemplateBoard));
    for (guint i = 0; i < grids->len; i++) {
        LocatedGrid *located = grids->pdata[i];
        if (!located->of || located->of->board != located)
            continue;
        TemplateBoard board = {located, BOARD_UNTOUCHED};
        if (!g_hash_table_contains(untouched, located->sheet))
            board.use = holds_other_game(located) ? BOARD_OF_OTHER_GAME : BOARD_PLAYED;
        g_array_append_val(boards, board);
    }
    return boards;
}

static void leave_out(GPtrArray *grids, const Sheet *sheet) {
    for (guint i = grids->len; i > 0; i--)
        if (((const LocatedGrid *)grids->pdata[i - 1])->sheet == sheet)
            g_ptr_array_remove_index(grids, i - 1);
}

static void report_other_game(const Locator *locator, const LocatedGrid *board) {
    g_autofree char *place = located_place_name(message_words(), board);
    remarks_add(locator->remarks, REMARK_CHOICE, NULL,
                /* TRANSLATORS: %s is a range of cells. Game and Level are the labels of two controls on a template. */
                "the board at %s seems to hold another game than the one that is dealt, as when Game or Level is "
                "changed during a game. Change that back, or paste the fresh board over it.",
                place);
}

static const char *sentence_on_left_out(BoardUse use, int count) {
    if (use == BOARD_OF_OTHER_GAME)
        /* TRANSLATORS: a list of sheets. Game and Level are the labels of two controls on a template. */
        return MSG_PLURAL("the board on %s was left out, since it seems to hold an earlier game, as when Game or Level "
                          "is changed during a game. ‹sheet› reads any one board.",
                          "the boards on %s were left out, since they seem to hold earlier games, as when Game or "
                          "Level is changed during a game. ‹sheet› reads any one board.",
                          count);
    /* TRANSLATORS: a list of sheets. */
    return MSG_PLURAL("the board on %s was left out, since nothing is typed on it. ‹sheet› reads any one board.",
                      "the boards on %s were left out, since nothing is typed on them. ‹sheet› reads any one board.",
                      count);
}

/* Takes the boards with this use out, but for `kept`, which may be NULL. */
static void leave_out_all(Locator *locator, const GArray *boards, BoardUse use, const TemplateBoard *kept) {
    g_autoptr(StringPool) pool = pool_new();
    const char *names = NULL;
    int count = 0;
    for (guint i = 0; i < boards->len; i++) {
        const TemplateBoard *board = &g_array_index(boards, TemplateBoard, i);
        if (board->use != use || board == kept)
            continue;
        names = join_texts(message_words(), pool, JOINT_COMMA, names, quoted(pool, board->located->sheet->name));
        count++;
        leave_out(locator->grids, board->located->sheet);
    }
    if (count)
        remarks_add(locator->remarks, REMARK_CHOICE, "sheet", sentence_on_left_out(use, count), names);
}

void template_choose_boards(Locator *locator, GHashTable *untouched) {
    g_autoptr(GArray) boards = find_boards(locator->grids, untouched);
    const TemplateBoard *best = NULL; /* the first of those that are most meant */
    LocatedGrid *latest = NULL;
    for (guint i = 0; i < boards->len; i++) {
        const TemplateBoard *board = &g_array_index(boards, TemplateBoard, i);
        if (!best || board->use > best->use)
            best = board;
        if (board->use == BOARD_PLAYED && board->located->role == ROLE_ENTRY)
            latest = board->located;
    }
    if (latest)
        latest->is_latest_game = true;
    if (best && best->use == BOARD_OF_OTHER_GAME)
        report_other_game(locator, best->located);
    /* The user may have named a grid on any board. */
    if (locator->overrides->entry)
        return;
    leave_out_all(locator, boards, BOARD_OF_OTHER_GAME, best);
    leave_out_all(locator, boards, BOARD_UNTOUCHED, best);
}
