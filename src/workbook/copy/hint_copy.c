#include "workbook/copy/hint_copy.h"

#include "base/version.h"
#include "model/palette.h"
#include "workbook/copy/free_cells.h"
#include "workbook/formula.h"

enum { LINE_WIDTH = 72 };

static void highlight_squares(GArray *rules, const LocatedGrid *located, const SquareSet *squares,
                              Highlight highlight) {
    g_autoptr(GString) cells = g_string_new("");
    FOR_EACH_SQUARE (square, squares)
        g_string_append_printf(cells, "%s%s", cells->len ? " " : "",
                               address_name(placement_square(&located->placement, square)).text);
    if (cells->len && located->placement.layout != LAYOUT_STRING)
        highlight_rules_add(rules, cells->str, g_strdup("TRUE"), highlight);
}

/* Returns the key to its colours. */
static const char *highlight_step(GArray *rules, const LocatedGrid *located, const Step *step, Reveal reveal) {
    SquareSet targets = {{0}};
    SquareSet units = {{0}};
    for (int k = 0; k < step->elimination_count; k++)
        set_add(&targets, step->eliminations[k].square);
    if (step->place.value)
        set_add(&targets, step->place.square);
    Unit row = {UNIT_ROW, step->place.square / located->cells.shape.size};
    for (int square = 0; square < shape_squares(located->cells.shape); square++)
        for (int k = 0; k < MAX(step->base_count, step->place.value != 0); k++)
            if (unit_holds(step->base_count ? step->base[k] : row, located->cells.shape, square))
                set_add(&units, square);
    if (reveal == REVEAL_WHERE) {
        highlight_squares(rules, located, set_count(&units) ? &units : &step->pattern, HIGHLIGHT_FOCUS);
        return "";
    }
    highlight_squares(rules, located, &targets, HIGHLIGHT_ONE_OPTION);
    highlight_squares(rules, located, &step->pattern, HIGHLIGHT_ONE_PLACE);
    highlight_squares(rules, located, &units, HIGHLIGHT_FOCUS);
    return step->place.value
               ? ""
               : "The colours show step 1: yellow squares make the pattern, and green ones lose an option.";
}

/* A line of text to a cell: short enough for a formula's quoted text, and in no need of a wider column. */
static GPtrArray *wrap(const char *text) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    while (*(text += strspn(text, " \n"))) {
        size_t length = strcspn(text, " \n");
        while (text[length] == ' ' && length + 1 + strcspn(text + length + 1, " \n") <= LINE_WIDTH)
            length += 1 + strcspn(text + length + 1, " \n");
        g_ptr_array_add(lines, g_strndup(text, length));
        text += length;
    }
    return lines;
}

void hint_annotate(Patch *patch, const Words *words, const GPtrArray *grids, const LocatedGrid *located,
                   const GArray *steps, Reveal reveal, const char *text) {
    g_autoptr(FreeCells) free_cells = free_cells_new(grids);
    g_autoptr(StringPool) pool = pool_new();
    (void)words;
    patch_withdraw(patch);
    const char *key =
        steps->len ? highlight_step(patch_rules(patch, located->sheet), located, &g_array_index(steps, Step, 0), reveal)
                   : "";
    g_autoptr(GPtrArray) lines = wrap(pool_printf(pool, "%s\n%s", text, key));
    Address cell;
    if (!free_cells_find_column(free_cells, located, (int)lines->len, &cell))
        return;
    for (guint i = 0; i < lines->len; i++, cell.row++) {
        Content line = {.text = lines->pdata[i],
                        .formula =
                            pool_printf(pool, "%s&T(" OWN_FORMULA_MARK ")", formula_quoted(pool, lines->pdata[i]))};
        patch_set(patch, located->sheet, cell, line, (Highlight){.ink = INK_ENTRY});
    }
}
