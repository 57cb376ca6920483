/* `class`: a named workbook for each pupil, sheets to print, and the teacher's key; and later changes to them. */
#include "base/joints.h"
#include "classroom/handouts/handouts.h"
#include "classroom/name_lists.h"
#include "classroom/newcomers.h"
#include "classroom/task_code.h"
#include "jobs/classes/class_language.h"
#include "jobs/classes/earlier_class.h"
#include "jobs/classes/enrolment.h"
#include "jobs/classes/settings.h"
#include "jobs/common/book_options.h"
#include "jobs/common/events.h"
#include "jobs/common/pupils.h"
#include "jobs/job_table.h"

#define WORK_OPTIONS                                                                                             \
    OPT_KIND, OPT_SIZE, OPT_BOX, OPT_LEVEL, OPT_COUNT, OPT_SYMMETRY, OPT_OPERATIONS, OPT_TECHNIQUE, OPT_PUZZLES, \
        OPT_AVOID, OPT_SEED, OPT_SAME, OPT_SYMBOLS

/* What each of the three ways to run has. */
typedef struct {
    Job *job;
    const char *folder;
    ClassLook look;
    EarlierClass earlier;
    GArray *remarks; /* about the folder */
} ClassRun;

/* The book is in large print only if every pupil's pages are. */
static Handouts handouts_of(ClassRun *run, ClassKey *key) {
    BookOptions *options = &run->look.options;
    class_language_give_sheets_words(run->job, key);
    for (guint i = 0; i < key->tasks->len; i++)
        options->is_large_print &= class_key_task(key, i)->is_large_print;
    return (Handouts){key, options, run->look.most_help, &run->job->storage, run->folder, run->remarks};
}

static void say_remarks(const ClassRun *run) {
    for (guint i = 0; i < run->remarks->len; i++)
        job_say_remark(run->job, run->folder, remarks_at(run->remarks, i));
}

static void report_class(const ClassRun *run, const ClassKey *key) {
    long pupils = 0;
    long fewest = G_MAXINT;
    long most = 0;
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first), pupils++) {
        fewest = MIN(fewest, (long)class_key_pupil_tasks(key, first));
        most = MAX(most, (long)class_key_pupil_tasks(key, first));
    }
    /* TRANSLATORS: the fewest and the most that a pupil has. The count is the last. */
    const char *range = MSG_PLURAL("%ld to %ld puzzle", "%ld to %ld puzzles", most);
    g_autofree char *puzzles = fewest < most ? g_strdup_printf(range, fewest, most)
                                             : g_strdup_printf(MSG_PLURAL("%ld puzzle", "%ld puzzles", most), most);
    const char *format = MSG_PLURAL(
        /* TRANSLATORS: a folder, such as "2 puzzles", the number of pupils, and a file or a folder. */
        "Wrote %s: %s each for %ld pupil. Hand out %s, or print sheets.pdf; keep key.xlsx for marking.",
        "Wrote %s: %s each for %ld pupils. Hand out %s, or print sheets.pdf; keep key.xlsx for marking.", pupils);
    job_say(run->job, SHEETDOKU_NOTE_WROTE, NULL, format, run->folder, puzzles, pupils,
            key->is_one_file ? ONE_FILE : PUPILS_FOLDER "/");
}

/* Without a key that can be read, no file is known to be an earlier class's. */
static bool look_for_earlier_class(ClassRun *run, GError **error) {
    g_autoptr(GError) unreadable = NULL;
    if (!storage_has_folder(&run->job->storage, run->folder) ||
        !earlier_class_open(&run->earlier, run->job, run->folder, &unreadable) || job_has(run->job, OPT_FORCE))
        return true;
    return fail_option(error, FAIL_EXISTS, "force",
                       "%s: already exists, and has a class. Give newcomers their sheets with ‹add›, choose another "
                       "folder, or add ‹force› to replace the class.",
                       run->folder);
}

static bool make_class(ClassRun *run, GError **error) {
    Job *job = run->job;
    Seed seed;
    if (!class_look_read(&run->look, job, error) || !seed_read(job, &seed, error) ||
        !look_for_earlier_class(run, error))
        return false;
    g_autoptr(GArray) pupils = pupils_read(job, error);
    g_autoptr(ClassKey) key = class_key_new();
    class_settings_store(job, CLASS_LOOK, key);
    class_language_store(job, key, 0);
    if (!pupils || !enrol_pupils(job, pupils, &seed, key, error))
        return false;
    run->look.options.seed = seed.text;
    Handouts handouts = handouts_of(run, key);
    if (!handouts_write(&handouts, run->earlier.key, error))
        return false;
    say_remarks(run);
    report_class(run, key);
    book_options_report_paper(job, &run->look.options);
    if (!job_has(job, OPT_PUZZLES) || job_has(job, OPT_SAME))
        seed_report(job, &seed);
    return true;
}

/* The class's own files are replaced without ‹force›, and no other file is written where one stands. */
static bool open_class(ClassRun *run, GError **error) {
    Job *job = run->job;
    if (!earlier_class_open(&run->earlier, job, run->folder, error) ||
        !class_language_resume(job, run->earlier.key, run->earlier.path, error))
        return false;
    if (job->is_decided[OPT_ONE_FILE] && job_has(job, OPT_ONE_FILE) != run->earlier.key->is_one_file)
        return fail_option(
            error, FAIL_USAGE, "one-file",
            run->earlier.key->is_one_file
                ? TR_LATER("the class was made with ‹one-file›, and only making it again, with ‹force›, changes that.")
                : TR_LATER(
                      "the class was made without ‹one-file›, and only making it again, with ‹force›, changes that."));
    job->storage.replaces = true;
    return true;
}

static void report_newcomers(const ClassRun *run, guint first, const char *pdf) {
    const ClassKey *key = run->earlier.key;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        g_ptr_array_add(names, (char *)class_key_task(key, first)->pupil);
        g_ptr_array_add(files, (char *)class_key_task(key, first)->file);
    }
    g_autoptr(StringPool) pool = pool_new();
    const char *who = quoted_name_list(names, pool);
    if (key->is_one_file)
        job_say(run->job, SHEETDOKU_NOTE_WROTE, NULL,
                MSG_PLURAL(
                    /* TRANSLATORS: their number, a folder, their names, and a PDF. */
                    "Added %u pupil to %s: %s. Hand out the new class.xlsx, or print %s; mark with the new key.xlsx.",
                    "Added %u pupils to %s: %s. Hand out the new class.xlsx, or print %s; mark with the new key.xlsx.",
                    names->len),
                names->len, run->folder, who, pdf);
    else
        job_say(
            run->job, SHEETDOKU_NOTE_WROTE, NULL,
            /* TRANSLATORS: their number, a folder, their names, their files, and a PDF. */
            MSG_PLURAL("Added %u pupil to %s: %s. Hand out %s from pupils/, or print %s; mark with the new key.xlsx.",
                       "Added %u pupils to %s: %s. Hand out %s from pupils/, or print %s; mark with the new key.xlsx.",
                       names->len),
            names->len, run->folder, who, quoted_name_list(files, pool), pdf);
}

static bool add_newcomers(ClassRun *run, const GArray *newcomers, GError **error) {
    Job *job = run->job;
    const EarlierClass *earlier = &run->earlier;
    guint first = earlier->key->tasks->len;
    Seed seed;
    if (!earlier_class_apply(earlier, job, error) || !class_look_read(&run->look, job, error) ||
        (earlier->seed && !job_set_from_file(job, OPT_SEED, earlier->seed, error)) || !seed_read(job, &seed, error) ||
        !enrol_pupils(job, newcomers, &seed, earlier->key, error))
        return false;
    class_settings_store(job, CLASS_LOOK, earlier->key);
    class_language_store(job, earlier->key, first);
    run->look.options.seed = earlier->seed;
    Handouts handouts = handouts_of(run, earlier->key);
    const char *pdf = NULL;
    if (!handouts_add(&handouts, first, &pdf, error))
        return false;
    say_remarks(run);
    report_newcomers(run, first, pdf);
    return true;
}

static bool add_to_class(ClassRun *run, GError **error) {
    g_autoptr(GArray) pupils = open_class(run, error) ? pupils_read(run->job, error) : NULL;
    if (!pupils)
        return false;
    g_autoptr(GArray) remarks = remarks_new();
    g_autoptr(GArray) newcomers = newcomers_find(run->earlier.key, pupils, remarks);
    pupils_say_remarks(run->job, remarks);
    if (newcomers->len)
        return add_newcomers(run, newcomers, error);
    job_say(run->job, SHEETDOKU_NOTE_CHOICE, NULL,
            "Added nobody, and changed nothing: every pupil of this list is in %s already.", run->earlier.path);
    return true;
}

/* The options that say what a pupil is given are let pass, so that the class's own command can be run with ‹pupil›. */
static bool reprint(ClassRun *run, GError **error) {
    Job *job = run->job;
    guint first = 0;
    if (!job_forbid(job, OPTION_LIST(OPT_ADD), "‹%s› applies only without ‹pupil›.", error) || !open_class(run, error))
        return false;
    ClassKey *key = run->earlier.key;
    if (!key_pupil_find(key, job_text(job, OPT_PUPIL), &first, error) ||
        !class_settings_apply(job, CLASS_LOOK, key, run->earlier.path, error) ||
        !class_look_read(&run->look, job, error))
        return false;
    for (guint task = first; task < class_key_next_pupil(key, first); task++)
        class_key_edit_task(key, task)->is_large_print |= job_has(job, OPT_LARGE_PRINT);
    for (const OptionId *id = OPTION_LIST(WORK_OPTIONS); *id != OPTIONS; id++)
        if (job->is_decided[*id])
            job_say(job, SHEETDOKU_NOTE_CHOICE, option_table[*id].name,
                    "‹%s› was not used: the pupil's puzzles are those in the key.", option_table[*id].name);
    Handouts handouts = handouts_of(run, key);
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    if (!handouts_reprint(&handouts, first, written, error))
        return false;
    say_remarks(run);
    const Task *task = class_key_task(key, first);
    const char *files =
        join_list(message_words(), key->texts, JOINT_AND, (const char *const *)written->pdata, (int)written->len);
    /* TRANSLATORS: one or two files, their folder, and a pupil's name and code. */
    job_say(job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s in %s, for \"%s\" (%s).", files, run->folder, task->pupil,
            task_code_pupil(task->code).text);
    return true;
}

static void class_run_clear(ClassRun *run) {
    class_look_clear(&run->look);
    earlier_class_clear(&run->earlier);
    g_array_unref(run->remarks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClassRun, class_run_clear)

static bool run_class(Job *job, GError **error) {
    if (job->values[OPT_OUTPUT]->len != 1)
        return fail_option(error, FAIL_USAGE, "output", "class writes one folder: add ‹output› week12.");
    g_auto(ClassRun) run = {.job = job, .folder = job_text(job, OPT_OUTPUT), .remarks = remarks_new()};
    if (job_has(job, OPT_PUPIL))
        return reprint(&run, error);
    return job_has(job, OPT_ADD) ? add_to_class(&run, error) : make_class(&run, error);
}

const JobType class_job = {
    .info = {.name = "class",
             .summary = "Make a named workbook for each pupil, sheets to print and the teacher's key.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "ROSTER"},
    .options =
        OPTION_LIST(OPT_OUTPUT, OPT_FORCE, OPT_ADD, OPT_PUPIL, WORK_OPTIONS, OPT_JOBS, OPT_SHEET, OPT_NAME_COLUMN,
                    OPT_ALL_ROWS, OPT_ENCODING, OPT_ONE_FILE, OPT_HELP_LEVEL, OPT_TITLE, OPT_INSTRUCTIONS, OPT_FONT,
                    OPT_STYLE, OPT_NO_TILES, OPT_PER_PAGE, OPT_PAPER, OPT_LARGE_PRINT),
    .run = run_class,
};
