#include "classroom/marks/week.h"

#include "base/platform.h"
#include "classroom/task_code.h"

#include <string.h>

static char *place_of(const char *key_path) {
    g_autofree char *file = g_filename_display_basename(key_path);
    char *dot = strrchr(file, '.');
    if (dot && dot != file)
        *dot = '\0';
    g_autofree char *folder_path = g_path_get_dirname(key_path);
    g_autofree char *folder = g_filename_display_basename(folder_path);
    bool names_folder = strspn(folder, "./\\") < strlen(folder);
    bool is_usual_name = g_regex_match_simple("^key( ?\\([0-9]+\\))?$", file, G_REGEX_CASELESS, 0);
    return is_usual_name && names_folder ? g_steal_pointer(&folder) : g_steal_pointer(&file);
}

Week *week_new(const ClassKey *key, const char *key_path, const Words *words) {
    Week *week = g_new(Week, 1);
    *week = (Week){.key_path = g_strdup(key_path), .place = place_of(key_path)};
    marks_init(&week->marks, key, words);
    return week;
}

void week_free(Week *week) {
    if (!week)
        return;
    marks_clear(&week->marks);
    g_free(week->key_path);
    g_free(week->place);
    g_free(week);
}

static const char *own_name(const GPtrArray *weeks, const Week *week) {
    const char *title = week->marks.key->title;
    if (!title)
        return week->place;
    for (guint i = 0; i < weeks->len; i++) {
        const Week *other = weeks->pdata[i];
        if (g_strcmp0(other->marks.key->title, title) == 0 && !g_str_equal(other->place, week->place))
            /* TRANSLATORS: a title that several weeks have, and what tells this one apart. */
            return pool_printf(week->marks.texts, TR_CONTEXT(week->marks.words, "week", "%s (%s)"), title, week->place);
    }
    return title;
}

void weeks_name(const GPtrArray *weeks) {
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < weeks->len; i++) {
        Marks *marks = &((Week *)weeks->pdata[i])->marks;
        const char *wanted = own_name(weeks, weeks->pdata[i]);
        marks->week = wanted;
        for (int number = 2; !g_hash_table_add(taken, (char *)marks->week); number++)
            marks->week = pool_printf(marks->texts, "%s (%d)", wanted, number);
        marks->is_one_of_several = weeks->len > 1;
    }
}

/* " week 1 " for "Week01" and "week_1" alike, so that one such text can be sought in another. */
static char *spaced_words(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) words = g_str_tokenize_and_fold(valid, NULL, NULL);
    GString *spaced = g_string_new(" ");
    for (char **word = words; *word; word++) {
        for (const char *at = *word; *at; at++) {
            bool is_leading_zero = *at == '0' && g_ascii_isdigit(at[1]) && spaced->str[spaced->len - 1] == ' ';
            if (!is_leading_zero)
                g_string_append_c(spaced, *at);
            if (!at[1] || g_ascii_isdigit(*at) != g_ascii_isdigit(at[1]))
                g_string_append_c(spaced, ' ');
        }
    }
    return g_string_free(spaced, FALSE);
}

static bool has_name(const char *spaced, const char *name) {
    g_autofree char *wanted = name ? spaced_words(name) : NULL;
    return wanted && strlen(wanted) > 1 && strstr(spaced, wanted);
}

Week *week_named_in_path(const GPtrArray *weeks, const char *path) {
    g_auto(GStrv) parts = platform_names_in_path(path);
    for (guint left = g_strv_length(parts); left > 0; left--) {
        g_autofree char *spaced = spaced_words(parts[left - 1]);
        Week *named = NULL;
        int count = 0;
        for (guint i = 0; i < weeks->len; i++) {
            Week *week = weeks->pdata[i];
            if (has_name(spaced, week->place) || has_name(spaced, week->marks.key->title)) {
                named = week;
                count++;
            }
        }
        if (count == 1)
            return named;
    }
    return NULL;
}

typedef bool TextTest(const ClassKey *key, const char *text);

static bool has_text(const Table *table, const ClassKey *key, TextTest *passes) {
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
            if (cell->type == CELL_TEXT && passes(key, cell->text))
                return true;
    }
    return false;
}

/* A class's one file lists only the pupils' own parts of their codes. */
static bool has_code(const ClassKey *key, const char *text) {
    g_autofree char *first_code = strlen(text) == PUPIL_CODE_LENGTH ? g_strconcat(text, "-1", NULL) : NULL;
    return class_key_find_code(key, first_code ? first_code : text) != NO_TASK;
}

static bool is_title(const ClassKey *key, const char *text) {
    return g_strcmp0(key->title, text) == 0;
}

bool week_has_code_in(const Week *week, const Table *table) {
    return has_text(table, week->marks.key, has_code);
}

bool week_has_title_in(const Week *week, const Table *table) {
    return has_text(table, week->marks.key, is_title);
}

guint week_shared_tasks(const Week *week, const Week *other) {
    guint count = 0;
    for (guint i = 0; i < week->marks.key->tasks->len; i++) {
        const Task *task = class_key_task(week->marks.key, i);
        int index = class_key_find_code(other->marks.key, task->code);
        const Task *same = index == NO_TASK ? NULL : class_key_task(other->marks.key, (guint)index);
        count +=
            same && g_str_equal(same->pupil, task->pupil) && grid_equal(&same->analysis.givens, &task->analysis.givens);
    }
    return count;
}

bool weeks_are_twins(const Week *one, const Week *other) {
    guint count = one->marks.key->tasks->len;
    return g_strcmp0(one->marks.key->title, other->marks.key->title) == 0 && other->marks.key->tasks->len == count &&
           week_shared_tasks(one, other) == count;
}
