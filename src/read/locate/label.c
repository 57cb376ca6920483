#include "read/locate/label.h"

#include "model/drawing.h"
#include "model/markers.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* A label stands in the row above its grid or, if that is empty, in the one before. */
enum { MOST_ROWS_ABOVE = 2 };

/* All that may come before the number in a plain label, as in "Answer to puzzle no. 12". */
static const char *const plain_words[] = {"puzzle", "sudoku", "answer", "answers", "solution", "key", "to",
                                          "for",    "of",     "no",     "nr",      "number",   "",    NULL};

static const GridLabel no_label = {LABEL_NONE, 0, false};

LabelType label_type_by_marker(const Sheet *sheet) {
    if (sheet_named_range(sheet, MARKER_ANSWERS))
        return LABEL_ANSWER;
    return sheet_named_range(sheet, MARKER_PUZZLES) ? LABEL_PUZZLE : LABEL_NONE;
}

static bool names_answer(const char *lower_case) {
    return strstr(lower_case, "answer") || strstr(lower_case, "solution");
}

static bool has_plain_words(const char *lower_case) {
    g_autofree char *before = g_strndup(lower_case, strcspn(lower_case, DIGITS));
    g_auto(GStrv) words = g_strsplit_set(before, " #.:-_", -1);
    for (char **word = words; *word; word++)
        if (!g_strv_contains(plain_words, *word))
            return false;
    return true;
}

/* `rest` is what follows the number. "Puzzle 3 solution" is an answer, and "Puzzle 3 (answer on page 9)" is not. */
static LabelType type_by_words(const char *lower_case, const char *rest) {
    if (names_answer(rest) && strpbrk(rest, DIGITS))
        return g_str_has_prefix(lower_case, "puzzle") ? LABEL_PUZZLE : LABEL_NONE;
    if (names_answer(lower_case))
        return LABEL_ANSWER;
    bool is_numbered_sudoku =
        g_str_has_prefix(lower_case, "sudoku") && has_plain_words(lower_case) && !g_ascii_isalpha(*rest);
    return g_str_has_prefix(lower_case, "puzzle") || is_numbered_sudoku ? LABEL_PUZZLE : LABEL_NONE;
}

static GridLabel label_in(const char *text, LabelType by_marker) {
    g_autofree char *lower_case = g_strstrip(g_ascii_strdown(text, -1));
    const char *digits = strpbrk(lower_case, DIGITS);
    if (!digits)
        return no_label;
    char *rest;
    GridLabel label = {by_marker, strtol(digits, &rest, 10), by_marker != LABEL_NONE || has_plain_words(lower_case)};
    /* A user may add an answer of their own to any sheet. */
    if (g_str_has_prefix(lower_case, "answer") || g_str_has_prefix(lower_case, "solution"))
        label.type = LABEL_ANSWER;
    else if (by_marker == LABEL_NONE)
        label.type = type_by_words(lower_case, rest);
    return label.type == LABEL_NONE || (label.type == LABEL_PUZZLE && !label.number) ? no_label : label;
}

/* Away from its usual cell, only a plain label is told from a note. */
static GridLabel label_nearby(const Sheet *sheet, Range above) {
    for (int rows = 0; rows < MOST_ROWS_ABOVE; rows++, above.top--, above.bottom--) {
        bool is_empty = true;
        const Cell *cell = sheet_seek(sheet, range_corner(above));
        for (; cell != sheet_end(sheet) && range_holds(above, cell_address(cell)); cell++) {
            GridLabel label = cell->type == CELL_TEXT ? label_in(cell->text, LABEL_NONE) : no_label;
            if (label.is_plain)
                return label;
            is_empty &= cell->type == CELL_EMPTY;
        }
        if (!is_empty)
            break;
    }
    return no_label;
}

GridLabel label_read(const Sheet *sheet, const Placement *placement) {
    if (placement->layout != LAYOUT_GRID)
        return no_label;
    int margin = drawing_margin(placement->shape);
    Address usual = {placement->corner.row - 1 - margin, placement->corner.column - margin};
    const char *text = sheet_text(sheet, usual);
    GridLabel label = text ? label_in(text, label_type_by_marker(sheet)) : no_label;
    if (label.type != LABEL_NONE)
        return label;
    return label_nearby(sheet, range_at(usual, 1, margin + placement_length(placement, ACROSS)));
}

GridLabel label_of_sheet(const Sheet *sheet) {
    GridLabel label = label_in(sheet->name, LABEL_NONE);
    return label.is_plain ? label : no_label;
}
