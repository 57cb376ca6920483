#include "workbook/copy/hint_copy.h"

#include "model/palette.h"
#include "workbook/copy/free_cells.h"
#include "workbook/copy/own_formula.h"
#include "workbook/copy/results.h"
#include "workbook/formula.h"
#include "workbook/legal_text.h"

#include <string.h>

/* A line of text to a cell: short enough for a formula's quoted text, and in no need of a wider column. */
enum { LINE_BYTES = 72 };

#define BETWEEN_WORDS " \n"

static void highlight_squares(GArray *rules, const LocatedGrid *located, const SquareSet *squares,
                              Highlight highlight) {
    g_autoptr(GString) cells = g_string_new("");
    FOR_EACH_SQUARE (square, squares)
        g_string_append_printf(cells, "%s%s", cells->len ? " " : "",
                               address_name(placement_square(&located->placement, square)).text);
    if (cells->len && located->placement.layout != LAYOUT_STRING)
        highlight_rules_add(rules, cells->str, g_strdup("TRUE"), highlight);
}

static SquareSet changed_squares(const Step *step) {
    SquareSet squares = {{0}};
    for (int i = 0; i < step->elimination_count; i++)
        set_add(&squares, step->eliminations[i].square);
    if (step->place.value)
        set_add(&squares, step->place.square);
    return squares;
}

static void highlight_step(GArray *rules, const LocatedGrid *located, const Step *step, Reveal reveal) {
    if (reveal == REVEAL_WHERE) {
        SquareSet area = hint_area(&located->givens, step);
        highlight_squares(rules, located, &area, HIGHLIGHT_FOCUS);
        return;
    }
    SquareSet units = hint_units(&located->givens, step);
    SquareSet changed = changed_squares(step);
    highlight_squares(rules, located, &changed, HIGHLIGHT_HINTED);
    highlight_squares(rules, located, &step->pattern, HIGHLIGHT_PATTERN);
    highlight_squares(rules, located, &units, HIGHLIGHT_FOCUS);
}

/* The bytes of the first line of a text that starts with a word. */
static size_t first_line_length(const char *text) {
    size_t length = strcspn(text, BETWEEN_WORDS);
    /* Some languages put no spaces between their words, so that a line must end after any character. */
    if (length > LINE_BYTES)
        return (size_t)(g_utf8_prev_char(text + LINE_BYTES + 1) - text);
    while (text[length] == ' ') {
        size_t longer = length + 1 + strcspn(text + length + 1, BETWEEN_WORDS);
        if (longer > LINE_BYTES)
            break;
        length = longer;
    }
    return length;
}

static void add_wrapped(GPtrArray *lines, const char *text) {
    text += strspn(text, BETWEEN_WORDS);
    while (*text) {
        size_t length = first_line_length(text);
        g_ptr_array_add(lines, g_strndup(text, length));
        text += length + strspn(text + length, BETWEEN_WORDS);
    }
}

static bool write_lines(Patch *patch, const Words *words, const GPtrArray *grids, const LocatedGrid *located,
                        const GPtrArray *lines) {
    FreeCells *free_cells = free_cells_new(patch, grids);
    Address top;
    bool has_room = free_cells_take_for_hint(free_cells, located, (int)lines->len, &top);
    free_cells_finish(free_cells);
    if (!has_room)
        return false;
    g_autoptr(StringPool) pool = pool_new();
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *clean = legal_text(lines->pdata[i], LINE_BYTES);
        g_autofree char *line = text_with_direction(words, clean);
        CellContent content = {.text = line, .formula = own_formula(pool, formula_quoted(pool, line))};
        patch_set(patch, located->sheet, (Address){top.row + (int)i, top.column}, content,
                  (Highlight){.ink = INK_ENTRY});
    }
    return true;
}

bool hint_annotate(Patch *patch, const Words *words, const GPtrArray *grids, const LocatedGrid *located,
                   const GArray *steps, Reveal reveal, const char *text) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    add_wrapped(lines, text);
    patch_withdraw(patch);
    if (steps->len) {
        const Step *first = &g_array_index(steps, Step, 0);
        highlight_step(patch_rules(patch, located->sheet), located, first, reveal);
        bool needs_key = reveal != REVEAL_WHERE && !first->place.value;
        if (needs_key)
            add_wrapped(
                lines,
                TR(words, "The colours show step 1: yellow squares make the pattern, and green ones lose an option."));
    }
    bool is_written = write_lines(patch, words, grids, located, lines);
    results_refresh(patch, NULL);
    return is_written;
}
