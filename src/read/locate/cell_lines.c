#include "read/locate/cell_lines.h"

#include "engine/kinds.h"
#include "read/locate/digit_evidence.h"
#include "read/text/doppelblock_line.h"
#include "read/text/line.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    TOO_LONG_FOR_LINE = 4 * MAX_LINE, /* in bytes, with any spaces */
    MOST_MISCOUNTED_IN_LINE = 5,      /* squares, in what is about as long as a 9x9 line */
};

/* A spreadsheet takes a typed line for a number, and keeps 15 digits of it. A 9x9 line loses its leading zeros too. */
#define SMALLEST_CUT_NUMBER 1e15
#define SMALLEST_USUAL_LINE_AS_NUMBER 1e70
#define LARGEST_USUAL_LINE_AS_NUMBER 1e81

static char *without_spaces(const char *text) {
    GString *packed = g_string_new("");
    for (; *text; text = g_utf8_next_char(text))
        if (!g_unichar_isspace(g_utf8_get_char(text)))
            g_string_append_unichar(packed, g_utf8_get_char(text));
    return g_string_free(packed, FALSE);
}

/* Identifiers and flags can have a short line's length and characters by accident; a 9x9 line is meant. */
static bool is_meant(const Grid *grid) {
    if (grid->shape.kind != KIND_SUDOKU)
        return true;
    DigitEvidence digits = digit_evidence_of(grid);
    int size = grid->shape.size;
    return digits.count >= fewest_telling_digits(size) && digits_are_plausible(&digits, size, size >= USUAL_SIZE);
}

static LineType read_cell(const Cell *cell, Shape boxes, Grid *grid) {
    if (cell->type == CELL_NUMBER)
        return cell->number >= SMALLEST_CUT_NUMBER ? LINE_ALMOST : LINE_OTHER;
    size_t length = cell->type == CELL_TEXT ? strnlen(cell->text, TOO_LONG_FOR_LINE) : 0;
    if (length < SHORTEST_PUZZLE_LINE || length >= TOO_LONG_FOR_LINE)
        return LINE_OTHER;
    g_autofree char *text = without_spaces(cell->text);
    LineType type = line_read(text, strlen(text), boxes, grid);
    return type == LINE_PUZZLE && !is_meant(grid) ? LINE_ALMOST : type;
}

static char *fault_of_number(double number, bool is_in_list) {
    bool is_usual_length = number > SMALLEST_USUAL_LINE_AS_NUMBER && number < LARGEST_USUAL_LINE_AS_NUMBER;
    if (!is_in_list && !is_usual_length)
        return NULL;
    return g_strdup("is a number, which keeps only 15 digits of a puzzle; type it as text, with ' first");
}

/* NULL unless the cell stands in a column of puzzles, or is about as long as a 9x9 one. The caller frees it. */
static char *fault_to_report(const Cell *cell, Shape boxes, bool is_in_list) {
    if (cell->type == CELL_NUMBER)
        return fault_of_number(cell->number, is_in_list);
    g_autofree char *text = without_spaces(cell->text);
    size_t length = strlen(text);
    Grid grid;
    if (line_read(text, length, boxes, &grid) == LINE_PUZZLE)
        return is_in_list ? g_strdup("has a puzzle's length but too few digits, or too many repeats") : NULL;
    bool is_usual_length = ABS((int)length - USUAL_SQUARES) <= MOST_MISCOUNTED_IN_LINE;
    if (is_in_list || doppelblock_line_in(text) || (is_usual_length && !cell->is_formula))
        return line_fault(text, length);
    return NULL;
}

static void report_almost(const Locator *locator, const Sheet *sheet, const Cell *cell, bool is_in_list) {
    g_autofree char *fault = fault_to_report(cell, locator->overrides->boxes, is_in_list);
    if (!fault)
        return;
    g_autofree char *place = sheet_range_name(sheet, range_at(cell_address(cell), 1, 1));
    remarks_add(locator->remarks, REMARK_FAULT, NULL, "%s %s, so it was not read.", place, fault);
}

void add_cell_lines(Locator *locator, const Sheet *sheet, bool with_formulas) {
    g_autoptr(GPtrArray) almost = g_ptr_array_new();
    g_autofree bool *column_has_puzzle = g_new0(bool, SHEET_COLUMNS);
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->is_formula && !with_formulas)
            continue;
        Grid grid;
        LineType type = read_cell(cell, locator->overrides->boxes, &grid);
        if (type == LINE_PUZZLE) {
            locator_add_line(locator, sheet, cell_address(cell), &grid);
            column_has_puzzle[cell->column] = true;
        } else if (type == LINE_ALMOST) {
            g_ptr_array_add(almost, (void *)cell);
        }
    }
    for (guint i = 0; i < almost->len; i++) {
        const Cell *cell = almost->pdata[i];
        report_almost(locator, sheet, cell, column_has_puzzle[cell->column]);
    }
}
