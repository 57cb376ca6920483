#include "workbook/copy/input_cells.h"

#include "book/text_width.h"

#include <string.h>

#define PROMPT_ENDINGS ":?=：？＝؟"

enum {
    LABEL_COLUMNS = 64, /* that a label may run over */
    PROMPT_GAP = 2,     /* empty columns that may lie between a prompt such as "Name:" and its entry */
};

static InputStyle input_style_at(const Backdrop *backdrop, Address cell) {
    int style = table_style_number(backdrop->sheet, cell);
    return (InputStyle){table_style(patch_table(backdrop->patch), style)->fill,
                        patch_number_format(backdrop->patch, style)};
}

static const Style *style_at(const Backdrop *backdrop, Address cell) {
    return table_style(patch_table(backdrop->patch), table_style_number(backdrop->sheet, cell));
}

/* What two styles have in common. */
static InputStyle shared_style(InputStyle a, InputStyle b) {
    return (InputStyle){a.fill == b.fill ? a.fill : 0, a.number_format == b.number_format ? a.number_format : 0};
}

Backdrop backdrop_around(const Patch *patch, const Sheet *sheet, Range grid) {
    Backdrop backdrop = {.patch = patch, .sheet = sheet};
    Address last_cell = {SHEET_ROWS - 1, SHEET_COLUMNS - 1};
    backdrop.of_sheet = input_style_at(&backdrop, last_cell);
    backdrop.is_unlocked = style_at(&backdrop, last_cell)->unlocked;
    InputStyle below = input_style_at(&backdrop, (Address){grid.bottom + 1, grid.left});
    InputStyle beside = input_style_at(&backdrop, (Address){grid.top, grid.right + 1});
    InputStyle between = input_style_at(&backdrop, (Address){grid.bottom + 1, grid.right + 1});
    backdrop.around_grid = shared_style(shared_style(below, beside), between);
    return backdrop;
}

/* A line along the top alone belongs to whatever is above. */
static bool is_ruled(const Style *style) {
    return style->borders[SIDE_BOTTOM] || (style->borders[SIDE_LEFT] && style->borders[SIDE_RIGHT]);
}

bool backdrop_sets_apart(const Backdrop *backdrop, Address cell) {
    const Style *style = style_at(backdrop, cell);
    if (is_ruled(style) || (style->unlocked && !backdrop->is_unlocked))
        return true;
    InputStyle own = input_style_at(backdrop, cell);
    InputStyle as_sheet = shared_style(own, backdrop->of_sheet);
    InputStyle as_around = shared_style(own, backdrop->around_grid);
    return (own.fill && !as_sheet.fill && !as_around.fill) ||
           (own.number_format && !as_sheet.number_format && !as_around.number_format);
}

static bool is_label(const Cell *cell) {
    return cell && cell->type == CELL_TEXT && cell->text[strspn(cell->text, " ")];
}

static const Cell *nearest_to_left(const Sheet *sheet, Address address) {
    for (const Cell *cell = sheet_seek(sheet, address); cell != sheet_begin(sheet);) {
        Address at = cell_address(--cell);
        if (at.row != address.row || address.column - at.column > LABEL_COLUMNS)
            break;
        if (cell->type != CELL_EMPTY && cell->type != CELL_OWN)
            return cell;
    }
    return NULL;
}

static bool is_prompt(const char *label) {
    g_autofree char *text = g_strchomp(g_strdup(label));
    return *text && strstr(PROMPT_ENDINGS, g_utf8_prev_char(text + strlen(text)));
}

const Cell *label_to_left(const SheetSurvey *survey, Address cell) {
    const Cell *label = nearest_to_left(survey->sheet, cell);
    if (!is_label(label))
        return NULL;
    double width = text_width_in_characters(label->text, DIGIT_WIDTH) * CHARACTER_POINTS;
    int first_column = cell_address(label).column;
    int last_column = line_sizes_reached(&survey->columns, line_sizes_start(&survey->columns, first_column) + width);
    int gap = cell.column - MAX(first_column, last_column) - 1;
    return gap <= (is_prompt(label->text) ? PROMPT_GAP : 0) ? label : NULL;
}

const Cell *label_above(const Sheet *sheet, Address cell) {
    const Cell *label = sheet_cell(sheet, address_plus(cell, -1, 0));
    return is_label(label) && !label->is_formula ? label : NULL;
}
