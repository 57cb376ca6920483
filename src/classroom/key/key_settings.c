/* A setting that concerns one task is named by a word and the task's code, so it holds however the rows are sorted. */
#include "classroom/key/key_settings.h"

#include "model/stored_symbols.h"
#include "read/stored_recipe.h"

#include <string.h>

#define FILE_OF "file "
#define LANGUAGE_OF "language "
#define LARGE_PRINT_OF "large-print "
#define SYMBOLS_OF "symbols " /* its value is the name of the setting that holds the set */
#define SYMBOL_SET "set "
#define CLASS_SET "symbols"

static void add_setting(BookRecipe *recipe, const char *name, const char *value, GBytes *content) {
    RecipeSetting setting = {book_recipe_keep(recipe, name), book_recipe_keep(recipe, value),
                             content ? g_bytes_ref(content) : NULL, false};
    g_array_append_val(recipe->settings, setting);
}

static const RecipeSetting *setting_at(const BookRecipe *recipe, guint index) {
    return &g_array_index(recipe->settings, RecipeSetting, index);
}

const char *key_settings_get(const ClassKey *key, const char *name) {
    const RecipeSetting *setting = book_recipe_setting(key->settings, name);
    return setting ? setting->value : NULL;
}

void key_settings_set(ClassKey *key, const char *name, const char *value, GBytes *content) {
    const RecipeSetting *old = book_recipe_setting(key->settings, name);
    if (old)
        g_array_remove_index(key->settings->settings, (guint)(old - setting_at(key->settings, 0)));
    if (value)
        add_setting(key->settings, name, value, content);
    key->title = key_settings_get(key, "title");
    key->paper = key_settings_get(key, "paper");
    key->font = key_settings_get(key, "font");
    key->is_one_file = key_settings_get(key, "one-file") != NULL;
}

/* Stores a set once. `names` leads from those that are stored to their settings' names. */
static const char *store_symbols(BookRecipe *recipe, const Symbols *symbols, GHashTable *names) {
    const char *name = g_hash_table_lookup(names, symbols);
    if (name)
        return name;
    g_autofree char *text = symbols_to_stored(symbols);
    const RecipeSetting *usual = book_recipe_setting(recipe, CLASS_SET);
    if (usual && g_str_equal(usual->value, text)) {
        name = CLASS_SET;
    } else {
        name = pool_printf(recipe->pool, SYMBOL_SET "%u", g_hash_table_size(names) + 1);
        add_setting(recipe, name, text, NULL);
    }
    g_hash_table_insert(names, (void *)symbols, (void *)name);
    return name;
}

static void store_detail(BookRecipe *recipe, const char *word, const Task *task, const char *value) {
    g_autofree char *name = g_strconcat(word, task->code, NULL);
    if (value)
        add_setting(recipe, name, value, NULL);
}

BookRecipe *key_settings_recipe(const ClassKey *key) {
    BookRecipe *recipe = book_recipe_new();
    add_setting(recipe, KEY_SETTING_CLASS, "yes", NULL);
    for (guint i = 0; i < key->settings->settings->len; i++) {
        const RecipeSetting *setting = setting_at(key->settings, i);
        if (!g_str_equal(setting->name, KEY_SETTING_CLASS))
            add_setting(recipe, setting->name, setting->value, setting->content);
    }
    g_autoptr(GHashTable) set_names = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < key->tasks->len; i++) {
        const Task *task = class_key_task(key, i);
        store_detail(recipe, FILE_OF, task, task->file);
        store_detail(recipe, LANGUAGE_OF, task, task->language);
        store_detail(recipe, LARGE_PRINT_OF, task, task->is_large_print ? "yes" : NULL);
        store_detail(recipe, SYMBOLS_OF, task, task->symbols ? store_symbols(recipe, task->symbols, set_names) : NULL);
        RecipePuzzle puzzle = {(int)i + 1, book_recipe_fingerprint(&task->analysis.givens), task->analysis.grade.level};
        g_array_append_val(recipe->puzzles, puzzle);
    }
    return recipe;
}

/* NULL unless the setting's name is this word and the code of a task, whose row may have been deleted. */
static Task *task_of(ClassKey *key, const RecipeSetting *setting, const char *word) {
    void *index;
    bool is_found = g_str_has_prefix(setting->name, word) &&
                    g_hash_table_lookup_extended(key->by_code, setting->name + strlen(word), NULL, &index);
    return is_found ? class_key_edit_task(key, GPOINTER_TO_UINT(index)) : NULL;
}

/* `sets` leads from a setting's name to its symbols. A set comes before the first task that has it. */
static bool read_setting(ClassKey *key, const RecipeSetting *setting, GHashTable *sets) {
    if (!strchr(setting->name, ' '))
        key_settings_set(key, setting->name, setting->value, setting->content);
    if (g_str_has_prefix(setting->name, SYMBOL_SET) || g_str_equal(setting->name, CLASS_SET)) {
        SymbolSet *set = symbol_set_from_stored(setting->value, NULL);
        if (set)
            g_hash_table_insert(sets, (void *)setting->name, set);
        return set && class_key_keep_symbols(key, set);
    }
    Task *task = task_of(key, setting, SYMBOLS_OF);
    if (task) {
        const SymbolSet *set = g_hash_table_lookup(sets, setting->value);
        task->symbols = set ? &set->symbols : NULL;
        return set && symbol_set_suits(set, task->analysis.givens.shape.size);
    }
    task = task_of(key, setting, FILE_OF);
    if (task)
        task->file = g_string_chunk_insert_const(key->texts, setting->value);
    task = task_of(key, setting, LANGUAGE_OF);
    if (task)
        task->language = g_string_chunk_insert_const(key->texts, setting->value);
    task = task_of(key, setting, LARGE_PRINT_OF);
    if (task)
        task->is_large_print = true;
    return true;
}

bool key_settings_read(const Table *table, ClassKey *key, GError **error) {
    g_autoptr(BookRecipe) recipe = NULL;
    g_autoptr(GHashTable) sets = g_hash_table_new(g_str_hash, g_str_equal);
    bool is_sound = stored_recipe_read(table, &recipe, NULL);
    for (guint i = 0; is_sound && recipe && i < recipe->settings->len; i++)
        is_sound = read_setting(key, setting_at(recipe, i), sets);
    return is_sound || fail(error, FAIL_DAMAGED,
                            "the class's settings, on the hidden sheet \"%s\", are damaged. Use an earlier copy of "
                            "the key; or, for a class in digits, delete that sheet.",
                            stored_recipe_sheet(table)->name);
}
