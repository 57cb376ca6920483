#include "classroom/key.h"

#include "engine/kinds.h"
#include "model/markers.h"
#include "model/palette.h"
#include "read/text/line.h"

#include <string.h>

/* No vowels, so no words; and nothing that looks like another character. */
#define CODE_LETTERS "BCDFGHJKMNPQRTVWXZ"
#define CODE_DIGITS "2346789"

enum { CODE_LENGTH = 5 };

typedef enum { KEY_CODE, KEY_PUPIL, KEY_LEVEL, KEY_PUZZLE, KEY_SOLUTION, KEY_COLUMNS } KeyColumn;

static const char *const headings[KEY_COLUMNS] = {"Code", "Pupil", "Level", "Puzzle", "Solution"};

Key *key_new(void) {
    Key *key = g_new(Key, 1);
    *key = (Key){g_array_new(FALSE, FALSE, sizeof(Task)), g_string_chunk_new(1024),
                 g_hash_table_new(g_str_hash, g_str_equal)};
    return key;
}

void key_free(Key *key) {
    if (!key)
        return;
    g_array_unref(key->tasks);
    g_hash_table_unref(key->by_code);
    g_string_chunk_free(key->texts);
    g_free(key);
}

static bool add_task(Key *key, const char *code, const char *pupil, const Analysis *analysis) {
    Task task = {g_string_chunk_insert(key->texts, code), pupil, *analysis};
    g_array_append_val(key->tasks, task);
    return g_hash_table_insert(key->by_code, (void *)task.code, GUINT_TO_POINTER(key->tasks->len));
}

void key_add_pupil(Key *key, const char *name, const Analysis *puzzles, int count, Random *random) {
    const char *pupil = g_string_chunk_insert(key->texts, name);
    char code[CODE_LENGTH + 16] = "";
    /* The puzzle goes into the code too, so that last week's file is never taken for this week's. */
    Random own = random_stream(random_next(random), grid_hash(&puzzles[0].givens));
    do {
        for (int i = 0; i < CODE_LENGTH; i++)
            code[i] = (CODE_LETTERS CODE_DIGITS)[random_below(
                &own, (int)(i ? strlen(CODE_LETTERS CODE_DIGITS) : strlen(CODE_LETTERS)))];
        g_strlcpy(code + CODE_LENGTH, "-1", sizeof code - CODE_LENGTH);
    } while (g_hash_table_contains(key->by_code, code));
    for (int i = 0; i < count; i++) {
        g_snprintf(code + CODE_LENGTH, sizeof code - CODE_LENGTH, "-%d", i + 1);
        add_task(key, code, pupil, &puzzles[i]);
    }
}

guint key_pupil_tasks(const Key *key, guint first) {
    guint count = 1;
    while (first + count < key->tasks->len && key_task(key, first + count)->pupil == key_task(key, first)->pupil)
        count++;
    return count;
}

int key_find_code(const Key *key, const char *text) {
    for (const char *dash = strchr(text, '-'); dash; dash = strchr(dash + 1, '-')) {
        g_autofree char *code =
            dash - text >= CODE_LENGTH
                ? g_ascii_strup(dash - CODE_LENGTH, CODE_LENGTH + 1 + (gssize)strspn(dash + 1, "0123456789"))
                : NULL;
        if (code && g_hash_table_contains(key->by_code, code))
            return GPOINTER_TO_INT(g_hash_table_lookup(key->by_code, code)) - 1;
    }
    return -1;
}

void key_write_sheet(WorkbookWriter *writer, const void *data) {
    static const double widths[KEY_COLUMNS] = {66, 180, 60, 240, 240};
    const Key *key = data;
    lxw_worksheet *sheet = writer_add_sheet(writer, "Key");
    for (int column = 0; column < KEY_COLUMNS; column++) {
        writer_set_columns(sheet, column, column, widths[column]);
        writer_text(writer, sheet, (Address){0, column}, headings[column],
                    (CellFormat){.highlight = HIGHLIGHT_HEADING});
    }
    for (guint i = 0; i < key->tasks->len; i++) {
        const Task *task = key_task(key, i);
        char puzzle[MAX_LINE];
        char solution[MAX_LINE];
        kind_of(&task->analysis.givens)->to_line(&task->analysis.givens, puzzle);
        kind_of(&task->analysis.givens)->to_line(&task->analysis.solution, solution);
        const char *texts[KEY_COLUMNS] = {task->code, task->pupil, level_names[task->analysis.grade.level], puzzle,
                                          solution};
        for (int column = 0; column < KEY_COLUMNS; column++)
            writer_text(writer, sheet, (Address){(int)i + 1, column}, texts[column],
                        (CellFormat){.size = column >= KEY_PUZZLE ? 8 : 0, .number_format = "@"});
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
}

/* The teacher may have sorted the rows or added columns, so they are found by their headings and put in order again. */
static bool find_columns(const Sheet *sheet, Address cells[KEY_COLUMNS]) {
    unsigned found = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet) && found != (1U << KEY_COLUMNS) - 1; cell++) {
        for (int column = 0; cell->type == CELL_TEXT && column < KEY_COLUMNS; column++) {
            if (!(found >> column & 1) && g_ascii_strcasecmp(cell->text, headings[column]) == 0) {
                cells[column] = cell_address(cell);
                found |= 1U << column;
            }
        }
    }
    return found == (1U << KEY_COLUMNS) - 1;
}

typedef struct {
    int row, first_row; /* the second is that of the pupil's first task */
    const char *code;
} Listed;

static int in_key_order(const void *a, const void *b) {
    const Listed *mine = a;
    const Listed *yours = b;
    return mine->first_row != yours->first_row ? mine->first_row - yours->first_row
                                               : (int)(strtol(mine->code + CODE_LENGTH + 1, NULL, 10) -
                                                       strtol(yours->code + CODE_LENGTH + 1, NULL, 10));
}

static GArray *list_rows(const Sheet *sheet, Address heading) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Listed));
    g_autoptr(GHashTable) first_rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Cell *cell = sheet_seek(sheet, (Address){heading.row + 1, 0}); cell != sheet_end(sheet); cell++) {
        if ((int)cell->column != heading.column || cell->type != CELL_TEXT || strlen(cell->text) < CODE_LENGTH + 2)
            continue;
        g_autofree char *own = g_strndup(cell->text, CODE_LENGTH);
        if (!g_hash_table_contains(first_rows, own))
            g_hash_table_insert(first_rows, g_strdup(own), GINT_TO_POINTER((int)cell->row));
        Listed listed = {(int)cell->row, GPOINTER_TO_INT(g_hash_table_lookup(first_rows, own)), cell->text};
        g_array_append_val(rows, listed);
    }
    g_array_sort(rows, in_key_order);
    return rows;
}

Key *key_read(const Table *table, GError **error) {
    const Sheet *sheet = table ? table_sheet_named(table, "Key") : NULL;
    Address cells[KEY_COLUMNS];
    g_autoptr(GArray) rows = sheet && find_columns(sheet, cells) ? list_rows(sheet, cells[KEY_CODE]) : NULL;
    if (!rows || !rows->len) {
        error_set(error, FAIL_CONTENT, "it is no class key. Name the key.xlsx that 'sheetdoku class' wrote.");
        return NULL;
    }
    g_autoptr(Key) key = key_new();
    const char *pupil = NULL;
    for (guint i = 0; i < rows->len; i++) {
        const Listed *listed = &g_array_index(rows, Listed, i);
        const char *name = sheet_text(sheet, (Address){listed->row, cells[KEY_PUPIL].column});
        const char *line = sheet_text(sheet, (Address){listed->row, cells[KEY_PUZZLE].column});
        if (!i || listed[-1].first_row != listed->first_row)
            pupil = g_string_chunk_insert(key->texts, name ? name : listed->code);
        Analysis analysis = {0};
        bool is_sound = line && line_read(line, strlen(line), (Shape){0}, &analysis.givens) == LINE_PUZZLE;
        if (is_sound)
            analysis_complete(&analysis, ANALYSIS_LEVEL);
        if (!is_sound || analysis.solutions != SOLUTIONS_UNIQUE || !add_task(key, listed->code, pupil, &analysis)) {
            error_set(error, FAIL_CONTENT,
                      "row %d of its sheet Key was changed: it repeats a code, or has no sound puzzle. Use the key as "
                      "it was written.",
                      listed->row + 1);
            return NULL;
        }
    }
    return g_steal_pointer(&key);
}

bool key_is_in(const Table *table) {
    for (guint i = 0; i < table->sheets->len; i++)
        if (sheet_named_range(table->sheets->pdata[i], MARKER_KEY_CODE))
            return true;
    return table_sheet_named(table, "Key") != NULL;
}
