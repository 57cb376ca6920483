#include "jobs/classes/settings.h"

#include "classroom/key/key_settings.h"
#include "jobs/common/book_options.h"
#include "jobs/common/events.h"
#include "print/user_font.h"

#include <string.h>

/* In place of ‹font›: a font may not be passed on, so the key has only its file's name. */
#define FONT_FILE "font-file"

static const OptionId *const stored_options[] = {
    [CLASS_LOOK] = (const OptionId[]){OPT_TITLE, OPT_INSTRUCTIONS, OPT_FONT, OPT_STYLE, OPT_PAPER, OPT_PER_PAGE,
                                      OPT_NO_TILES, OPT_HELP_LEVEL, OPT_ONE_FILE, OPTIONS},
    [CLASS_WORK] = (const OptionId[]){OPT_KIND, OPT_SIZE, OPT_BOX, OPT_LEVEL, OPT_COUNT, OPT_SYMMETRY, OPT_OPERATIONS,
                                      OPT_TECHNIQUE, OPT_SAME, OPT_LARGE_PRINT, OPTIONS},
};

bool class_look_read(ClassLook *look, Job *job, GError **error) {
    BookOptions *options = &look->options;
    if (!book_options_read(job, options, error))
        return false;
    look->most_help = (Help)job_choice(job, OPT_HELP_LEVEL, HELP_CONFLICTS);
    return !job_has(job, OPT_FONT) || book_assets_read_font(&look->assets, job, true, options, error);
}

void class_look_clear(ClassLook *look) {
    book_assets_clear(&look->assets);
}

static void store_font(const Job *job, ClassKey *key) {
    const char *font = job_text(job, OPT_FONT);
    if (!font)
        return;
    bool is_file = user_font_names_file(font) || storage_is_provided(&job->storage, font);
    g_autofree char *name = g_filename_display_basename(font);
    key_settings_set(key, FONT_FILE, is_file ? name : NULL, NULL);
    key_settings_set(key, option_table[OPT_FONT].name, is_file ? NULL : font, NULL);
}

void class_settings_store(const Job *job, ClassOptions which, ClassKey *key) {
    for (const OptionId *id = stored_options[which]; *id != OPTIONS; id++)
        if (*id == OPT_FONT)
            store_font(job, key);
        else
            key_settings_set(key, option_table[*id].name, job_text(job, *id), NULL);
}

/* A key may not choose a file elsewhere. One that is missing keeps no pupil from their sheet. */
static void apply_font_file(Job *job, const char *name, const char *key_path) {
    g_autofree char *folder = g_path_get_dirname(key_path);
    g_autofree char *path =
        storage_is_provided(&job->storage, name) ? g_strdup(name) : g_build_filename(folder, name, NULL);
    if (!strpbrk(name, "/\\") &&
        (storage_is_provided(&job->storage, path) || g_file_test(path, G_FILE_TEST_IS_REGULAR)))
        g_ptr_array_add(job->values[OPT_FONT], g_steal_pointer(&path));
    else
        job_say(job, SHEETDOKU_NOTE_CHOICE, "font",
                "The class was set in the font file %s, which is not beside its key, so the usual font is used. Put "
                "it there, or say where it is with ‹font›.",
                name);
}

/* Whether the caller has set another option, beside which this one might make no sense. */
static bool is_overruled(const Job *job, OptionId id) {
    const bool *is_set = job->is_decided;
    switch (id) {
    case OPT_SIZE:
        return is_set[OPT_BOX];
    case OPT_BOX:
        return is_set[OPT_KIND] || is_set[OPT_SIZE];
    case OPT_SYMMETRY:
    case OPT_OPERATIONS:
        return is_set[OPT_KIND];
    case OPT_LEVEL:
        return is_set[OPT_TECHNIQUE];
    case OPT_TECHNIQUE:
        return is_set[OPT_LEVEL] || is_set[OPT_KIND] || is_set[OPT_PUZZLES];
    default:
        return false;
    }
}

bool class_settings_apply(Job *job, ClassOptions which, const ClassKey *key, const char *path, GError **error) {
    for (const OptionId *id = stored_options[which]; *id != OPTIONS; id++) {
        const char *value = key_settings_get(key, option_table[*id].name);
        if (!value || is_overruled(job, *id) || (*id == OPT_FONT && user_font_names_file(value)))
            continue;
        if (!job_set_from_file(job, *id, value, error)) {
            /* TRANSLATORS: said of a file. A whole message follows directly. */
            g_prefix_error(error, "%s: %s", path, MSG("in its stored settings, "));
            return false;
        }
    }
    const char *font_file = key_settings_get(key, FONT_FILE);
    if (which == CLASS_LOOK && font_file && !job_has(job, OPT_FONT))
        apply_font_file(job, font_file, path);
    return true;
}
