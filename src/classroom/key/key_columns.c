#include "classroom/key/key_columns.h"

#include "classroom/task_code.h"
#include "model/markers.h"

const KeyColumnNames key_column_names[KEY_COLUMNS] = {
    [KEY_CODE] = {TR_CONTEXT_LATER("heading", "Code"), MARKER_KEY_CODE},
    [KEY_PUPIL] = {TR_CONTEXT_LATER("heading", "Pupil"), MARKER_KEY_PUPIL},
    [KEY_LEVEL] = {TR_CONTEXT_LATER("heading", "Level"), NULL},
    [KEY_PUZZLE] = {TR_CONTEXT_LATER("heading", "Puzzle"), MARKER_KEY_PUZZLE},
    [KEY_SOLUTION] = {TR_CONTEXT_LATER("heading", "Solution"), NULL},
    [KEY_EMAIL] = {TR_CONTEXT_LATER("heading", "Email"), MARKER_KEY_EMAIL},
    /* TRANSLATORS: the number or user name by which a school knows a pupil. */
    [KEY_ID] = {TR_CONTEXT_LATER("heading", "ID"), MARKER_KEY_ID},
};

const char *key_column_heading(const Words *words, KeyColumn column) {
    const char *heading = TR_CONTEXT(words, "heading", key_column_names[column].english_heading);
    for (KeyColumn other = 0; other < KEY_COLUMNS; other++)
        if (other != column && g_ascii_strcasecmp(heading, key_column_names[other].english_heading) == 0)
            return key_column_names[column].english_heading;
    return heading;
}

static bool is_english_heading(const Cell *cell, KeyColumn column) {
    return cell->type == CELL_TEXT && g_ascii_strcasecmp(cell->text, key_column_names[column].english_heading) == 0;
}

static bool find_english_heading(const Sheet *sheet, int row, KeyColumn column, Address *address) {
    const Cell *row_end = sheet_seek(sheet, (Address){row + 1, 0});
    for (const Cell *cell = sheet_seek(sheet, (Address){row, 0}); cell != row_end; cell++) {
        if (is_english_heading(cell, column)) {
            *address = cell_address(cell);
            return true;
        }
    }
    return false;
}

/* Whether a column's marker stands on another column's English heading, or beside its own. */
static bool english_contradicts(const Sheet *sheet, const Cell *marked, KeyColumn column) {
    if (is_english_heading(marked, column))
        return false;
    for (KeyColumn other = 0; other < KEY_COLUMNS; other++)
        if (is_english_heading(marked, other))
            return true;
    Address beside;
    return find_english_heading(sheet, cell_address(marked).row, column, &beside);
}

/* A marker moves with a cell that is cut and pasted, but stays behind when cells are sorted or their values copied. */
static bool find_marked_heading(const Sheet *sheet, KeyColumn column, Address *address) {
    const Range *marker = sheet_named_range(sheet, key_column_names[column].marker);
    if (!marker)
        return false;
    *address = range_corner(*marker);
    const char *heading = sheet_text(sheet, *address);
    if (!heading || task_code_is_well_formed(heading))
        return false;
    return !english_contradicts(sheet, sheet_cell(sheet, *address), column);
}

static void find_optional_headings(const Sheet *sheet, KeyHeadings *headings) {
    int row = headings->cells[KEY_CODE].row;
    for (KeyColumn column = KEY_FIRST_OPTIONAL; column < KEY_COLUMNS; column++) {
        Address *cell = &headings->cells[column];
        headings->is_found[column] = find_english_heading(sheet, row, column, cell) ||
                                     (find_marked_heading(sheet, column, cell) && cell->row == row);
    }
}

static bool has_english_headings(const Sheet *sheet, int row, KeyHeadings *headings) {
    for (KeyColumn column = 0; column < KEY_FIRST_OPTIONAL; column++) {
        headings->is_found[column] = find_english_heading(sheet, row, column, &headings->cells[column]);
        if (!headings->is_found[column])
            return false;
    }
    find_optional_headings(sheet, headings);
    return true;
}

bool key_headings_by_english(const Sheet *sheet, KeyHeadings *headings) {
    int last_tried = -1;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        int row = cell_address(cell).row;
        if (row == last_tried || !is_english_heading(cell, KEY_CODE))
            continue;
        if (has_english_headings(sheet, row, headings))
            return true;
        last_tried = row;
    }
    return false;
}

bool key_headings_by_markers(const Sheet *sheet, KeyHeadings *headings) {
    *headings = (KeyHeadings){0};
    Address *cells = headings->cells;
    for (KeyColumn column = 0; column < KEY_FIRST_OPTIONAL; column++) {
        if (!key_column_names[column].marker)
            continue;
        if (!find_marked_heading(sheet, column, &cells[column]) || cells[column].row != cells[KEY_CODE].row)
            return false;
        headings->is_found[column] = true;
    }
    find_optional_headings(sheet, headings);
    return true;
}
