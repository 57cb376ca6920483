/* `class`: a named workbook for each pupil, sheets to print, and the teacher's key. */
#include "classroom/assign.h"
#include "classroom/handouts.h"
#include "classroom/pupil_identity.h"
#include "jobs/classes/settings.h"
#include "jobs/common/book_options.h"
#include "jobs/common/events.h"
#include "jobs/common/generating.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/pupils.h"
#include "jobs/common/refusals.h"
#include "jobs/job_table.h"

enum { MOST_PER_PUPIL = 50 };

static bool read_order(const Job *job, Order *order, GError **error) {
    g_autoptr(GArray) orders = orders_read(job, LEVEL_EASY, error);
    if (!orders)
        return false;
    *order = g_array_index(orders, Order, 0);
    if (orders->len == 1 && order->count <= MOST_PER_PUPIL)
        return true;
    return fail_option(error, FAIL_USAGE, orders->len > 1 ? "level" : "count",
                       "a class takes one ‹level›, for pupils who have none in the roster, and a ‹count› up to %d.",
                       MOST_PER_PUPIL);
}

/* Gives the assignment a request for each level, and adds up how many puzzles those need. */
static bool resolve_levels(const Job *job, const GArray *pupils, const Order *common, Assignment *assignment,
                           long *total, GError **error) {
    Shape shape;
    if (!grid_options_shape(job, 0, &shape, error))
        return false;
    for (Level level = LEVEL_BEGINNER; level < LEVEL_EXTREME; level++) {
        Order order = *common;
        order.request.level = level;
        order.request.level_is_default = false;
        long need = assignment_need(assignment, pupils, level);
        if (need && !order_resolve(&order, shape, error)) {
            if (level != common->request.level)
                g_prefix_error(error, "the roster has a pupil at the level %s, but ", level_names[level]);
            return false;
        }
        assignment->requests[level] = order.request;
        *total += need;
    }
    return true;
}

static void report_namesakes(Job *job, const GArray *pupils) {
    g_autoptr(GArray) identities = pupil_identities(pupils);
    for (guint i = 0; i < identities->len; i++) {
        const PupilIdentity *identity = &g_array_index(identities, PupilIdentity, i);
        if (identity->rests_on_place)
            job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                    "Pupil %u, \"%s\", has an earlier pupil's name, and only their order tells them apart. Keep that "
                    "order, or give each an initial, an email or an ID.",
                    identity->place + 1, g_array_index(pupils, Pupil, identity->place).name);
    }
}

static void report_likenesses(const Generating *generating, const Assignment *assignment, const ClassKey *key) {
    generating_report_shared_solutions(generating, class_key_task(key, 0)->analysis.givens.shape);
    if (assignment->fewest_shuffles)
        job_say(generating->job, SHEETDOKU_NOTE_CHOICE, "same",
                "These puzzles have few shuffles, and one came out in only %d different forms, so some pupils have the "
                "very same puzzle. Without ‹same› none do.",
                assignment->fewest_shuffles);
}

static bool fill_key(Job *job, const Seed *seed, ClassKey *key, GError **error) {
    Order order;
    if (!read_order(job, &order, error))
        return false;
    g_autoptr(GArray) pupils = pupils_read(job, order.request.level, error);
    Assignment assignment = {.count = order.count, .is_same = job_has(job, OPT_SAME)};
    long total = 0;
    g_auto(Generating) generating = {0};
    if (!pupils || !resolve_levels(job, pupils, &order, &assignment, &total, error) ||
        !generating_begin(&generating, job, seed, total, error))
        return false;
    GeneratorOutcome outcome = assign_puzzles(&assignment, pupils, &generating.generator, key);
    if (outcome == MADE_ALL) {
        report_namesakes(job, pupils);
        report_likenesses(&generating, &assignment, key);
        return true;
    }
    Order failed = {.request = assignment.requests[assignment.failed_level],
                    .count = (int)assignment_need(&assignment, pupils, assignment.failed_level)};
    return order_fail(&failed, outcome, assignment.made, error);
}

static bool run(Job *job, GError **error) {
    if (job->values[OPT_OUTPUT]->len != 1)
        return fail_option(error, FAIL_USAGE, "output", "class writes one folder: add ‹output› week12.");
    const char *folder = job_text(job, OPT_OUTPUT);
    g_auto(ClassLook) look = {0};
    Seed seed;
    g_autoptr(ClassKey) key = class_key_new();
    if (!class_look_read(&look, job, error) || !seed_read(job, &seed, error) || !fill_key(job, &seed, key, error))
        return false;
    BookOptions options = look.options;
    options.seed = seed.text;
    SymbolSet *set = NULL;
    if (!grid_options_symbols(job, &set, error))
        return false;
    const Symbols *symbols = set ? class_key_keep_symbols(key, set) : NULL;
    if (!grid_options_check_symbols(set, class_key_task(key, 0)->analysis.givens.shape, error))
        return false;
    for (guint i = 0; i < key->tasks->len; i++) {
        class_key_edit_task(key, i)->symbols = symbols;
        class_key_edit_task(key, i)->is_large_print = options.is_large_print;
    }
    class_settings_store(job, CLASS_LOOK, key);
    class_settings_store(job, CLASS_WORK, key);
    g_autoptr(GArray) remarks = remarks_new();
    if (!handouts_write(key, &options, look.most_help, &job->storage, folder, remarks, error))
        return false;
    for (guint i = 0; i < remarks->len; i++)
        job_say_remark(job, folder, remarks_at(remarks, i));
    long each = (long)class_key_pupil_tasks(key, 0);
    long pupils = (long)key->tasks->len / each;
    job_say(job, SHEETDOKU_NOTE_WROTE, NULL,
            "Wrote %s: %ld puzzle%s each for %ld pupil%s. Hand out pupils/, or print sheets.pdf; keep key.xlsx for "
            "marking.",
            folder, each, plural_s(each), pupils, plural_s(pupils));
    book_options_report_paper(job, &options);
    seed_report(job, &seed);
    return true;
}

const JobType class_job = {
    .info = {.name = "class",
             .summary = "Make a named workbook for each pupil, sheets to print and the teacher's key.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "ROSTER"},
    .options = OPTION_LIST(OPT_OUTPUT, OPT_FORCE, OPT_KIND, OPT_SIZE, OPT_BOX, OPT_LEVEL, OPT_COUNT, OPT_SYMMETRY,
                           OPT_OPERATIONS, OPT_AVOID, OPT_SEED, OPT_JOBS, OPT_SHEET, OPT_NAME_COLUMN, OPT_ALL_ROWS,
                           OPT_ENCODING, OPT_SAME, OPT_HELP_LEVEL, OPT_PER_PAGE, OPT_PAPER, OPT_LARGE_PRINT, OPT_TITLE,
                           OPT_INSTRUCTIONS, OPT_FONT, OPT_STYLE, OPT_SYMBOLS, OPT_NO_TILES, OPT_ONE_FILE),
    .run = run,
};
