#include "jobs/classes/earlier_class.h"

#include "base/joints.h"
#include "base/platform.h"
#include "classroom/handouts/handouts.h"
#include "classroom/key/key_settings.h"
#include "classroom/key/key_sheet.h"
#include "classroom/pupil_file_names.h"
#include "engine/kinds.h"
#include "jobs/classes/settings.h"
#include "jobs/common/events.h"
#include "read/source.h"
#include "read/stored_recipe.h"
#include "report/terms.h"

bool earlier_class_open(EarlierClass *earlier, const Job *job, const char *folder, GError **error) {
    earlier->path = platform_join_path(folder, KEY_FILE);
    if (!storage_is_provided(&job->storage, earlier->path) && !g_file_test(earlier->path, G_FILE_TEST_EXISTS))
        return fail_option(error, FAIL_CANNOT_READ, "output",
                           "%s: there is no such file. ‹output› must be the folder of a class that was made before.",
                           earlier->path);
    g_autoptr(Source) source = source_open(&job->storage, earlier->path, NULL, error);
    earlier->key = source ? key_sheet_read(source_table(source), error) : NULL;
    if (!earlier->key) {
        g_prefix_error(error, "%s: ", earlier->path);
        return false;
    }
    earlier->seed = g_strdup(stored_seed(source_table(source)));
    /* Before any newcomer can change what they would be called. */
    pupil_files_name(earlier->key);
    return true;
}

static bool have_same_work(const ClassKey *key, guint one, guint other) {
    const Analysis *puzzle = &class_key_task(key, one)->analysis;
    const Analysis *other_puzzle = &class_key_task(key, other)->analysis;
    return puzzle->grade.level == other_puzzle->grade.level &&
           shape_equal(puzzle->givens.shape, other_puzzle->givens.shape);
}

/* The first task of a pupil whose shape and level most pupils have. `are_same` tells if theirs are all shuffles. */
static guint typical_pupil(const ClassKey *key, bool *are_same) {
    guint typical = 0;
    int most = 0;
    for (guint one = 0; one < key->tasks->len; one = class_key_next_pupil(key, one)) {
        int count = 0;
        for (guint other = one; other < key->tasks->len; other = class_key_next_pupil(key, other))
            count += have_same_work(key, one, other);
        if (count > most) {
            most = count;
            typical = one;
        }
    }
    const Grid *model = &class_key_task(key, typical)->analysis.givens;
    uint64_t id = kind_of(model)->id(model);
    *are_same = most > 1;
    for (guint other = typical; other < key->tasks->len && *are_same; other = class_key_next_pupil(key, other))
        *are_same = !have_same_work(key, typical, other) ||
                    kind_of(model)->id(&class_key_task(key, other)->analysis.givens) == id;
    return typical;
}

static void set(ClassKey *key, OptionId id, const char *value) {
    key_settings_set(key, option_table[id].name, value, NULL);
}

static void infer_settings(const EarlierClass *earlier, Job *job) {
    ClassKey *key = earlier->key;
    bool are_same = false;
    guint typical = typical_pupil(key, &are_same);
    const Analysis *puzzle = &class_key_task(key, typical)->analysis;
    Shape shape = puzzle->givens.shape;
    const Kind *kind = kind_of(&puzzle->givens);
    Level level = MIN(puzzle->grade.level, LEVEL_EXPERT);
    guint count = class_key_pupil_tasks(key, typical);
    set(key, OPT_KIND, kind->name);
    set(key, OPT_SIZE, pool_printf(key->texts, "%d", shape.size));
    if (!shape_equal(shape, kind->shape(shape.size)))
        set(key, OPT_BOX, pool_printf(key->texts, "%dx%d", shape.box_rows, shape.box_columns));
    set(key, OPT_LEVEL, level_names[level]);
    set(key, OPT_COUNT, pool_printf(key->texts, "%u", count));
    set(key, OPT_SAME, are_same ? "yes" : NULL);
    /* TRANSLATORS: a number, a level, a size such as 6x6, and a kind such as Sudoku. */
    const char *format = MSG_PLURAL("%u %s %s %s puzzle", "%u %s %s %s puzzles", count);
    const char *work = pool_printf(key->texts, format, count, level_term(message_words(), level),
                                   size_term(message_words(), key->texts, shape.size), MSG(kind->title));
    if (are_same)
        /* TRANSLATORS: %s is such as "2 easy 6x6 Sudoku puzzles". */
        work = pool_printf(key->texts, MSG("%s, with ‹same›"), work);
    job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
            /* TRANSLATORS: a key's file, and such as "2 easy 6x6 Sudoku puzzles". */
            "%s stores no settings, so the class is taken to have what most of its pupils do: %s. Give ‹paper›, "
            "‹per-page›, ‹large-print› and ‹help-level› again if it had them.",
            earlier->path, work);
}

bool earlier_class_apply(const EarlierClass *earlier, Job *job, GError **error) {
    if (!key_settings_get(earlier->key, KEY_SETTING_CLASS))
        infer_settings(earlier, job);
    return class_settings_apply(job, CLASS_LOOK, earlier->key, earlier->path, error) &&
           class_settings_apply(job, CLASS_WORK, earlier->key, earlier->path, error);
}

void earlier_class_clear(EarlierClass *earlier) {
    g_free(earlier->path);
    class_key_free(earlier->key);
    g_free(earlier->seed);
}
