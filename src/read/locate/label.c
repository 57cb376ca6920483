#include "read/locate/label.h"

#include "model/drawing.h"
#include "model/markers.h"
#include "read/plain_typing.h"

#include <string.h>

LabelType label_type_by_marker(const Sheet *sheet) {
    if (sheet_named_range(sheet, MARKER_ANSWERS))
        return LABEL_ANSWER;
    return sheet_named_range(sheet, MARKER_PUZZLES) ? LABEL_PUZZLE : LABEL_NONE;
}

/* What the cells of a row hold, so that "Answer" and 12 in two cells are one label. The caller frees the texts. */
static GPtrArray *texts_in(const Sheet *sheet, Range row) {
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    if (!range_is_on_sheet(row))
        return texts;
    const Cell *cell = sheet_seek(sheet, range_corner(row));
    for (; cell != sheet_end(sheet) && range_holds(row, cell_address(cell)); cell++) {
        if (cell->type == CELL_NUMBER)
            g_ptr_array_add(texts, g_strdup_printf("%g", cell->number));
        else if (cell->type != CELL_EMPTY)
            g_ptr_array_add(texts, plain_typing(cell->type == CELL_TEXT ? cell->text : ""));
    }
    return texts;
}

static Range row_before(Range row) {
    return (Range){row.top - 1, row.left, row.bottom - 1, row.right};
}

static bool is_empty_row(const Sheet *sheet, Range row) {
    g_autoptr(GPtrArray) texts = texts_in(sheet, row);
    return !texts->len;
}

static bool is_numeral(const char *text) {
    return *text && !text[strspn(text, G_CSET_DIGITS)];
}

/* Not the first of a header's numbers. */
static bool is_lone_numeral(const GPtrArray *texts, guint index) {
    return index < texts->len && is_numeral(texts->pdata[index]) &&
           (index + 1 == texts->len || !is_numeral(texts->pdata[index + 1]));
}

/* A numeral by itself could be a square of another grid, unless nothing stands beside or above it. */
static GridLabel label_at(const GPtrArray *texts, guint index, bool stands_alone) {
    const char *text = texts->pdata[index];
    if (is_numeral(text) && !stands_alone)
        return NO_GRID_LABEL;
    GridLabel label = label_in(text, LABEL_NONE);
    if (label.is_plain || !is_lone_numeral(texts, index + 1) ||
        !(g_unichar_isalpha(g_utf8_get_char(text)) || *text == '#'))
        return label;
    g_autofree char *joined = g_strjoin(" ", text, texts->pdata[index + 1], NULL);
    return label_in(joined, LABEL_NONE);
}

/* Only a plain label is told from a note. One with a type comes before a mere number. */
static GridLabel label_in_row(const Sheet *sheet, Range row) {
    g_autoptr(GPtrArray) texts = texts_in(sheet, row);
    bool stands_alone = texts->len == 1 && is_empty_row(sheet, row_before(row));
    GridLabel found = NO_GRID_LABEL;
    for (guint i = 0; i < texts->len && found.type == LABEL_NONE; i++) {
        GridLabel label = label_at(texts, i, stands_alone);
        if (label.is_plain && (label.type != LABEL_NONE || !found.is_plain))
            found = label;
    }
    return found;
}

static Address usual_place(const Placement *placement) {
    int margin = drawing_margin(placement->shape);
    return (Address){placement->corner.row - 1 - margin, placement->corner.column - margin};
}

/* A label stands in the row above its grid or, if that is empty, in the one before. */
static Range label_row(const Sheet *sheet, const Placement *placement) {
    Range above =
        range_at(usual_place(placement), 1, drawing_margin(placement->shape) + placement_length(placement, ACROSS));
    return is_empty_row(sheet, above) ? row_before(above) : above;
}

GPtrArray *label_texts(const Sheet *sheet, const Placement *placement) {
    return texts_in(sheet, label_row(sheet, placement));
}

GridLabel label_read(const Sheet *sheet, const Placement *placement) {
    if (placement->layout != LAYOUT_GRID)
        return NO_GRID_LABEL;
    const char *text = sheet_text(sheet, usual_place(placement));
    GridLabel label = text ? label_in(text, label_type_by_marker(sheet)) : NO_GRID_LABEL;
    return label.type != LABEL_NONE ? label : label_in_row(sheet, label_row(sheet, placement));
}

GridLabel label_of_sheet(const Sheet *sheet) {
    GridLabel label = label_in(sheet->name, LABEL_NONE);
    return label.is_plain && label.type != LABEL_NONE ? label : NO_GRID_LABEL;
}
