#include "classroom/key/key_sheet.h"

#include "base/version.h"
#include "classroom/key/key_columns.h"
#include "classroom/key/key_settings.h"
#include "classroom/task_code.h"
#include "engine/kinds.h"
#include "model/markers.h"
#include "model/palette.h"
#include "read/text/line.h"
#include "report/terms.h"
#include "workbook/text_fit.h"

#include <string.h>

/* Of the type in which a grid is spelt as one line. */
#define GRID_LINE_SIZE 8

static double column_width(const WorkbookWriter *writer, KeyColumn column, CellFormat heading_format) {
    static const double widths[KEY_COLUMNS] = {
        [KEY_CODE] = 66,      [KEY_PUPIL] = 180, [KEY_LEVEL] = 60, [KEY_PUZZLE] = 240,
        [KEY_SOLUTION] = 240, [KEY_EMAIL] = 180, [KEY_ID] = 90};
    double needed = fit_text_width(writer, key_column_heading(writer->words, column), heading_format);
    for (Level level = 0; column == KEY_LEVEL && level < LEVEL_COUNT; level++)
        needed = MAX(needed, fit_text_width(writer, level_term(writer->words, level), (CellFormat){0}));
    return MAX(widths[column], needed);
}

static void write_heading(WorkbookWriter *writer, lxw_worksheet *sheet, KeyColumn column, int position) {
    const KeyColumnNames *names = &key_column_names[column];
    Address cell = {0, position};
    CellFormat format = {.highlight = HIGHLIGHT_HEADING};
    writer_set_columns(sheet, position, position, column_width(writer, column, format));
    writer_text(writer, sheet, cell, key_column_heading(writer->words, column), format);
    if (names->marker)
        writer_add_marker(writer, sheet, cell, names->marker);
}

static bool needs_column(const ClassKey *key, KeyColumn column) {
    bool is_needed = column < KEY_FIRST_OPTIONAL;
    for (guint i = 0; i < key->tasks->len && !is_needed; i++)
        is_needed = column == KEY_EMAIL ? class_key_task(key, i)->email : class_key_task(key, i)->id;
    return is_needed;
}

static KeyHeadings write_headings(WorkbookWriter *writer, lxw_worksheet *sheet, const ClassKey *key) {
    KeyHeadings headings = {0};
    int position = 0;
    for (KeyColumn column = 0; column < KEY_COLUMNS; column++) {
        if (!needs_column(key, column))
            continue;
        headings.cells[column].column = position;
        write_heading(writer, sheet, column, position++);
    }
    return headings;
}

static void write_task(WorkbookWriter *writer, lxw_worksheet *sheet, const KeyHeadings *headings, int row,
                       const Task *task) {
    char puzzle[MAX_LINE];
    char solution[MAX_LINE];
    grid_to_line(&task->analysis.givens, puzzle);
    grid_to_line(&task->analysis.solution, solution);
    const char *level = level_term(writer->words, task->analysis.grade.level);
    const char *texts[KEY_COLUMNS] = {
        [KEY_CODE] = task->code,   [KEY_PUPIL] = task->pupil, [KEY_LEVEL] = level, [KEY_PUZZLE] = puzzle,
        [KEY_SOLUTION] = solution, [KEY_EMAIL] = task->email, [KEY_ID] = task->id};
    for (KeyColumn column = 0; column < KEY_COLUMNS; column++) {
        /* As text, a line of digits stays whole when the teacher edits its cell. */
        CellFormat format = {.number_format = TEXT_NUMBER_FORMAT,
                             .is_left_to_right = column != KEY_PUPIL && column != KEY_LEVEL};
        if (column == KEY_PUZZLE || column == KEY_SOLUTION)
            format.size = GRID_LINE_SIZE;
        if (texts[column])
            writer_text(writer, sheet, (Address){row, headings->cells[column].column}, texts[column], format);
    }
}

/* An earlier release would take every symbol for a mistake, and every copy of one file for the same pupil's. */
static bool needs_later_format(const ClassKey *key) {
    bool has_symbols = false;
    for (guint i = 0; i < key->tasks->len; i++)
        has_symbols |= class_key_task(key, i)->symbols != NULL;
    return has_symbols || key->is_one_file;
}

void key_sheet_write(WorkbookWriter *writer, const void *data) {
    const ClassKey *key = data;
    /* TRANSLATORS: the teacher's list of which pupil was given which puzzle. At most 31 characters. */
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(writer->words, "sheet name", "Key"));
    writer_turn_sheet(writer, sheet);
    KeyHeadings headings = write_headings(writer, sheet, key);
    for (guint i = 0; i < key->tasks->len; i++)
        write_task(writer, sheet, &headings, (int)i + 1, class_key_task(key, i));
    if (needs_later_format(key))
        writer->format = FORMAT_WITH_PICTURES;
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
}

static bool has_marker(const Sheet *sheet) {
    return sheet_named_range(sheet, MARKER_KEY_CODE) != NULL;
}

bool key_sheet_is_in(const Table *table) {
    KeyHeadings headings;
    for (guint i = 0; i < table->sheets->len; i++)
        if (has_marker(table->sheets->pdata[i]) || key_headings_by_english(table->sheets->pdata[i], &headings))
            return true;
    return false;
}

/* Where a workbook keeps its key. */
typedef struct {
    const Sheet *sheet;
    KeyHeadings headings;
    bool rests_on_markers; /* with no English headings to bear them out */
} KeyPlace;

/* English headings come before markers, since they go along with their columns however those are moved. */
static bool find_headings(const Sheet *sheet, KeyPlace *place) {
    *place = (KeyPlace){.sheet = sheet};
    if (key_headings_by_english(sheet, &place->headings))
        return true;
    place->rests_on_markers = true;
    return key_headings_by_markers(sheet, &place->headings);
}

/* A row of the sheet that has a code. */
typedef struct {
    int row;
    int pupil_row; /* the topmost row of the same pupil */
    const char *code;
} TaskRow;

static int in_key_order(const void *a, const void *b) {
    const TaskRow *one = a;
    const TaskRow *other = b;
    if (one->pupil_row != other->pupil_row)
        return one->pupil_row - other->pupil_row;
    long number = task_code_number(one->code);
    long other_number = task_code_number(other->code);
    return (number > other_number) - (number < other_number);
}

/* A title may stand above the headings, but so may tasks, if the headings were sorted along with them. */
static bool is_code(const Cell *cell, Address heading) {
    Address address = cell_address(cell);
    if (address.column != heading.column || cell->type != CELL_TEXT)
        return false;
    return address.row > heading.row ? task_code_has_parts(cell->text) : task_code_is_well_formed(cell->text);
}

/* An array of TaskRow in which each pupil's rows are together again, however the teacher has sorted them. */
static GArray *list_task_rows(const KeyPlace *place) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(TaskRow));
    g_autoptr(GHashTable) pupil_rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Cell *cell = sheet_begin(place->sheet); cell != sheet_end(place->sheet); cell++) {
        Address address = cell_address(cell);
        if (!is_code(cell, place->headings.cells[KEY_CODE]))
            continue;
        PupilCode pupil = task_code_pupil(cell->text);
        if (!g_hash_table_contains(pupil_rows, pupil.text))
            g_hash_table_insert(pupil_rows, g_strdup(pupil.text), GINT_TO_POINTER(address.row));
        int pupil_row = GPOINTER_TO_INT(g_hash_table_lookup(pupil_rows, pupil.text));
        TaskRow row = {.row = address.row, .pupil_row = pupil_row, .code = cell->text};
        g_array_append_val(rows, row);
    }
    g_array_sort(rows, in_key_order);
    return rows;
}

/* The rows of the sheet with the most tasks, since a teacher may have copied some to another; NULL if none has any. */
static GArray *find_key(const Table *table, KeyPlace *best) {
    GArray *most_rows = NULL;
    for (guint i = 0; i < table->sheets->len; i++) {
        KeyPlace place;
        if (!find_headings(table->sheets->pdata[i], &place))
            continue;
        g_autoptr(GArray) rows = list_task_rows(&place);
        if (rows->len <= (most_rows ? most_rows->len : 0))
            continue;
        g_clear_pointer(&most_rows, g_array_unref);
        most_rows = g_steal_pointer(&rows);
        *best = place;
    }
    return most_rows;
}

static const TaskRow *task_row(const GArray *rows, guint index) {
    return &g_array_index(rows, TaskRow, index);
}

static const char *text_under(const KeyPlace *place, KeyColumn column, const TaskRow *row) {
    return sheet_text(place->sheet, (Address){row->row, place->headings.cells[column].column});
}

/* A new text, or NULL. An identifier that the teacher typed in may have become a number. */
static char *optional_text(const KeyPlace *place, KeyColumn column, const TaskRow *row) {
    if (!place->headings.is_found[column])
        return NULL;
    const Cell *cell = sheet_cell(place->sheet, (Address){row->row, place->headings.cells[column].column});
    if (cell && cell->type == CELL_NUMBER)
        return g_strdup_printf("%.0f", cell->number);
    return g_strdup(text_under(place, column, row));
}

static void identify_pupil(const KeyPlace *place, const TaskRow *row, ClassKey *key) {
    g_autofree char *email = optional_text(place, KEY_EMAIL, row);
    g_autofree char *id = optional_text(place, KEY_ID, row);
    class_key_identify_pupil(key, email, id);
}

/* `line` may be NULL. */
static bool read_grid(const char *line, Grid *grid) {
    return line && line_read(line, strlen(line), (Shape){0}, grid) == LINE_PUZZLE;
}

/* The solution and the level are worked out afresh, so nothing that the teacher types there can mislead. */
static bool read_task(const KeyPlace *place, const TaskRow *row, bool begins_pupil, ClassKey *key) {
    Analysis puzzle = {0};
    if (!read_grid(text_under(place, KEY_PUZZLE, row), &puzzle.givens))
        return false;
    analysis_complete(&puzzle, ANALYSIS_LEVEL);
    if (puzzle.solutions != SOLUTIONS_UNIQUE)
        return false;
    const char *name = text_under(place, KEY_PUPIL, row);
    if (!name)
        name = row->code;
    return class_key_add_task(key, begins_pupil ? name : NULL, row->code, &puzzle);
}

static bool read_tasks(const KeyPlace *place, const GArray *rows, ClassKey *key, GError **error) {
    for (guint i = 0; i < rows->len; i++) {
        const TaskRow *row = task_row(rows, i);
        bool begins_pupil = i == 0 || task_row(rows, i - 1)->pupil_row != row->pupil_row;
        if (!read_task(place, row, begins_pupil, key))
            return fail(error, FAIL_CONTENT,
                        "row %d of its sheet %s was changed: it repeats a code, or has no sound puzzle. Use the key as "
                        "it was written.",
                        row->row + 1, place->sheet->name);
        if (begins_pupil)
            identify_pupil(place, row, key);
    }
    return true;
}

/* Whether a column has one text for each level, and has it for several pupils, as the column of levels does. */
static bool goes_by_level(const Sheet *sheet, int column, const GArray *rows, const ClassKey *key) {
    const char *texts[LEVEL_COUNT] = {0};
    bool is_shared = false;
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        Level level = class_key_task(key, first)->analysis.grade.level;
        const char *text = sheet_text(sheet, (Address){task_row(rows, first)->row, column});
        if (!text || (texts[level] && !g_str_equal(texts[level], text)))
            return false;
        is_shared |= texts[level] != NULL;
        texts[level] = text;
    }
    return is_shared;
}

/* Namesakes look like levels too, but then the true column of levels stands beside them. */
static bool names_are_levels(const KeyPlace *place, const GArray *rows, const ClassKey *key) {
    const Sheet *sheet = place->sheet;
    Address names = place->headings.cells[KEY_PUPIL];
    const Cell *headings_end = sheet_seek(sheet, (Address){names.row + 1, 0});
    for (const Cell *heading = sheet_seek(sheet, (Address){names.row, 0}); heading != headings_end; heading++) {
        int column = cell_address(heading).column;
        if (column != names.column && goes_by_level(sheet, column, rows, key))
            return false;
    }
    return goes_by_level(sheet, names.column, rows, key);
}

/* Headings in another language cannot show that columns were shuffled under their markers, but what was read can. */
static bool columns_were_mistaken(const KeyPlace *place, const GArray *rows, const ClassKey *key) {
    for (guint i = 0; i < key->tasks->len; i++) {
        const Task *task = class_key_task(key, i);
        Grid name_as_grid;
        bool name_is_solution =
            read_grid(task->pupil, &name_as_grid) && grid_equal(&name_as_grid, &task->analysis.solution);
        bool puzzle_is_solution = grid_is_full(&task->analysis.givens);
        if (name_is_solution || puzzle_is_solution || !task_code_is_well_formed(task->code))
            return true;
    }
    return names_are_levels(place, rows, key);
}

static ClassKey *refuse_as_no_key(GError **error) {
    error_set(error, FAIL_CONTENT, "it is no class key. Choose the key.xlsx that was made with the puzzles.");
    return NULL;
}

ClassKey *key_sheet_read(const Table *table, GError **error) {
    KeyPlace place;
    g_autoptr(GArray) rows = table ? find_key(table, &place) : NULL;
    if (!rows)
        return refuse_as_no_key(error);
    g_autoptr(ClassKey) key = class_key_new();
    if (!read_tasks(&place, rows, key, error))
        return NULL;
    if (place.rests_on_markers && columns_were_mistaken(&place, rows, key))
        return refuse_as_no_key(error);
    return key_settings_read(table, key, error) ? g_steal_pointer(&key) : NULL;
}
