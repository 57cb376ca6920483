/* `template`: a workbook that deals its own puzzles, one of ready puzzles, a plan of a book, or the self-test. */
#include "workbook/templates/template.h"
#include "engine/kinds.h"
#include "jobs/common/book_options.h"
#include "jobs/common/generating.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/outputs.h"
#include "jobs/common/refusals.h"
#include "jobs/common/suggest.h"
#include "jobs/job_table.h"
#include "jobs/plans/blank_plan.h"
#include "report/terms.h"
#include "workbook/play/play_book.h"
#include "workbook/self_test/self_test.h"

/* The same puzzles every time, unless others are asked for. */
#define USUAL_SEED ((Seed){1, "1"})

#define PLAN_TEMPLATE "book"
#define SELF_TEST "self-test"

static const char *const template_names[] = {"puzzler",   "endless",     "mini",    "doppelblock", "killer",
                                             "calcudoku", PLAN_TEMPLATE, SELF_TEST, NULL};

/*
 * Formulas can neither draw a cage's outline nor shuffle a grid without breaking its cages. So the templates of these
 * kinds, which have the kinds' names, are play workbooks of ready puzzles.
 */
static const KindId ready_kinds[] = {KIND_KILLER, KIND_CALCUDOKU};

/* The time to open such a workbook goes by the squares of all its puzzles. */
enum { READY_SQUARES = 2500, MOST_READY_AT_A_LEVEL = 10 };

static const Template *find_template(const char *name, GError **error) {
    for (const Template *const *each = templates; *each; each++)
        if (g_ascii_strcasecmp((*each)->name, name) == 0)
            return *each;
    g_autofree char *advice = suggest_choices(name, template_names);
    /* TRANSLATORS: what was typed, and a sentence such as "Choose from: a, b." */
    error_set(error, FAIL_USAGE, "there is no template \"%s\". %s", name, advice);
    return NULL;
}

/* `depth` puzzles for each request in turn; an array of Analysis, or NULL. */
static GArray *make_puzzles(Job *job, const Request *requests, int request_count, int depth, Shape shape,
                            const Seed *seed, GError **error) {
    g_auto(Generating) generating = {0};
    if (!generating_begin(&generating, job, seed, (long)request_count * depth, error))
        return NULL;
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis));
    for (int i = 0; i < request_count; i++) {
        Order order = {.request = requests[i], .count = depth};
        if (!order_resolve(&order, shape, error))
            return NULL;
        GeneratorOutcome outcome = generator_collect(&generating.generator, &order.request, order.count, puzzles);
        if (outcome != MADE_ALL) {
            order_fail(&order, outcome, (long)puzzles->len % depth, error);
            return NULL;
        }
    }
    return g_steal_pointer(&puzzles);
}

static bool read_seed(Job *job, Seed *seed, GError **error) {
    *seed = USUAL_SEED;
    return !job_has(job, OPT_SEED) || seed_read(job, seed, error);
}

static bool open_workbook(Outputs *outputs, Job *job, const char *name, GError **error) {
    if (!outputs_open(outputs, job, job->values[OPT_OUTPUT], RESULTS_UNLESS_FILES, error))
        return false;
    return (outputs->count == 1 && outputs_have(outputs, OUTPUT_WORKBOOK)) ||
           fail_option(error, FAIL_USAGE, "output", "a template is one workbook: add ‹output› %s.xlsx.", name);
}

static bool write_dealer(Job *job, const Template *template, GError **error) {
    int size = job_number(job, OPT_SIZE, template->size);
    Seed seed;
    g_auto(Outputs) outputs = {0};
    if (!grid_options_check_size(template->name, template->sizes, size, error) || !read_seed(job, &seed, error) ||
        !open_workbook(&outputs, job, template->name, error))
        return false;
    Shape shape = kind_by_id(template->kind)->shape(size);
    g_autoptr(GArray) puzzles =
        make_puzzles(job, template->banks, template->bank_count, BANK_DEPTH, shape, &seed, error);
    if (!puzzles)
        return false;
    Canvas *canvas = canvas_begin(outputs.destinations[0].file, &job->words, seed.text);
    template->build(canvas, &(Banks){.shape = shape, .puzzles = puzzles});
    g_autofree char *contents =
        g_strdup_printf(MSG_PLURAL("the %s template, with a bank of %u puzzle",
                                   "the %s template, with a bank of %u puzzles", (long)puzzles->len),
                        template->name, puzzles->len);
    return canvas_finish(canvas, error) && outputs_commit(&outputs, contents, error);
}

/* A request for each level that a shape has, easiest first. Returns how many. */
static int request_every_level(const Kind *kind, Shape shape, Request requests[LEVEL_EXPERT + 1]) {
    int count = 0;
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++)
        if (kind->resolve(&(Request){.shape = shape, .level = level}).reason == REQUEST_POSSIBLE)
            requests[count++] = (Request){.level = level};
    return count;
}

static bool write_ready_puzzles(Job *job, const Kind *kind, GError **error) {
    int size = job_number(job, OPT_SIZE, kind->default_size);
    Seed seed;
    BookOptions options;
    g_auto(Outputs) outputs = {0};
    if (!grid_options_check_size(kind->name, kind->sizes, size, error) || !read_seed(job, &seed, error) ||
        !book_options_read(job, &options, error) || !open_workbook(&outputs, job, kind->name, error))
        return false;
    Shape shape = kind->shape(size);
    Request requests[LEVEL_EXPERT + 1];
    int levels = request_every_level(kind, shape, requests);
    int depth = MIN(READY_SQUARES / (levels * shape_squares(shape)), MOST_READY_AT_A_LEVEL);
    g_autoptr(GArray) puzzles = make_puzzles(job, requests, levels, depth, shape, &seed, error);
    if (!puzzles)
        return false;
    options.title = kind_title(&job->words, shape);
    options.seed = seed.text;
    g_autofree char *contents =
        g_strdup_printf(MSG_PLURAL("the %s template, with %u ready puzzle", "the %s template, with %u ready puzzles",
                                   (long)puzzles->len),
                        kind->name, puzzles->len);
    return play_book_write(puzzles, &options, outputs.destinations[0].file, error) &&
           outputs_commit(&outputs, contents, error);
}

static bool write_plan(Job *job, GError **error) {
    g_auto(Outputs) outputs = {0};
    if (!job_forbid(job, OPTION_LIST(OPT_SIZE, OPT_SEED), "‹%s› applies only to a template with puzzles.", error) ||
        !outputs_open(&outputs, job, job->values[OPT_OUTPUT], RESULTS_UNLESS_FILES, error))
        return false;
    if (outputs.count != 1 || !(outputs_have(&outputs, OUTPUT_WORKBOOK) || outputs_have(&outputs, OUTPUT_CSV)))
        return fail_option(error, FAIL_USAGE, "output", "a plan is one workbook or CSV file: add ‹output› plan.xlsx.");
    return blank_plan_write(&outputs.destinations[0], &job->words, error) &&
           outputs_commit(&outputs, MSG("a plan of a book, to fill in"), error);
}

static bool write_self_test(Job *job, GError **error) {
    g_auto(Outputs) outputs = {0};
    return job_forbid(job, OPTION_LIST(OPT_SIZE, OPT_SEED), "‹%s› applies only to a template with puzzles.", error) &&
           open_workbook(&outputs, job, SELF_TEST, error) &&
           self_test_write(outputs.destinations[0].file, &job->words, error) &&
           outputs_commit(&outputs, MSG("a test of the spreadsheet program that opens it"), error);
}

static bool run(Job *job, GError **error) {
    const char *name = job->inputs->pdata[0];
    if (g_ascii_strcasecmp(name, PLAN_TEMPLATE) == 0)
        return write_plan(job, error);
    if (g_ascii_strcasecmp(name, SELF_TEST) == 0)
        return write_self_test(job, error);
    for (size_t i = 0; i < G_N_ELEMENTS(ready_kinds); i++)
        if (g_ascii_strcasecmp(name, kind_by_id(ready_kinds[i])->name) == 0)
            return write_ready_puzzles(job, kind_by_id(ready_kinds[i]), error);
    const Template *template = find_template(name, error);
    return template && write_dealer(job, template, error);
}

const JobType template_job = {
    .info = {.name = "template",
             .summary =
                 "Write games (puzzler, endless, mini, doppelblock, killer, calcudoku), a plan (book), or self-test.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "NAME",
             .input_choices = template_names},
    .options = OPTION_LIST(OPT_OUTPUT, OPT_FORCE, OPT_SIZE, OPT_SEED, OPT_JOBS),
    .run = run,
};
