#include "classroom/handouts.h"

#include "base/platform.h"
#include "classroom/class_books.h"
#include "classroom/key_settings.h"
#include "classroom/new_paths.h"
#include "classroom/pupil_file_names.h"
#include "classroom/pupil_workbook.h"

typedef struct {
    const ClassKey *key;
    const BookOptions *options;
    Help most_help;
    Storage *storage;
    const char *folder, *pupils_folder;
    GPtrArray *file_names; /* of pupils' workbooks */
    GPtrArray *files;      /* of AtomicFile, to be committed together */
} Handouts;

/* Fails once the job is cancelled. */
static AtomicFile *begin_file(const Handouts *handouts, const char *folder, const char *name, GError **error) {
    g_autofree char *path = platform_join_path(folder, name);
    AtomicFile *file = atomic_file_begin(handouts->storage, path, error);
    if (file)
        g_ptr_array_add(handouts->files, file);
    return file;
}

static bool write_pupil_workbooks(const Handouts *handouts, GError **error) {
    const ClassKey *key = handouts->key;
    guint pupil = 0;
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const char *name = handouts->file_names->pdata[pupil++];
        AtomicFile *file = begin_file(handouts, handouts->pupils_folder, name, error);
        if (!file || !pupil_workbook_write(key, first, handouts->options, handouts->most_help, file, error))
            return false;
    }
    return true;
}

static bool write_teachers_key(const Handouts *handouts, GError **error) {
    AtomicFile *pdf = begin_file(handouts, handouts->folder, "key.pdf", error);
    AtomicFile *workbook = pdf ? begin_file(handouts, handouts->folder, "key.xlsx", error) : NULL;
    g_autoptr(BookRecipe) recipe = key_settings_recipe(handouts->key);
    BookOptions options = *handouts->options;
    options.recipe = recipe;
    return workbook && class_books_write_key(handouts->key, &options, pdf, workbook, error);
}

static bool write_printed_sheets(const Handouts *handouts, GError **error) {
    AtomicFile *pdf = begin_file(handouts, handouts->folder, "sheets.pdf", error);
    AtomicFile *workbook = pdf ? begin_file(handouts, handouts->folder, "sheets.xlsx", error) : NULL;
    return workbook && class_books_write_sheets(handouts->key, NULL, handouts->options, pdf, workbook, error);
}

/* No file takes its name until all are whole, and those that have not are gone when this returns. */
static bool write_files(Handouts handouts, NewPaths *added, GError **error) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)atomic_file_free);
    handouts.files = files;
    /* What has the most pages comes first, so that too many are refused before the rest is written. */
    if (!write_printed_sheets(&handouts, error) || !write_teachers_key(&handouts, error) ||
        !write_pupil_workbooks(&handouts, error) || !storage_check_cancelled(handouts.storage, error))
        return false;
    for (guint i = 0; i < files->len; i++)
        if (!new_paths_commit(added, files->pdata[i], error))
            return false;
    return true;
}

/* They may hold a pupil's work, so they are not removed; but they would be handed out with the rest. */
static void remark_on_leftovers(const Handouts *handouts, GArray *remarks) {
    if (!storage_has_folder(handouts->storage, handouts->pupils_folder))
        return;
    g_autoptr(GDir) folder = g_dir_open(handouts->pupils_folder, 0, NULL);
    g_autoptr(GPtrArray) leftovers = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (could_be_pupil_file_name(name) &&
            !g_ptr_array_find_with_equal_func(handouts->file_names, name, g_str_equal, NULL))
            g_ptr_array_add(leftovers, g_strdup(name));
    file_names_sort(leftovers);
    for (guint i = 0; i < leftovers->len; i++)
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    "pupils/%s was left as it is, but is not in the new key. Remove it before you hand out pupils/.",
                    (char *)leftovers->pdata[i]);
}

bool handouts_write(const ClassKey *key, const BookOptions *options, Help most_help, Storage *storage,
                    const char *folder, GArray *remarks, GError **error) {
    g_autofree char *pupils_folder = platform_join_path(folder, "pupils");
    g_autoptr(GPtrArray) file_names = pupil_file_names(key);
    class_books_remark_on_names(key, NULL, remarks);
    Handouts handouts = {
        .key = key,
        .options = options,
        .most_help = most_help,
        .storage = storage,
        .folder = folder,
        .pupils_folder = pupils_folder,
        .file_names = file_names,
    };
    g_auto(NewPaths) added;
    new_paths_init(&added, storage);
    if (!new_paths_make_folder(&added, pupils_folder, error) || !write_files(handouts, &added, error))
        return false;
    new_paths_keep(&added);
    remark_on_leftovers(&handouts, remarks);
    return true;
}
