#include "read/locate/label.h"

#include "model/drawing.h"
#include "model/markers.h"

#include <stdlib.h>
#include <string.h>

LabelType label_type_by_marker(const Sheet *sheet) {
    if (sheet_named_range(sheet, MARKER_ANSWERS))
        return LABEL_ANSWER;
    return sheet_named_range(sheet, MARKER_PUZZLES) ? LABEL_PUZZLE : LABEL_NONE;
}

static LabelType type_of(const Sheet *sheet, const char *text) {
    g_autofree char *lower_case = g_ascii_strdown(text, -1);
    /* A user may add an answer of their own to any sheet. */
    if (g_str_has_prefix(lower_case, "answer") || g_str_has_prefix(lower_case, "solution"))
        return LABEL_ANSWER;
    LabelType by_marker = label_type_by_marker(sheet);
    if (by_marker != LABEL_NONE)
        return by_marker;
    if (strstr(lower_case, "solution"))
        return LABEL_ANSWER;
    return g_str_has_prefix(lower_case, "puzzle") ? LABEL_PUZZLE : LABEL_NONE;
}

GridLabel label_read(const Sheet *sheet, const Placement *placement) {
    int margin = drawing_margin(placement->shape);
    Address above = {placement->corner.row - 1 - margin, placement->corner.column - margin};
    const char *text = placement->layout == LAYOUT_GRID ? sheet_text(sheet, above) : NULL;
    const char *digits = text ? strpbrk(text, "0123456789") : NULL;
    if (!digits)
        return (GridLabel){LABEL_NONE, 0};
    GridLabel label = {type_of(sheet, text), strtol(digits, NULL, 10)};
    if (label.type == LABEL_PUZZLE && !label.number)
        label.type = LABEL_NONE;
    return label;
}
