#include "classroom/returned/sheet_label.h"

#include "classroom/task_code.h"
#include "workbook/play/heading.h"

/* A name is looked for among so many texts. */
enum { MOST_HEADING_TEXTS = 8 };

static bool is_typed_text(const Cell *cell) {
    return cell->type == CELL_TEXT && !cell->is_formula;
}

/* The first of the key's codes, or else the first of any key's; or NULL. */
static const Cell *find_code(const ClassKey *key, const Sheet *sheet) {
    const Cell *foreign = NULL;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (!is_typed_text(cell))
            continue;
        if (class_key_find_code(key, cell->text) != NO_TASK)
            return cell;
        if (!foreign && task_code_is_well_formed(cell->text))
            foreign = cell;
    }
    return foreign;
}

static const char *find_pupils_name(const PupilNames *names, const Sheet *sheet, const Cell *end) {
    int texts = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != end && texts < MOST_HEADING_TEXTS; cell++) {
        if (!is_typed_text(cell))
            continue;
        texts++;
        g_autoptr(GArray) pupils = pupil_names_spelt_by(names, cell->text);
        if (pupils->len)
            return cell->text;
    }
    return NULL;
}

static bool is_title_text(const Cell *cell) {
    if (!is_typed_text(cell))
        return false;
    g_autofree char *text = g_strstrip(g_strdup(cell->text));
    return *text;
}

/* It is the bold text, wherever inserted lines have moved it. Without styles, only its address tells it. */
static const char *find_title(const Table *table, const Sheet *sheet, const Cell *end) {
    for (const Cell *cell = sheet_begin(sheet); cell != end; cell++) {
        bool is_in_place = address_compare(cell_address(cell), HEADING_TITLE_CELL) == 0;
        if ((is_in_place || table_style(table, (int)cell->style)->bold) && is_title_text(cell))
            return cell->text;
    }
    return NULL;
}

SheetLabel sheet_label_read(const ClassKey *key, const PupilNames *names, const Table *table, const Sheet *sheet) {
    const Cell *code = find_code(key, sheet);
    if (!code)
        return (SheetLabel){.task = NO_TASK, .name = find_pupils_name(names, sheet, sheet_end(sheet))};
    const Cell *heading_end = sheet_seek(sheet, (Address){(int)code->row, 0});
    const char *name = find_pupils_name(names, sheet, heading_end);
    return (SheetLabel){.task = class_key_find_code(key, code->text),
                        .has_code = true,
                        .name = name ? name : find_title(table, sheet, heading_end)};
}
