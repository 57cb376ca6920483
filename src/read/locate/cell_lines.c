#include "read/locate/cell_lines.h"

#include "base/words.h"
#include "engine/kinds.h"
#include "model/shapes.h"
#include "read/bare_grid.h"
#include "read/locate/digit_evidence.h"
#include "read/locate/pasted_text.h"
#include "read/plain_typing.h"
#include "read/quick_count.h"
#include "read/text/line.h"
#include "read/text/named_line.h"
#include "read/text/unknown_kind.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    TOO_LONG_FOR_LINE = 4 * MAX_LINE, /* in bytes, with any spaces */
    MOST_MISCOUNTED_IN_LINE = 5,      /* squares, in what is about as long as a 9x9 line */
    MOST_WORDS_BESIDE_PUZZLE = 8,
    SMALLEST_TELLING_ROW = 1000, /* as a number: a column with none so large holds no rows of squares */
};

/* A spreadsheet takes a typed line for a number, and keeps 15 digits of it. A 9x9 line loses its leading zeros too. */
#define SMALLEST_CUT_NUMBER 1e15
#define SMALLEST_USUAL_LINE_AS_NUMBER 1e70
#define LARGEST_USUAL_LINE_AS_NUMBER 1e81

static char *without_spaces(const char *typed) {
    g_autofree char *text = plain_typing(typed);
    GString *packed = g_string_new("");
    for (const char *at = text; *at; at++)
        if (!g_ascii_isspace(*at))
            g_string_append_c(packed, *at);
    return g_string_free(packed, FALSE);
}

/* Identifiers and flags can have a short line's length and characters by accident; a 9x9 line is meant. */
static bool is_meant(const Grid *grid) {
    if (!shape_is_plain(grid->shape) || !shape_has_boxes(grid->shape))
        return true;
    DigitEvidence digits = digit_evidence_of(grid);
    int size = grid->shape.size;
    if (digits.count >= fewest_telling_digits(size) && digits_are_plausible(&digits, size, size >= USUAL_SIZE))
        return true;
    /* A real puzzle's digits may happen to look like a keypad. */
    return !digits.clashes && quick_count(grid, NULL) == 1;
}

static LineType read_cell(const Cell *cell, const Overrides *overrides, SpeltGrid *spelt) {
    if (cell->type == CELL_NUMBER)
        return cell->number >= SMALLEST_CUT_NUMBER ? LINE_ALMOST : LINE_OTHER;
    size_t length = cell->type == CELL_TEXT ? strnlen(cell->text, TOO_LONG_FOR_LINE) : 0;
    if (length < SHORTEST_PUZZLE_LINE || length >= TOO_LONG_FOR_LINE)
        return LINE_OTHER;
    g_autofree char *text = without_spaces(cell->text);
    LineType type = has_unknown_kind(text) ? LINE_ALMOST : line_read_spelt(text, strlen(text), overrides, spelt);
    if (type != LINE_PUZZLE || (kind_takes_bare_grids(overrides->kind) && grid_is_full(&spelt->grid)))
        return type;
    return is_meant(&spelt->grid) ? LINE_PUZZLE : LINE_ALMOST;
}

static char *fault_of_number(const char *place, double number, bool is_in_list) {
    bool is_usual_length = number > SMALLEST_USUAL_LINE_AS_NUMBER && number < LARGEST_USUAL_LINE_AS_NUMBER;
    if (!is_in_list && !is_usual_length)
        return NULL;
    /* TRANSLATORS: %s is a cell. The ' is typed before the digits. */
    return g_strdup_printf(MSG("%s is a number, which keeps only 15 digits of a puzzle; type it as text, with ' first, "
                               "so it was not read."),
                           place);
}

/* NULL unless the cell stands in a column of puzzles, or is about as long as a 9x9 one. The caller frees it. */
static char *fault_to_report(const char *place, const Cell *cell, Shape boxes, bool is_in_list) {
    if (cell->type == CELL_NUMBER)
        return fault_of_number(place, cell->number, is_in_list);
    g_autofree char *text = without_spaces(cell->text);
    if (has_unknown_kind(text))
        return unknown_kind_fault(place, text);
    size_t length = strlen(text);
    Grid grid;
    if (line_read(text, length, boxes, &grid) == LINE_PUZZLE) {
        /* TRANSLATORS: %s is a cell. */
        const char *format =
            MSG("%s has a puzzle's length but too few digits, or too many repeats, so it was not read.");
        return is_in_list ? g_strdup_printf(format, place) : NULL;
    }
    bool is_usual_length = ABS((int)length - USUAL_SQUARES) <= MOST_MISCOUNTED_IN_LINE;
    if (is_in_list || named_line_in(text) || (is_usual_length && !cell->is_formula))
        return line_fault(place, text, length);
    return NULL;
}

static void report_almost(const Locator *locator, const Sheet *sheet, const Cell *cell, bool is_in_list) {
    g_autofree char *place = sheet_range_name(sheet, range_at(cell_address(cell), 1, 1));
    g_autofree char *fault = fault_to_report(place, cell, locator->overrides->boxes, is_in_list);
    if (fault)
        remarks_add(locator->remarks, REMARK_FAULT, NULL, "%s", fault);
}

/* What becomes of a cell that is not simply a puzzle's line. */
typedef enum {
    LEFT_OTHER,
    LEFT_ALMOST,
    LEFT_TO_EXPLAIN, /* a puzzle with a position in it, or a spelling that has to be said */
} Leftover;

typedef struct {
    const Cell *cell;
    Leftover type;
} LeftCell;

typedef struct {
    bool has_puzzle;
    bool has_pasted_text;
    bool could_have_rows;
    GPtrArray *pasted; /* of Cell; or NULL */
} Column;

static bool is_long_text(const Cell *cell) {
    return cell->type == CELL_TEXT && strnlen(cell->text, USUAL_SQUARES) == USUAL_SQUARES;
}

/* A note that quotes a puzzle is no list. JSON has words too, but also brackets. */
static bool is_prose(const Cell *cell) {
    int words = 0;
    if (cell->type != CELL_TEXT || strpbrk(cell->text, "[{"))
        return false;
    for (const char *at = cell->text; *at; at++)
        words += at[0] == ' ' && g_ascii_islower(at[1]) && g_ascii_islower(at[2]);
    return words > MOST_WORDS_BESIDE_PUZZLE;
}

static bool could_be_row(const Cell *cell) {
    if (cell->type == CELL_NUMBER)
        return cell->number >= SMALLEST_TELLING_ROW;
    return cell->type == CELL_TEXT && strnlen(cell->text, SMALLEST_SUDOKU) == SMALLEST_SUDOKU;
}

/* Reads a cell that holds the finished squares of the last puzzle, which is a named line in its row. */
static bool read_solution_of_last(const Locator *locator, const Cell *cell, Grid *solution) {
    const GPtrArray *grids = locator->grids;
    const LocatedGrid *last = grids->len ? grids->pdata[grids->len - 1] : NULL;
    if (!last || shape_is_plain(last->cells.shape) || last->cells.shape.blocks || cell->type != CELL_TEXT ||
        last->placement.layout != LAYOUT_STRING || last->placement.corner.row != (int)cell->row)
        return false;
    *solution = last->cells;
    g_autofree char *text = plain_typing(cell->text);
    return bare_squares_read(text, strlen(text), solution) && grid_is_full(solution);
}

/* Adds the plain lines. Returns the cells that are, or are almost, some other line. The caller frees it. */
static GArray *add_plain_lines(Locator *locator, const Sheet *sheet, bool with_formulas, Column *columns) {
    GArray *left = g_array_new(FALSE, FALSE, sizeof(LeftCell));
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->is_formula && !with_formulas)
            continue;
        SpeltGrid spelt;
        if (read_solution_of_last(locator, cell, &spelt.grid)) {
            locator_add_line(locator, sheet, cell_address(cell), &spelt.grid);
            continue;
        }
        LineType type = read_cell(cell, locator->overrides, &spelt);
        LeftCell left_cell = {cell, type == LINE_ALMOST ? LEFT_ALMOST : LEFT_OTHER};
        columns[cell->column].has_puzzle |= type == LINE_PUZZLE;
        columns[cell->column].could_have_rows |= could_be_row(cell);
        if (type == LINE_PUZZLE && spelt.spelling == SPELT_PLAINLY && !set_count(&spelt.entered)) {
            locator_add_line(locator, sheet, cell_address(cell), &spelt.grid);
            continue;
        }
        if (type == LINE_PUZZLE)
            left_cell.type = LEFT_TO_EXPLAIN;
        if (type != LINE_OTHER || is_long_text(cell))
            g_array_append_val(left, left_cell);
    }
    return left;
}

static void paste(Column *columns, const Cell *cell) {
    Column *column = &columns[cell->column];
    if (!column->pasted)
        column->pasted = g_ptr_array_new();
    g_ptr_array_add(column->pasted, (void *)cell);
}

static bool is_typed(const Cell *cell) {
    return !cell->is_formula && (cell->type == CELL_TEXT || cell->type == CELL_NUMBER) && !is_prose(cell);
}

/* On a sheet with nothing else, any column may hold rows of text. */
static void paste_whole_columns(const Sheet *sheet, Column *columns) {
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        if (columns[cell->column].could_have_rows && is_typed(cell))
            paste(columns, cell);
}

/* In a list, a puzzle may share its cell with a rating or a link. */
static bool is_rest_of_list(const LeftCell *left, const Column *columns) {
    const Cell *cell = left->cell;
    return left->type == LEFT_TO_EXPLAIN || (columns[cell->column].has_puzzle && is_long_text(cell) && is_typed(cell));
}

static bool any_has_puzzle(const Column *columns, int count) {
    for (int i = 0; i < count; i++)
        if (columns[i].has_puzzle)
            return true;
    return false;
}

static int columns_used(const Sheet *sheet) {
    int count = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        count = MAX(count, (int)cell->column + 1);
    return count;
}

void add_cell_lines(Locator *locator, const Sheet *sheet, bool has_no_grids) {
    int count = columns_used(sheet);
    g_autofree Column *columns = g_new0(Column, (gsize)count + 1);
    g_autoptr(GArray) left = add_plain_lines(locator, sheet, has_no_grids, columns);
    const LeftCell *left_cells = (const LeftCell *)(void *)left->data;
    bool is_bare =
        has_no_grids && !kind_has_rule(locator->overrides->kind, RULE_OUTSIDE_SUMS) && !any_has_puzzle(columns, count);
    if (is_bare)
        paste_whole_columns(sheet, columns);
    for (guint i = 0; i < left->len && !is_bare; i++)
        if (is_rest_of_list(&left_cells[i], columns))
            paste(columns, left_cells[i].cell);
    for (Column *column = columns; column < columns + count; column++) {
        g_autoptr(GPtrArray) pasted = g_steal_pointer(&column->pasted);
        column->has_pasted_text = pasted && add_pasted_text(locator, sheet, pasted);
    }
    for (guint i = 0; i < left->len; i++) {
        const Column *column = &columns[left_cells[i].cell->column];
        bool was_read_as_text = column->has_pasted_text && (is_bare || is_rest_of_list(&left_cells[i], columns));
        if (left_cells[i].type == LEFT_ALMOST && !was_read_as_text)
            report_almost(locator, sheet, left_cells[i].cell, column->has_puzzle);
    }
}
