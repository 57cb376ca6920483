/* A hint in a copy of the player's workbook. All of it is marked as the program's own, so the next hint replaces it. */
#include "base/version.h"
#include "write/free_cell.h"
#include "write/hints.h"
#include "write/palette.h"

enum { LINE_WIDTH = 72 };

static void highlight(GArray *rules, const Found *found, const SquareSet *squares, Look look) {
    g_autoptr(GString) cells = g_string_new("");
    FOR_EACH_SQUARE (square, squares)
        g_string_append_printf(cells, "%s%s", cells->len ? " " : "",
                               address_name(placement_square(&found->placement, square)).text);
    if (cells->len && found->placement.layout != LAYOUT_STRING)
        rules_add(rules, cells->str, g_strdup("TRUE"), look);
}

/* Returns the key to its colours. */
static const char *highlight_step(GArray *rules, const Found *found, const Step *step, Reveal reveal) {
    SquareSet targets = {{0}};
    SquareSet units = {{0}};
    for (int k = 0; k < step->elimination_count; k++)
        set_add(&targets, step->eliminations[k].square);
    if (step->place.value)
        set_add(&targets, step->place.square);
    Unit row = {UNIT_ROW, step->place.square / found->cells.shape.size};
    for (int square = 0; square < shape_squares(found->cells.shape); square++)
        for (int k = 0; k < MAX(step->base_count, step->place.value != 0); k++)
            if (unit_holds(step->base_count ? step->base[k] : row, found->cells.shape, square))
                set_add(&units, square);
    if (reveal == REVEAL_WHERE) {
        highlight(rules, found, set_count(&units) ? &units : &step->pattern, LOOK_FOCUS);
        return "";
    }
    highlight(rules, found, &targets, LOOK_ONE_OPTION);
    highlight(rules, found, &step->pattern, LOOK_ONE_PLACE);
    highlight(rules, found, &units, LOOK_FOCUS);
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

void hint_annotate(Patch *patch, const GPtrArray *grids, const Found *found, const GArray *steps, Reveal reveal,
                   const char *text) {
    g_autoptr(Room) room = room_new(grids);
    g_autoptr(Pieces) pieces = pieces_new();
    patch_withdraw(patch);
    const char *key =
        steps->len ? highlight_step(patch_rules(patch, found->sheet), found, &g_array_index(steps, Step, 0), reveal)
                   : "";
    g_autoptr(GPtrArray) lines = wrap(piece(pieces, "%s\n%s", text, key));
    Address cell;
    if (!room_find_column(room, found, (int)lines->len, &cell))
        return;
    for (guint i = 0; i < lines->len; i++, cell.row++) {
        Content line = {.text = lines->pdata[i],
                        .formula = piece(pieces, "%s&T(" OWN_FORMULA_MARK ")", piece_quoted(pieces, lines->pdata[i]))};
        patch_set(patch, found->sheet, cell, line, (Look){.ink = INK_ENTRY});
    }
}
