#include "classroom/handouts/shared_sheets.h"

#include "base/error.h"
#include "classroom/pupil_names.h"
#include "classroom/task_code.h"
#include "workbook/legal_text.h"

#include <string.h>

/* Every pupil opens them all, and LibreOffice needs some seconds for this many. */
enum { MOST_SHEETS = 100, MOST_SHEETS_WITH_MARKS = 40 };

/* A list shows no more, and the formulas' texts stay within Excel's limit. */
enum { LONGEST_NAME = 200 };

static const char *tidy_name(StringPool *pool, const char *name) {
    g_autofree char *printable = legal_text(name, LONGEST_NAME);
    g_autoptr(GString) tidy = g_string_new(g_strstrip(printable));
    while (strstr(tidy->str, "  "))
        g_string_replace(tidy, "  ", " ", 0);
    return g_string_chunk_insert(pool, tidy->str);
}

/* Accents come apart from their letters, so that É stands with E whatever the locale is. To be freed. */
static char *sort_key(const char *entry) {
    g_autofree char *folded = g_utf8_casefold(entry, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
}

static int by_entry(const void *a, const void *b) {
    g_autofree char *one = sort_key(((const ListedPupil *)a)->entry);
    g_autofree char *other = sort_key(((const ListedPupil *)b)->entry);
    return strcmp(one, other);
}

static void add_code(SharedSheets *shared, const ClassKey *key, ListedPupil *pupil) {
    PupilCode code = task_code_pupil(class_key_task(key, pupil->first)->code);
    pupil->entry = pool_printf(shared->texts, "%s (%s)", pupil->name, code.text);
}

/* Names that differ only past their longest, or in what cannot be shown, are no namesakes and need codes as well. */
static void part_equal_entries(SharedSheets *shared, const ClassKey *key) {
    ListedPupil *pupils = (ListedPupil *)(void *)shared->pupils->data;
    for (guint first = 0, end = 1; first < shared->pupils->len; first = end++) {
        while (end < shared->pupils->len && by_entry(&pupils[first], &pupils[end]) == 0)
            end++;
        for (guint i = first; end - first > 1 && i < end; i++)
            add_code(shared, key, &pupils[i]);
    }
}

void shared_sheets_init(SharedSheets *shared, const ClassKey *key) {
    *shared = (SharedSheets){.pupils = g_array_new(FALSE, FALSE, sizeof(ListedPupil)),
                             .sheets = g_array_new(FALSE, FALSE, sizeof(SharedSheet)),
                             .sheet_of_task = g_new0(guint, key->tasks->len),
                             .texts = pool_new()};
    PupilNames *names = pupil_names_new(key);
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const char *name = tidy_name(shared->texts, class_key_task(key, first)->pupil);
        ListedPupil pupil = {first, name, name};
        if (pupil_names_has_namesake(names, first))
            add_code(shared, key, &pupil);
        g_array_append_val(shared->pupils, pupil);
        shared->puzzles = MAX(shared->puzzles, (int)class_key_pupil_tasks(key, first));
    }
    pupil_names_free(names);
    g_array_sort(shared->pupils, by_entry);
    part_equal_entries(shared, key);
}

void shared_sheets_clear(SharedSheets *shared) {
    g_array_unref(shared->pupils);
    g_array_unref(shared->sheets);
    g_free(shared->sheet_of_task);
    g_string_chunk_free(shared->texts);
}

static bool has_marks(const Task *task) {
    return shape_has(task->analysis.givens.shape, RULES_OF_MARKS);
}

static bool have_same_symbols(const Task *task, const Task *other) {
    const Symbols *symbols = task_symbols(task);
    for (int value = 1; value <= shape_values(task->analysis.givens.shape); value++)
        if (!g_str_equal(symbols->text[value], task_symbols(other)->text[value]))
            return false;
    return symbols->fills == task_symbols(other)->fills;
}

/* Formulas can put in givens and clues, but cannot draw a wall or a cage. */
static bool can_share(const Task *task, const Task *other) {
    const Grid *givens = &task->analysis.givens;
    return shape_equal(givens->shape, other->analysis.givens.shape) && have_same_symbols(task, other) &&
           task->is_large_print == other->is_large_print &&
           (!has_marks(task) || grid_rules_equal(givens, &other->analysis.givens));
}

static void give_sheet(SharedSheets *shared, const ClassKey *key, guint task, int puzzle) {
    SharedSheet wanted = {task, puzzle, shared->designs};
    for (guint index = 0; index < shared->sheets->len; index++) {
        const SharedSheet *sheet = shared_sheet(shared, index);
        if (!can_share(class_key_task(key, task), class_key_task(key, sheet->task)))
            continue;
        shared->sheet_of_task[task] = index;
        if (sheet->puzzle == puzzle)
            return;
        wanted.design = sheet->design;
    }
    shared->designs = MAX(shared->designs, wanted.design + 1);
    shared->sheet_of_task[task] = shared->sheets->len;
    g_array_append_val(shared->sheets, wanted);
}

static bool check_sheets(const SharedSheets *shared, const ClassKey *key, GError **error) {
    int with_marks = 0;
    for (guint i = 0; i < shared->sheets->len; i++)
        with_marks += has_marks(class_key_task(key, shared_sheet(shared, i)->task));
    if (with_marks > MOST_SHEETS_WITH_MARKS)
        return fail_option(error, FAIL_LIMIT, "one-file",
                           "with ‹one-file›, each puzzle with cages, regions or signs needs a sheet of its own. The "
                           "workbook can hold %d of those, and this class needs more. Set fewer of them or another "
                           "‹kind›, or leave out ‹one-file› to give each pupil a file.",
                           MOST_SHEETS_WITH_MARKS);
    return shared->sheets->len <= MOST_SHEETS ||
           fail_option(
               error, FAIL_LIMIT, "one-file",
               "with ‹one-file›, each puzzle needs a sheet for each size, kind and print size in the class. The "
               "workbook can hold %d sheets, and this class needs more. Set fewer puzzles, or leave out "
               "‹one-file› to give each pupil a file.",
               MOST_SHEETS);
}

bool shared_sheets_deal(SharedSheets *shared, const ClassKey *key, GError **error) {
    for (int puzzle = 0; puzzle < shared->puzzles; puzzle++) {
        for (guint place = 0; place < shared->pupils->len; place++) {
            guint first = shared_pupil(shared, place)->first;
            if ((guint)puzzle < class_key_pupil_tasks(key, first))
                give_sheet(shared, key, first + (guint)puzzle, puzzle);
            if (!check_sheets(shared, key, error))
                return false;
        }
    }
    return true;
}

int shared_sheets_only_one(const SharedSheets *shared, int puzzle) {
    int found = -1;
    for (guint i = 0; i < shared->sheets->len; i++) {
        if (shared_sheet(shared, i)->puzzle != puzzle)
            continue;
        if (found >= 0)
            return -1;
        found = (int)i;
    }
    return found;
}
