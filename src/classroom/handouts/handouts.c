#include "classroom/handouts/handouts.h"

#include "classroom/handouts/class_books.h"
#include "classroom/handouts/class_workbook.h"
#include "classroom/handouts/folder_change.h"
#include "classroom/handouts/pupil_workbook.h"
#include "classroom/key/key_settings.h"
#include "classroom/name_lists.h"
#include "classroom/pupil_file_names.h"
#include "classroom/pupil_names.h"

#define REPRINTS_FOLDER "reprints"

/* The setting that lists the numbers of the PDFs of newcomers' pages. */
#define ADDITIONS "additions"

enum { MOST_ADDITIONS = 10000, MOST_FILES_NAMED = 10 };

/* These three give new texts. */
static char *workbook_name(const ClassKey *key, guint first) {
    return key->is_one_file ? g_strdup(ONE_FILE)
                            : g_strconcat(PUPILS_FOLDER "/", class_key_task(key, first)->file, NULL);
}

static char *reprint_name(const ClassKey *key, guint first) {
    g_autofree char *name = pupil_file_with_ending(class_key_task(key, first)->file, ".pdf");
    return g_strconcat(REPRINTS_FOLDER "/", name, NULL);
}

static char *addition_name(int number) {
    return number == 1 ? g_strdup("newcomers.pdf") : g_strdup_printf("newcomers-%d.pdf", number);
}

/* A file of the teacher's own may have taken a number in between. */
static GPtrArray *addition_names(const ClassKey *key) {
    const char *numbers = key_settings_get(key, ADDITIONS);
    g_auto(GStrv) each = g_strsplit(numbers ? numbers : "", ",", MOST_ADDITIONS);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (char **number = each; *number; number++)
        g_ptr_array_add(names, addition_name((int)g_ascii_strtoll(*number, NULL, 10)));
    return names;
}

/* The pupil's own, or the whole class's. */
static bool write_workbook(const Handouts *handouts, guint first, FolderChange *change, GError **error) {
    const ClassKey *key = handouts->key;
    g_autofree char *name = workbook_name(key, first);
    AtomicFile *file = folder_change_begin_file(change, name, error);
    if (!file ||
        !(key->is_one_file ? class_workbook_write(key, handouts->options, handouts->most_help, file, error)
                           : pupil_workbook_write(key, first, handouts->options, handouts->most_help, file, error)))
        return false;
    if (folder_change_finds_saved(change, name, file))
        folder_change_keep(change, name);
    return true;
}

/* Their files' names alone do not tell the teacher which is whose. */
static void remark_on_namesakes(const ClassKey *key, guint first, GArray *remarks) {
    PupilNames *names = pupil_names_new(key);
    for (; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const Task *task = class_key_task(key, first);
        if (!task_email_or_id(task) || !pupil_names_has_namesake(names, first))
            continue;
        g_autofree char *file = workbook_name(key, first);
        if (task->email)
            /* TRANSLATORS: a file, a name that several pupils have, and one's address. */
            remarks_add(remarks, REMARK_CHOICE, NULL, "%s is for the \"%s\" with the email %s.", file, task->pupil,
                        task->email);
        else
            /* TRANSLATORS: a file, a name that several pupils have, and one's identifier. */
            remarks_add(remarks, REMARK_CHOICE, NULL, "%s is for the \"%s\" with the ID %s.", file, task->pupil,
                        task->id);
    }
    pupil_names_free(names);
}

static void remark_on_other_languages(const Handouts *handouts, guint first) {
    const ClassKey *key = handouts->key;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const Task *task = class_key_task(key, first);
        if (task->language && !g_str_equal(task->language, words_language(handouts->options->words)))
            g_ptr_array_add(names, (char *)task->pupil);
    }
    g_autoptr(StringPool) pool = pool_new();
    if (names->len)
        remarks_add(handouts->remarks, REMARK_CHOICE, "one-file",
                    /* TRANSLATORS: %s is one pupil's name, or a list of them. */
                    "with ‹one-file›, class.xlsx is in the class's language for all. Only printed sheets and feedback "
                    "are in another for %s.",
                    quoted_name_list(names, pool));
}

static bool write_workbooks_from(const Handouts *handouts, guint first, FolderChange *change, GError **error) {
    const ClassKey *key = handouts->key;
    if (key->is_one_file) {
        class_workbook_remark(key, handouts->remarks);
        remark_on_other_languages(handouts, first);
        return write_workbook(handouts, first, change, error);
    }
    remark_on_namesakes(key, first, handouts->remarks);
    for (; first < key->tasks->len; first = class_key_next_pupil(key, first))
        if (!write_workbook(handouts, first, change, error))
            return false;
    return true;
}

/* `was_edited` receives whether the key that it replaces was saved by another program. */
static bool write_teachers_key(const Handouts *handouts, FolderChange *change, bool *was_edited, GError **error) {
    AtomicFile *pdf = folder_change_begin_file(change, "key.pdf", error);
    AtomicFile *workbook = pdf ? folder_change_begin_file(change, KEY_FILE, error) : NULL;
    g_autoptr(BookRecipe) recipe = key_settings_recipe(handouts->key);
    BookOptions options = *handouts->options;
    options.recipe = recipe;
    if (!workbook || !class_books_write_key(handouts->key, &options, pdf, workbook, error))
        return false;
    *was_edited = folder_change_finds_saved(change, KEY_FILE, workbook);
    return true;
}

static bool write_printed_sheets(const Handouts *handouts, FolderChange *change, GError **error) {
    AtomicFile *pdf = folder_change_begin_file(change, "sheets.pdf", error);
    AtomicFile *workbook = pdf ? folder_change_begin_file(change, "sheets.xlsx", error) : NULL;
    if (!workbook || !class_books_write_sheets(handouts->key, NULL, handouts->options, pdf, workbook, error))
        return false;
    if (folder_change_finds_saved(change, "sheets.xlsx", workbook))
        folder_change_keep(change, "sheets.xlsx");
    return true;
}

/* What has the most pages comes first, so that too many are refused before the rest is written. */
static bool write_class(const Handouts *handouts, guint first, FolderChange *change, bool *was_key_edited,
                        GError **error) {
    if ((handouts->key->is_one_file && !class_workbook_check(handouts->key, error)) ||
        !write_printed_sheets(handouts, change, error) || !write_teachers_key(handouts, change, was_key_edited, error))
        return false;
    if (*was_key_edited)
        folder_change_keep(change, KEY_FILE);
    return write_workbooks_from(handouts, first, change, error);
}

/* The pages of the pupils from `first` to the one before `end`. */
static bool write_pages(const Handouts *handouts, guint first, guint end, const char *name, FolderChange *change,
                        GError **error) {
    g_autoptr(GArray) pupils = g_array_new(FALSE, FALSE, sizeof(guint));
    for (; first < end; first = class_key_next_pupil(handouts->key, first))
        g_array_append_val(pupils, first);
    class_books_remark_on_names(handouts->key, pupils, handouts->remarks);
    AtomicFile *pdf = folder_change_begin_file(change, name, error);
    return pdf && class_books_write_sheets(handouts->key, pupils, handouts->options, pdf, NULL, error);
}

static bool is_written(const FolderChange *change, const char *name) {
    return g_ptr_array_find_with_equal_func(change->names, name, g_str_equal, NULL);
}

/* All that an earlier class had to hand out, and that nothing replaces. */
static void retire(ClassKey *earlier, FolderChange *change) {
    pupil_files_name(earlier);
    g_autoptr(GPtrArray) names = addition_names(earlier);
    for (guint first = 0; first < earlier->tasks->len; first = class_key_next_pupil(earlier, first)) {
        g_ptr_array_add(names, workbook_name(earlier, first));
        g_ptr_array_add(names, reprint_name(earlier, first));
    }
    for (guint i = 0; i < names->len; i++)
        if (!is_written(change, names->pdata[i]))
            folder_change_keep(change, names->pdata[i]);
}

/* Symbols are not compared: where there are any, the earlier key is simply kept. */
static bool can_mark_all(const ClassKey *key, const ClassKey *earlier) {
    for (guint i = 0; i < earlier->tasks->len; i++) {
        const Task *old = class_key_task(earlier, i);
        int found = class_key_find_code(key, old->code);
        const Task *task = found == NO_TASK ? NULL : class_key_task(key, (guint)found);
        if (!task || !g_str_equal(task->pupil, old->pupil) ||
            !grid_equal(&task->analysis.givens, &old->analysis.givens) || old->symbols || task->symbols)
            return false;
    }
    return key->is_one_file == earlier->is_one_file;
}

/* `format` takes the subfolder and the files. */
static void remark_on_kept(const FolderChange *change, const char *format, GArray *remarks) {
    g_autoptr(StringPool) pool = pool_new();
    if (change->aside)
        remarks_add(remarks, REMARK_CHOICE, NULL, format, change->aside,
                    name_list(change->kept, MOST_FILES_NAMED, pool));
}

/* They are none of this program's, so they stay; but they would be handed out with the rest. */
static void remark_on_others(const FolderChange *change, GArray *remarks) {
    g_autoptr(GPtrArray) names = folder_change_list(change, PUPILS_FOLDER);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = g_strconcat(PUPILS_FOLDER "/", names->pdata[i], NULL);
        if (!is_written(change, name))
            remarks_add(remarks, REMARK_CHOICE, NULL,
                        "%s was left as it is, but is not in the new key. Remove it before you hand out pupils/.",
                        name);
    }
}

bool handouts_write(const Handouts *handouts, ClassKey *earlier, GError **error) {
    pupil_files_name(handouts->key);
    class_books_remark_on_names(handouts->key, NULL, handouts->remarks);
    g_auto(FolderChange) change;
    folder_change_init(&change, handouts->storage, handouts->folder);
    bool was_key_edited = false;
    if (!write_class(handouts, 0, &change, &was_key_edited, error))
        return false;
    if (earlier)
        retire(earlier, &change);
    /* Work that is put aside, or was handed out, can be marked only with its own key. */
    if (change.kept->len || !earlier || !can_mark_all(handouts->key, earlier))
        folder_change_keep(&change, KEY_FILE);
    if (!folder_change_commit(&change, error))
        return false;
    remark_on_kept(
        &change,
        /* TRANSLATORS: a folder, and a list of the files that were moved there. */
        TR_LATER("moved to %s/, since they are the earlier class's, whose work only its own key can mark: %s."),
        handouts->remarks);
    remark_on_others(&change, handouts->remarks);
    return true;
}

/* The first name that neither an earlier addition nor any other file has. The key owns it. */
static const char *name_addition(ClassKey *key, const FolderChange *change) {
    g_autoptr(GPtrArray) earlier = addition_names(key);
    for (int number = 1;; number++) {
        g_autofree char *name = addition_name(number);
        if (folder_change_finds(change, name) || g_ptr_array_find_with_equal_func(earlier, name, g_str_equal, NULL))
            continue;
        const char *numbers = earlier->len ? key_settings_get(key, ADDITIONS) : "";
        key_settings_set(key, ADDITIONS, pool_printf(key->texts, "%s%s%d", numbers, earlier->len ? "," : "", number),
                         NULL);
        return g_string_chunk_insert(key->texts, name);
    }
}

bool handouts_add(const Handouts *handouts, guint first, const char **pdf, GError **error) {
    ClassKey *key = handouts->key;
    g_auto(FolderChange) change;
    folder_change_init(&change, handouts->storage, handouts->folder);
    g_autoptr(GPtrArray) taken = folder_change_list(&change, PUPILS_FOLDER);
    pupil_files_name_newcomers(key, first, taken);
    *pdf = name_addition(key, &change);
    bool was_key_edited = false;
    if (!write_class(handouts, first, &change, &was_key_edited, error) ||
        !write_pages(handouts, first, key->tasks->len, *pdf, &change, error) || !folder_change_commit(&change, error))
        return false;
    if (was_key_edited)
        remarks_add(handouts->remarks, REMARK_CHOICE, NULL,
                    "key.xlsx had been edited. The new one has its names, emails and IDs, but no column, sheet or note "
                    "of your own: keep the earlier one for those.");
    /* TRANSLATORS: a folder, and a list of the files that were moved there. */
    remark_on_kept(&change, TR_LATER("moved to %s/, since they had been edited: %s."), handouts->remarks);
    return true;
}

bool handouts_reprint(const Handouts *handouts, guint first, GPtrArray *written, GError **error) {
    ClassKey *key = handouts->key;
    pupil_files_name(key);
    g_auto(FolderChange) change;
    folder_change_init(&change, handouts->storage, handouts->folder);
    g_autofree char *pdf = reprint_name(key, first);
    g_autofree char *workbook = workbook_name(key, first);
    if (!write_pages(handouts, first, class_key_next_pupil(key, first), pdf, &change, error) ||
        !(folder_change_finds(&change, workbook) || write_workbook(handouts, first, &change, error)) ||
        !folder_change_commit(&change, error))
        return false;
    for (guint i = 0; i < change.names->len; i++)
        g_ptr_array_add(written, g_strdup(change.names->pdata[i]));
    return true;
}
