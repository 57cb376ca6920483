#include "classroom/pupil_file_names.h"

#include "classroom/pupil_identity.h"
#include "classroom/task_code.h"

#include <string.h>

/* File systems take 255 bytes. This leaves room for the rest of a character, a number, a code and the ending. */
enum { LONGEST_STEM_BYTES = 200 };

#define ENDING ".xlsx"

/* Separators, and what Windows forbids. */
#define UNSAFE_ANYWHERE "/\\:*?\"<>|"

/* These would hide a file, or make it look like an option or an open workbook's lock. */
#define UNSAFE_AT_START ".-~"

/* Windows takes these for devices, whatever their ending. */
#define DEVICE_PATTERN "^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)"

static char *safe_stem(const char *pupil) {
    GString *stem = g_string_new("");
    for (const char *at = pupil; *at && stem->len < LONGEST_STEM_BYTES; at = g_utf8_next_char(at)) {
        bool is_unsafe = strchr(UNSAFE_ANYWHERE, *at) || (at == pupil && strchr(UNSAFE_AT_START, *at));
        g_string_append_unichar(stem, is_unsafe ? '_' : g_utf8_get_char(at));
    }
    if (g_regex_match_simple(DEVICE_PATTERN, stem->str, G_REGEX_CASELESS, 0))
        g_string_prepend_c(stem, '_');
    return g_string_free(stem, FALSE);
}

/* A file's name in the making. */
typedef struct {
    char *stem;
    PupilCode code;
    bool has_code;
} FileStem;

/* Counts a text, which it takes, and returns how often that has come. */
static int tally(GHashTable *counts, char *text) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, text)) + 1;
    g_hash_table_insert(counts, text, GINT_TO_POINTER(count));
    return count;
}

static GHashTable *tallies_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static char *numbered_stem(const Task *task, GHashTable *namesakes) {
    g_autofree char *name = pupil_plain_name(task->pupil);
    int number =
        tally(namesakes, g_strjoin("\n", name, task->id ? task->id : "", task->email ? task->email : "", NULL));
    g_autofree char *stem = safe_stem(task->pupil);
    return number == 1 ? g_steal_pointer(&stem) : g_strdup_printf("%s %d", stem, number);
}

/* False if no stem needed its code. Some file systems ignore letter case, and how an accent is encoded. */
static bool add_codes_to_clashes(GArray *stems) {
    g_autoptr(GHashTable) counts = tallies_new();
    for (guint i = 0; i < stems->len; i++)
        tally(counts, pupil_plain_name(g_array_index(stems, FileStem, i).stem));
    bool has_added = false;
    for (guint i = 0; i < stems->len; i++) {
        FileStem *file = &g_array_index(stems, FileStem, i);
        g_autofree char *plain = pupil_plain_name(file->stem);
        if (file->has_code || GPOINTER_TO_INT(g_hash_table_lookup(counts, plain)) == 1)
            continue;
        g_autofree char *bare = file->stem;
        file->stem = g_strdup_printf("%s (%s)", bare, file->code.text);
        file->has_code = has_added = true;
    }
    return has_added;
}

GPtrArray *pupil_file_names(const ClassKey *key) {
    g_autoptr(GHashTable) namesakes = tallies_new();
    g_autoptr(GArray) stems = g_array_new(FALSE, FALSE, sizeof(FileStem));
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const Task *task = class_key_task(key, first);
        FileStem file = {.stem = numbered_stem(task, namesakes), .code = task_code_pupil(task->code)};
        g_array_append_val(stems, file);
    }
    /* A stem with a code may clash with a name that was typed just so. */
    while (add_codes_to_clashes(stems))
        continue;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < stems->len; i++) {
        g_autofree char *stem = g_array_index(stems, FileStem, i).stem;
        g_ptr_array_add(names, g_strconcat(stem, ENDING, NULL));
    }
    return names;
}

bool could_be_pupil_file_name(const char *name) {
    return g_str_has_suffix(name, ENDING) && !strchr(UNSAFE_AT_START, name[0]) && !strpbrk(name, UNSAFE_ANYWHERE);
}

char *pupil_file_with_ending(const char *name, const char *ending) {
    return g_strdup_printf("%.*s%s", (int)(strlen(name) - strlen(ENDING)), name, ending);
}

void pupil_files_name(ClassKey *key) {
    g_autoptr(GPtrArray) names = pupil_file_names(key);
    guint pupil = 0;
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first), pupil++) {
        Task *task = class_key_edit_task(key, first);
        if (!task->file || !could_be_pupil_file_name(task->file))
            task->file = g_string_chunk_insert(key->texts, names->pdata[pupil]);
    }
}

void pupil_files_name_newcomers(ClassKey *key, guint first, const GPtrArray *taken) {
    pupil_files_name(key);
    g_autoptr(GHashTable) counts = tallies_new();
    for (guint i = 0; i < taken->len; i++)
        if (g_utf8_validate(taken->pdata[i], -1, NULL))
            tally(counts, pupil_plain_name(taken->pdata[i]));
    for (guint pupil = 0; pupil < key->tasks->len; pupil = class_key_next_pupil(key, pupil)) {
        Task *task = class_key_edit_task(key, pupil);
        g_autofree char *stem = safe_stem(task->pupil);
        PupilCode code = task_code_pupil(task->code);
        for (int try = 1; tally(counts, pupil_plain_name(task->file)) > 1 && pupil >= first; try++)
            task->file = try == 1 ? pool_printf(key->texts, "%s (%s)" ENDING, stem, code.text)
                                  : pool_printf(key->texts, "%s (%s) %d" ENDING, stem, code.text, try);
    }
}

static int in_name_order(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void file_names_sort(GPtrArray *names) {
    g_ptr_array_sort(names, in_name_order);
}
