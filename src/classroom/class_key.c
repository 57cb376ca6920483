#include "classroom/class_key.h"

#include "classroom/task_code.h"

#include <string.h>

ClassKey *class_key_new(void) {
    ClassKey *key = g_new0(ClassKey, 1);
    key->tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    key->texts = pool_new();
    key->by_code = g_hash_table_new(g_str_hash, g_str_equal);
    key->symbol_sets = g_ptr_array_new_with_free_func((GDestroyNotify)symbol_set_free);
    key->settings = book_recipe_new();
    return key;
}

void class_key_free(ClassKey *key) {
    if (!key)
        return;
    g_array_unref(key->tasks);
    g_hash_table_unref(key->by_code);
    g_string_chunk_free(key->texts);
    g_ptr_array_unref(key->symbol_sets);
    book_recipe_free(key->settings);
    g_free(key);
}

const Symbols *class_key_keep_symbols(ClassKey *key, SymbolSet *set) {
    g_ptr_array_add(key->symbol_sets, set);
    return &set->symbols;
}

bool class_key_add_task(ClassKey *key, const char *name, const char *code, const Analysis *puzzle) {
    if (g_hash_table_contains(key->by_code, code))
        return false;
    guint index = key->tasks->len;
    char *own_code = g_string_chunk_insert(key->texts, code);
    Task task = name ? (Task){.pupil = g_string_chunk_insert(key->texts, name)} : *class_key_task(key, index - 1);
    task.code = own_code;
    task.file = NULL;
    task.analysis = *puzzle;
    g_array_append_val(key->tasks, task);
    g_hash_table_insert(key->by_code, own_code, GUINT_TO_POINTER(index));
    return true;
}

void class_key_identify_pupil(ClassKey *key, const char *email, const char *id) {
    for (guint i = class_key_first_task(key, key->tasks->len - 1); i < key->tasks->len; i++) {
        Task *task = &g_array_index(key->tasks, Task, i);
        task->email = email ? g_string_chunk_insert_const(key->texts, email) : NULL;
        task->id = id ? g_string_chunk_insert_const(key->texts, id) : NULL;
    }
}

static bool has_pupil_code(const ClassKey *key, PupilCode pupil_code) {
    g_autofree char *first_code = task_code_new(pupil_code, 1);
    return g_hash_table_contains(key->by_code, first_code);
}

void class_key_add_pupil(ClassKey *key, const char *name, const Analysis *puzzles, int count, Random *random) {
    /* The puzzles go into the code too, so that last week's file is never taken for this week's. */
    Random pupil_random = {random_next(random)};
    for (int i = 0; i < count; i++)
        pupil_random = random_stream(pupil_random.state, grid_hash(&puzzles[i].givens));
    PupilCode pupil_code = pupil_code_random(&pupil_random);
    while (has_pupil_code(key, pupil_code))
        pupil_code = pupil_code_random(&pupil_random);
    for (int i = 0; i < count; i++) {
        g_autofree char *code = task_code_new(pupil_code, i + 1);
        class_key_add_task(key, i == 0 ? name : NULL, code, &puzzles[i]);
    }
}

static bool have_same_pupil(const ClassKey *key, guint task, guint other) {
    return class_key_task(key, task)->pupil == class_key_task(key, other)->pupil;
}

guint class_key_pupil_tasks(const ClassKey *key, guint first) {
    guint end = first + 1;
    while (end < key->tasks->len && have_same_pupil(key, first, end))
        end++;
    return end - first;
}

guint class_key_first_task(const ClassKey *key, guint task) {
    guint first = task;
    while (first > 0 && have_same_pupil(key, first - 1, task))
        first--;
    return first;
}

int class_key_find_code(const ClassKey *key, const char *text) {
    for (const char *dash = strchr(text, '-'); dash; dash = strchr(dash + 1, '-')) {
        g_autofree char *code = task_code_around(text, dash);
        void *index;
        if (code && g_hash_table_lookup_extended(key->by_code, code, NULL, &index))
            return GPOINTER_TO_INT(index);
    }
    return NO_TASK;
}
