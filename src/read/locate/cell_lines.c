/* Lists with each puzzle's whole line in one cell. */
#include "engine/kinds.h"
#include "read/locate/locator.h"
#include "read/locate/squares.h"
#include "read/text/doppelblock_line.h"
#include "read/text/line.h"

static void add_problem(Locator *locator, const Sheet *sheet, const Cell *cell, const char *fault) {
    g_autofree char *place = sheet_range_name(sheet, range_at(cell_address(cell), 1, 1));
    g_ptr_array_add(locator->problems, g_strdup_printf("%s %s, so it was not read.", place, fault));
}

static char *without_spaces(const char *text) {
    GString *packed = g_string_new("");
    for (; *text; text = g_utf8_next_char(text))
        if (!g_unichar_isspace(g_utf8_get_char(text)))
            g_string_append_unichar(packed, g_utf8_get_char(text));
    return g_string_free(packed, FALSE);
}

/* Identifiers and flags can have a short line's length and characters by accident; a 9x9 line is meant. */
static bool is_meant(const Grid *grid) {
    if (grid->shape.blocks)
        return true;
    Digits digits = digits_weigh(grid);
    int size = grid->shape.size;
    return digits.digits >= MAX(4, size * size / 10) && digits_are_plausible(&digits, size, size >= 9);
}

static void read_cell(Locator *locator, const Sheet *sheet, const Cell *cell, GPtrArray *doubts, bool *has_line) {
    g_autofree char *text = without_spaces(cell->text);
    Grid grid;
    LineType type = line_read(text, strlen(text), locator->overrides->boxes, &grid);
    if (type == LINE_PUZZLE && is_meant(&grid)) {
        Placement placement = placement_plain(LAYOUT_STRING, grid.shape, cell_address(cell));
        LocatedGrid *found = &locator_add(locator, sheet, &placement)->found;
        found->cells = found->givens = grid;
        found->symbols = line_symbols(grid.shape);
        has_line[cell->column] = true;
    } else if (type != LINE_OTHER) {
        g_ptr_array_add(doubts, (void *)cell);
    }
}

/* What is almost a puzzle is reported where it stands in a column of puzzles, or is about as long as a 9x9 one. */
static void report_doubt(Locator *locator, const Sheet *sheet, const Cell *cell, bool is_in_list) {
    if (cell->type == CELL_NUMBER) {
        if (is_in_list || (cell->number > 1e70 && cell->number < 1e81))
            add_problem(locator, sheet, cell,
                        "is a number, which keeps only 15 digits of a puzzle; type it as text, with ' first");
        return;
    }
    g_autofree char *text = without_spaces(cell->text);
    Grid grid;
    if (line_read(text, strlen(text), locator->overrides->boxes, &grid) == LINE_PUZZLE) {
        if (is_in_list)
            add_problem(locator, sheet, cell, "has a puzzle's length but too few digits, or too many repeats");
    } else if (is_in_list || doppelblock_line_in(text) ||
               (!cell->is_formula && strlen(text) >= 76 && strlen(text) <= 86)) {
        g_autofree char *fault = line_fault(text, strlen(text));
        add_problem(locator, sheet, cell, fault);
    }
}

void locator_add_cell_lines(Locator *locator, const Sheet *sheet, bool with_formulas) {
    g_autoptr(GPtrArray) doubts = g_ptr_array_new();
    g_autofree bool *has_line = g_new0(bool, SHEET_COLUMNS);
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->is_formula && !with_formulas)
            continue;
        size_t length = cell->type == CELL_TEXT ? strnlen(cell->text, (size_t)4 * MAX_LINE) : 0;
        if (length >= 15 && length < (size_t)4 * MAX_LINE)
            read_cell(locator, sheet, cell, doubts, has_line);
        else if (cell->type == CELL_NUMBER && cell->number >= 1e15)
            g_ptr_array_add(doubts, (void *)cell);
    }
    for (guint i = 0; i < doubts->len; i++) {
        const Cell *cell = doubts->pdata[i];
        report_doubt(locator, sheet, cell, has_line[cell->column]);
    }
}
