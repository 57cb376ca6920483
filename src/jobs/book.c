/* `book`: a whole book from a plan, which has a row for each chapter. */
#include "jobs/common/events.h"
#include "jobs/common/job_words.h"
#include "jobs/common/preview_puzzles.h"
#include "jobs/common/puzzle_sink.h"
#include "jobs/common/refusals.h"
#include "jobs/job_table.h"
#include "jobs/plans/layout_trial.h"
#include "jobs/plans/listing.h"
#include "jobs/plans/own_puzzles.h"
#include "jobs/plans/reader.h"
#include "jobs/plans/settings.h"

/* A step that returns false has set the error, or given the plan a mistake, or told the job itself. */
typedef struct {
    Job *job;
    PlanFile *plan;
    const GArray *orders; /* of ChapterOrder */
    GArray *chapters;     /* of Chapter */
    PuzzleSink *sink;
    Generating *generating;
} Making;

static bool read_plan(Job *job, PlanFile *plan, GError **error) {
    g_autoptr(Source) source = source_open(&job->storage, plan->path, job_text(job, OPT_ENCODING), error);
    if (source && plan_file_read(plan, source, error))
        return true;
    g_prefix_error(error, "%s: ", plan->path);
    return false;
}

static bool list_plan(Job *job, const PlanFile *plan, const GArray *orders, GError **error) {
    g_auto(Outputs) outputs = {0};
    if (!job_forbid(job, OPTION_LIST(OPT_PREVIEW, OPT_PREVIEW_LIMIT), "‹%s› applies only with ‹output› book.pdf.",
                    error) ||
        !outputs_open(&outputs, job, job->values[OPT_OUTPUT], RESULTS_ALWAYS, error))
        return false;
    plan_listing_write(plan, orders, &outputs);
    if (!plan->mistakes->len && !job_has(job, OPT_JSON))
        job_say(job, SHEETDOKU_NOTE_CHOICE, "output", "To make this book, add ‹output› book.pdf.");
    return true;
}

/* A plan and its book's workbook are easily given one name, and ‹force› would then lose the plan. */
static bool check_keeps_plan(const Job *job, const PlanFile *plan, GError **error) {
    g_autofree char *own = g_canonicalize_filename(plan->path, NULL);
    const GPtrArray *paths = job->values[OPT_OUTPUT];
    for (guint i = 0; i < paths->len && !job->storage.take_file; i++) {
        g_autofree char *other = g_canonicalize_filename(paths->pdata[i], NULL);
        if (g_str_equal(own, other))
            return fail_option(error, FAIL_USAGE, "output", "%s is the plan itself. Give ‹output› another name.",
                               plan->path);
    }
    return true;
}

static bool read_files(const Making *making) {
    Job *job = making->job;
    for (guint i = 0; i < making->orders->len && !job_is_cancelled(job); i++)
        if (chapter_order_file(chapter_order_at(making->orders, i)))
            own_puzzles_read(chapter_order_at(making->orders, i), making->plan, job, &making->generating->generator,
                             puzzle_sink_wants(making->sink));
    plan_file_say_remarks(making->plan, job);
    if (job->status == SHEETDOKU_FOUND_FAULTS && puzzle_sink_is_stopped_by_faults(making->sink))
        return false;
    return job->status < SHEETDOKU_FAILED && !job_is_cancelled(job) && !making->plan->mistakes->len;
}

/* Play sheets have one set of symbols for the whole workbook. */
static void refuse_symbols_for_play(const Making *making, const ChapterOrder *chapter, const SymbolSet *of_book) {
    if (making->sink->book.is_for_play && (chapter->symbols || (chapter->has_digits && of_book)))
        plan_file_refuse(making->plan, chapter->row->cells[PLAN_SYMBOLS],
                         "with ‹layout› play, a chapter cannot have symbols of its own. Give the book ‹symbols›.");
}

/* Each chapter is given its symbols, so the book as a whole keeps none, unless it is for play. */
static bool settle_chapters(const Making *making, const SymbolSet *symbols, GError **error) {
    PuzzleSink *sink = making->sink;
    long total = 0;
    for (guint i = 0; i < making->orders->len; i++) {
        ChapterOrder *chapter = chapter_order_at(making->orders, i);
        refuse_symbols_for_play(making, chapter, symbols);
        chapter_order_fit_symbols(chapter, symbols, making->plan);
        g_array_append_val(making->chapters, chapter->chapter);
        total += (long)chapter->chapter.count;
        making->generating->expected += chapter->order.count;
    }
    if (!sink->book.is_for_play)
        sink->book.symbols = NULL;
    sink->book.chapters = making->chapters;
    sink->book.has_chapters = true;
    return !making->plan->mistakes->len && puzzle_sink_expect(sink, total, (Shape){0}, error);
}

static int by_effort(const void *a, const void *b) {
    return book_order(a, b);
}

/* False once the sink takes no more, which says why when it is finished. */
static bool add_puzzles(PuzzleSink *sink, const GArray *puzzles) {
    for (guint i = 0; i < puzzles->len; i++)
        if (!puzzle_sink_add(sink, &g_array_index(puzzles, Analysis, i), NULL))
            return false;
    return true;
}

static bool generate(const Making *making, const ChapterOrder *chapter, GArray *puzzles, GError **error) {
    Generator *generator = &making->generating->generator;
    generator->wanted = puzzle_sink_wants(making->sink) | ANALYSIS_EFFORT;
    GeneratorOutcome outcome = generator_collect(generator, &chapter->order.request, chapter->order.count, puzzles);
    if (outcome == MADE_ALL) {
        generating_report_scarcity(making->generating, chapter->order.request.shape);
        g_array_sort(puzzles, by_effort);
        return true;
    }
    order_fail(&chapter->order, outcome, (long)puzzles->len, error);
    if (outcome != MADE_STOPPED)
        plan_file_blame_row(making->plan, chapter->row, error);
    return false;
}

static bool write_book(const Making *making, const Seed *seed, GError **error) {
    for (guint i = 0; i < making->orders->len; i++) {
        const ChapterOrder *chapter = chapter_order_at(making->orders, i);
        g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(Analysis));
        if (!chapter->puzzles && !generate(making, chapter, made, error))
            return false;
        if (!add_puzzles(making->sink, chapter->puzzles ? chapter->puzzles : made))
            break;
    }
    return making->generating->expected ? puzzle_sink_finish_seeded(making->sink, seed, error)
                                        : puzzle_sink_finish(making->sink, error);
}

static bool preview(const Making *making, const Seed *seed, GError **error) {
    PuzzleSink *sink = making->sink;
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(Order));
    for (guint i = 0; i < making->orders->len; i++)
        g_array_append_val(orders, chapter_order_at(making->orders, i)->order);
    layout_trial_stand_ins(making->orders, sink->puzzles);
    guint failed = orders->len;
    bool is_made =
        preview_chapters(sink->preview, making->generating, orders, sink->puzzles, &sink->book, &failed, error);
    if (!is_made && failed < orders->len && !job_is_cancelled(making->job))
        plan_file_blame_row(making->plan, chapter_order_at(making->orders, failed)->row, error);
    else if (!is_made)
        layout_trial_blame(making->orders, making->plan, sink, error);
    if (!is_made || !preview_write(sink->preview, &sink->outputs, error))
        return false;
    if (making->generating->expected)
        seed_report(making->job, seed);
    return true;
}

static void make_book(Job *job, PlanFile *plan, const GArray *orders, GError **error) {
    g_autoptr(GArray) chapters = g_array_new(FALSE, FALSE, sizeof(Chapter));
    g_autoptr(SymbolSet) symbols = NULL;
    g_auto(PuzzleSink) sink = {0};
    g_auto(Generating) generating = {0};
    Making making = {job, plan, orders, chapters, &sink, &generating};
    Seed seed;
    if (!check_keeps_plan(job, plan, error) || !seed_read(job, &seed, error) || !puzzle_sink_open(&sink, job, error) ||
        !generating_begin(&generating, job, &seed, 0, error) || !read_files(&making))
        return;
    /* The sink would hold every puzzle to them. */
    symbols = g_steal_pointer(&sink.symbols);
    if (!settle_chapters(&making, symbols, error))
        return;
    if (sink.preview)
        preview(&making, &seed, error);
    else if (layout_trial_run(orders, plan, &sink, error))
        write_book(&making, &seed, error);
}

static bool run(Job *job, GError **error) {
    g_autoptr(PlanFile) plan = plan_file_new(job->inputs->pdata[0]);
    if (!read_plan(job, plan, error))
        return false;
    g_autoptr(GArray) orders = chapter_orders_new(plan);
    plan_settings_apply(plan, job);
    if (!job_words_choose(job, error))
        plan_settings_blame(plan, job, error);
    if (*error)
        return false;
    plan_file_say_remarks(plan, job);
    if (!orders->len && !plan->mistakes->len)
        /* TRANSLATORS: leave the headings of a plan, such as Count and File, in English. */
        return fail(error, FAIL_CONTENT, "%s: it has no chapter. Add a row with a Count or a File.", plan->path);
    if (!job_has(job, OPT_OUTPUT) && !job_has(job, OPT_COVER))
        list_plan(job, plan, orders, error);
    else if (!plan->mistakes->len)
        make_book(job, plan, orders, error);
    plan_settings_blame(plan, job, error);
    plan_file_say_mistakes(plan, job);
    return !*error;
}

const JobType book_job = {
    .info = {.name = "book",
             .summary = "Make a whole book from a plan: a spreadsheet with a row for each chapter.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "PLAN"},
    .options = OPTION_LIST(OUTPUT_OPTIONS, PLAN_SETTINGS, PICTURE_OPTIONS, OPT_JOBS, OPT_ENCODING),
    .reads_settings = true,
    .run = run,
};
