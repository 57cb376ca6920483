#include "classroom/key_columns.h"

#include "base/words.h"
#include "classroom/task_code.h"
#include "model/markers.h"

const KeyColumnNames key_column_names[KEY_COLUMNS] = {
    [KEY_CODE] = {TR_CONTEXT_LATER("heading", "Code"), MARKER_KEY_CODE},
    [KEY_PUPIL] = {TR_CONTEXT_LATER("heading", "Pupil"), MARKER_KEY_PUPIL},
    [KEY_LEVEL] = {TR_CONTEXT_LATER("heading", "Level"), NULL},
    [KEY_PUZZLE] = {TR_CONTEXT_LATER("heading", "Puzzle"), MARKER_KEY_PUZZLE},
    [KEY_SOLUTION] = {TR_CONTEXT_LATER("heading", "Solution"), NULL},
};

static bool is_english_heading(const Cell *cell, KeyColumn column) {
    return cell->type == CELL_TEXT && g_ascii_strcasecmp(cell->text, key_column_names[column].english_heading) == 0;
}

/* The first cell from `begin` up to `end` that has a column's English heading, or NULL. */
static const Cell *find_english_heading(const Cell *begin, const Cell *end, KeyColumn column) {
    for (const Cell *cell = begin; cell != end; cell++)
        if (is_english_heading(cell, column))
            return cell;
    return NULL;
}

bool key_headings_by_english(const Sheet *sheet, KeyHeadings *headings) {
    for (KeyColumn column = 0; column < KEY_COLUMNS; column++) {
        const Cell *heading = find_english_heading(sheet_begin(sheet), sheet_end(sheet), column);
        if (!heading)
            return false;
        headings->cells[column] = cell_address(heading);
    }
    return true;
}

/* Whether a column's marker stands on another column's English heading, or beside its own. */
static bool english_contradicts(const Sheet *sheet, const Cell *marked, KeyColumn column) {
    if (is_english_heading(marked, column))
        return false;
    for (KeyColumn other = 0; other < KEY_COLUMNS; other++)
        if (is_english_heading(marked, other))
            return true;
    int row = cell_address(marked).row;
    const Cell *row_begin = sheet_seek(sheet, (Address){row, 0});
    const Cell *row_end = sheet_seek(sheet, (Address){row + 1, 0});
    return find_english_heading(row_begin, row_end, column) != NULL;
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

bool key_headings_by_markers(const Sheet *sheet, KeyHeadings *headings) {
    Address *cells = headings->cells;
    for (KeyColumn column = 0; column < KEY_COLUMNS; column++) {
        if (!key_column_names[column].marker)
            continue;
        if (!find_marked_heading(sheet, column, &cells[column]) || cells[column].row != cells[KEY_CODE].row)
            return false;
    }
    return true;
}
