#include "read/locate/board_changes.h"

#include "base/joints.h"
#include "model/remarks.h"
#include "read/locate/borders.h"
#include "read/locate/ranges.h"

/* Cells of one sort that differ. */
typedef struct {
    int count;
    Address first;
} Changes;

typedef struct {
    const Table *table;
    const Sheet *sheet;
    Range range;
    Drawing drawing;
    int heavy; /* the weight of its walls, which depends on the program that saved it */
} ShownBoard;

static void note_change(Changes *changes, Address cell) {
    if (!changes->count++)
        changes->first = cell;
}

static A1 stored_cell_name(const LocatedGrid *board) {
    return address_name(address_plus(board->placement.corner, -1, -1));
}

static char *cell_name(const LocatedGrid *board, Address cell) {
    return sheet_range_name(board->sheet, range_at(cell, 1, 1));
}

bool board_cell_is_shown(const BoardCell *written, const Cell *cell) {
    if (written->part == PART_ENTRY)
        return true;
    g_autofree char *text = NULL;
    if (cell && cell->type == CELL_NUMBER)
        text = g_strdup_printf("%.15g", cell->number);
    else if (cell && (cell->type == CELL_TEXT || cell->type == CELL_OTHER))
        text = g_strstrip(g_strdup(cell->text));
    return g_str_equal(text ? text : "", written->text);
}

/* The commonest along its top. */
static int weight_of_walls(const ShownBoard *shown) {
    int counts[UINT8_MAX + 2] = {0};
    int commonest = 0;
    for (int column = shown->range.left; column <= shown->range.right; column++) {
        int weight =
            line_weight(style_at(shown->table, shown->sheet, (Address){shown->range.top, column})->borders[SIDE_TOP]);
        if (weight && ++counts[weight] > counts[commonest])
            commonest = weight;
    }
    return commonest;
}

/* Programs differ on dashes, so any light line stands for any other. */
static Stroke stroke_shown(const ShownBoard *shown, int line) {
    if (!line)
        return STROKE_NONE;
    return line_weight(line) >= shown->heavy ? STROKE_HEAVY : STROKE_THIN;
}

static Stroke stroke_written(const BoardCell *cell, Side side) {
    return cell->strokes[side] == STROKE_DASHED ? STROKE_THIN : (Stroke)cell->strokes[side];
}

/* A program may give a line to either of the cells that it runs between. */
static bool is_drawn_as_written(const ShownBoard *shown, Address address, const BoardCell *cell) {
    static const struct {
        Spot step;
        Side facing;
    } beyond[SIDES] = {[SIDE_TOP] = {{-1, 0}, SIDE_BOTTOM},
                       [SIDE_BOTTOM] = {{1, 0}, SIDE_TOP},
                       [SIDE_LEFT] = {{0, -1}, SIDE_RIGHT},
                       [SIDE_RIGHT] = {{0, 1}, SIDE_LEFT}};
    const Style *style = style_at(shown->table, shown->sheet, address);
    for (Side side = 0; side < SIDES; side++) {
        Stroke written = stroke_written(cell, side);
        Stroke stroke = stroke_shown(shown, style->borders[side]);
        Address next = address_plus(address, beyond[side].step.row, beyond[side].step.column);
        if (stroke != written && range_holds(shown->range, next)) {
            BoardCell other = board_cell(&shown->drawing, next.row - shown->range.top, next.column - shown->range.left);
            written = MAX(written, stroke_written(&other, beyond[side].facing));
        }
        if (stroke != written && address_is_on_sheet(next))
            stroke = MAX(stroke,
                         stroke_shown(shown, style_at(shown->table, shown->sheet, next)->borders[beyond[side].facing]));
        if (stroke != written)
            return false;
    }
    return !cell->square || !cell->square->is_tinted || style->fill;
}

static void report_change(const LocatedGrid *board, RemarkWeight weight, const char *change, GArray *remarks) {
    g_autoptr(StringPool) pool = pool_new();
    const char *outcome =
        pool_printf(pool,
                    /* TRANSLATORS: follows a sentence on what has changed in a board. %s is a cell. */
                    MSG("The puzzle was read as it was written, from the hidden text in %s. Undo the change."),
                    stored_cell_name(board).text);
    remarks_add(remarks, weight, NULL, "%s", join_texts(message_words(), pool, JOINT_SENTENCES, change, outcome));
}

static char *sentence_on_texts(const char *place, const char *written, int others) {
    if (*written && others)
        /* TRANSLATORS: a cell; a clue or a sign; a count. */
        return g_strdup_printf(MSG_PLURAL("%s should show \"%s\", and %d more of its board's cells differ.",
                                          "%s should show \"%s\", and %d more of its board's cells differ.", others),
                               place, written, others);
    if (others)
        /* TRANSLATORS: a cell, and a count. */
        return g_strdup_printf(MSG_PLURAL("%s should be empty, and %d more of its board's cells differ.",
                                          "%s should be empty, and %d more of its board's cells differ.", others),
                               place, others);
    if (*written)
        /* TRANSLATORS: a cell, and a clue or a sign. */
        return g_strdup_printf(MSG("%s should show \"%s\"."), place, written);
    /* TRANSLATORS: a cell. */
    return g_strdup_printf(MSG("%s should be empty."), place);
}

static void report_texts(const ShownBoard *shown, const LocatedGrid *board, Changes texts, GArray *remarks) {
    Address first = texts.first;
    g_autofree char *place = cell_name(board, first);
    const char *written =
        board_cell(&shown->drawing, first.row - shown->range.top, first.column - shown->range.left).text;
    g_autofree char *change = sentence_on_texts(place, written, texts.count - 1);
    report_change(board, REMARK_FAULT, change, remarks);
}

/* A pasted digit brings its lines along. Where they are the same in every puzzle, a few such mislead nobody. */
static void report_lines(const LocatedGrid *board, Changes lines, GArray *remarks) {
    Shape shape = board->givens.shape;
    bool is_fault = shape_has(shape, RULE_REGIONS | RULES_OF_CAGES) || lines.count >= shape.size;
    g_autofree char *place = cell_name(board, lines.first);
    g_autofree char *change = g_strdup_printf(
        /* TRANSLATORS: %s is a cell. The lines are its borders. */
        MSG("the lines or shading at %s have changed, as when a cell is pasted over or a row is put in."), place);
    report_change(board, is_fault ? REMARK_FAULT : REMARK_CHOICE, change, remarks);
}

static bool is_answer_without_clues(const LocatedGrid *board) {
    if (!board_has_labels(board->cells.shape) || !grid_is_full(&board->cells))
        return false;
    for (int square = 0; square < shape_squares(board->cells.shape); square++) {
        const Cell *label = sheet_cell(board->sheet, address_plus(placement_square(&board->placement, square), -1, 0));
        if (label && label->type != CELL_EMPTY)
            return false;
    }
    return true;
}

void board_report_marks(const Table *table, const LocatedGrid *board, GArray *remarks) {
    ShownBoard shown = {.table = table, .sheet = board->sheet, .range = placement_range(&board->placement)};
    drawing_init(&shown.drawing, &board->givens, &board->givens, &symbols_numbers);
    if (is_answer_without_clues(board))
        board_leave_out_clues(&shown.drawing);
    shown.heavy = weight_of_walls(&shown);
    Changes texts = {0};
    Changes lines = {0};
    for (int row = 0; row < range_rows(shown.range); row++) {
        for (int column = 0; column < range_columns(shown.range); column++) {
            Address address = address_plus(board->placement.corner, row, column);
            BoardCell cell = board_cell(&shown.drawing, row, column);
            if (!board_cell_is_shown(&cell, sheet_cell(board->sheet, address)))
                note_change(&texts, address);
            if (!is_drawn_as_written(&shown, address, &cell))
                note_change(&lines, address);
        }
    }
    if (texts.count)
        report_texts(&shown, board, texts, remarks);
    if (lines.count)
        report_lines(board, lines, remarks);
}

void board_report_givens(const LocatedGrid *board, GArray *remarks) {
    Changes givens = {0};
    for (int square = 0; square < shape_squares(board->givens.shape); square++)
        if (board->givens.squares[square] && board->givens.squares[square] != board->cells.squares[square])
            note_change(&givens, placement_square(&board->placement, square));
    if (!givens.count)
        return;
    g_autofree char *place = cell_name(board, givens.first);
    remarks_add(remarks, REMARK_CHOICE, "all-given",
                /* TRANSLATORS: each %s is a cell. */
                "%s no longer holds its given. The puzzle was read as it was written, from the hidden text in %s. To "
                "read the digits as they stand, use ‹all-given›.",
                place, stored_cell_name(board).text);
}
