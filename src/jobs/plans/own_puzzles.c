#include "jobs/plans/own_puzzles.h"

#include "jobs/common/events.h"
#include "jobs/common/inputs.h"

typedef struct {
    InputGrid input;
    Analysis analysis;
    RepeatKeys keys;
} OwnGrid;

/* The file is read by the row's options, as a job of its own, so that all it says can be told under the row's cell. */
typedef struct {
    Job *job;
    PlanFile *plan;
    ChapterOrder *chapter;
    Generator *generator;
    unsigned wanted;
    int kind, size, level, count; /* that the row asks for; NOT_ASKED for any */
    GArray *keys;                 /* of RepeatKeys, for the chapter's puzzles */
    long unsuited, used;          /* how many were passed over */
    bool has_had_trouble;
} OwnReading;

enum { NOT_ASKED = -1 };

static bool is_full(const OwnReading *reading) {
    return (int)reading->chapter->puzzles->len == reading->count;
}

static bool meets(int asked, int value) {
    return asked == NOT_ASKED || asked == value;
}

static bool has_asked_shape(const OwnReading *reading, Shape shape) {
    return meets(reading->kind, shape.kind) && meets(reading->size, shape.size);
}

static void analyse(InputGrid *input, const void *data) {
    const OwnReading *reading = data;
    OwnGrid *grid = (OwnGrid *)input;
    grid->analysis = (Analysis){.givens = input->located.givens};
    if (!has_asked_shape(reading, input->located.givens.shape))
        return;
    analysis_complete(&grid->analysis, reading->wanted | ANALYSIS_LEVEL);
    if (grid->analysis.solutions == SOLUTIONS_UNIQUE)
        grid->keys = repeat_keys_of(&grid->analysis.givens, &grid->analysis.solution);
}

static bool take_grid(InputGrid *input, void *data) {
    OwnReading *reading = data;
    const OwnGrid *grid = (OwnGrid *)input;
    const Analysis *analysis = &grid->analysis;
    bool is_sound = analysis->solutions == SOLUTIONS_UNIQUE;
    if (!has_asked_shape(reading, analysis->givens.shape) ||
        (is_sound && !meets(reading->level, (int)analysis->grade.level))) {
        reading->unsuited++;
        return true;
    }
    if (is_sound && generator_reuse(reading->generator, grid->keys) == REUSES_PUZZLE) {
        reading->used++;
        return true;
    }
    input_grid_report_faults(reading->chapter->options, input, analysis->solutions);
    if (is_sound) {
        g_array_append_vals(reading->chapter->puzzles, analysis, 1);
        g_array_append_val(reading->keys, grid->keys);
    }
    return !is_full(reading) && reading->keys->len <= MOST_PUZZLES_IN_PLAN;
}

/* What the reader has met beyond the chapter's last puzzle is no concern of the book's. */
static bool relay_message(const SheetdokuMessage *message, void *data) {
    OwnReading *reading = data;
    if (is_full(reading))
        return true;
    PlanCell cell = reading->chapter->row->cells[PLAN_FILE];
    reading->has_had_trouble |= message->status != SHEETDOKU_DONE;
    job_say(reading->job, message->code, message->option, "%s: %s: %s", reading->plan->path,
            plan_cell_name(reading->plan, cell), message->text);
    return !job_is_cancelled(reading->job);
}

static bool relay_progress(const SheetdokuProgress *progress, void *data) {
    const OwnReading *reading = data;
    return job_give_progress(reading->job, progress->stage, 0);
}

typedef struct {
    int kind;
    bool is_found;
} KindSearch;

static bool look_for_kind(const LocatedGrid *located, void *data) {
    KindSearch *search = data;
    search->is_found |= located_is_puzzle(located) && located->givens.shape.kind == search->kind;
    return !search->is_found;
}

/* The reading proper says them. */
static void ignore_remark(const Remark *remark, void *data) {
    (void)remark;
    (void)data;
}

/* Then Kind only picks among its puzzles: to read a variety book as that kind would find fault with all the others. */
bool own_puzzles_show_kind(const Job *job, const char *path, int kind) {
    KindSearch search = {kind, false};
    g_autoptr(GError) error = NULL;
    g_autoptr(Source) source = source_open(&job->storage, path, job_text(job, OPT_ENCODING), &error);
    return source && source_read(source, &(Overrides){0}, &(Listener){look_for_kind, ignore_remark, &search}, &error) &&
           search.is_found;
}

static void visit_file(OwnReading *reading) {
    const Job *job = reading->job;
    Job *options = reading->chapter->options;
    const char *name = chapter_order_file(reading->chapter);
    g_ptr_array_add(options->inputs, (char *)plan_file_path_of(reading->plan, &job->storage, name));
    if (reading->kind != NOT_ASKED && own_puzzles_show_kind(job, options->inputs->pdata[0], reading->kind))
        g_ptr_array_set_size(options->values[OPT_KIND], 0);
    for (const OptionId *id = OPTION_LIST(OPT_ENCODING, OPT_JOBS, OPT_SKIP_FAULTY); *id != OPTIONS; id++)
        if (job_has(job, *id))
            job_set_from_file(options, *id, job_text(job, *id), NULL);
    g_ptr_array_set_size(options->values[OPT_SYMBOLS], 0);
    options->storage.provided = job->storage.provided;
    options->words = job->words;
    options->on_message = relay_message;
    options->on_progress = relay_progress;
    options->message_data = options->progress_data = reading;
    inputs_visit(options,
                 &(GridVisitor){.grid_size = sizeof(OwnGrid),
                                .selects = located_is_puzzle,
                                .work = analyse,
                                .take = take_grid,
                                .data = reading},
                 NULL);
    job_forget_error(options);
}

/* ", passing over 3 of another Kind, Size or Level"; or "". */
static const char *passed_over(const OwnReading *reading) {
    StringPool *pool = reading->plan->pool;
    const char *unsuited = pool_printf(pool, "%ld of another Kind, Size or Level", reading->unsuited);
    const char *used = pool_printf(pool, "%ld that %s in an earlier chapter or avoided", reading->used,
                                   reading->used == 1 ? "is" : "are");
    if (reading->unsuited && reading->used)
        return pool_printf(pool, ", passing over %s and %s", unsuited, used);
    if (reading->unsuited || reading->used)
        return pool_printf(pool, ", passing over %s", reading->used ? used : unsuited);
    return "";
}

static void account_for_count(const OwnReading *reading) {
    PlanFile *plan = reading->plan;
    const PlanCell *cells = reading->chapter->row->cells;
    const char *file = cells[PLAN_FILE].text;
    long count = (long)reading->keys->len;
    if (count > MOST_PUZZLES_IN_PLAN)
        plan_file_refuse(plan, cells[PLAN_FILE], "a book holds at most 100,000 puzzles. Give the chapter a Count.");
    else if (!count)
        plan_file_refuse(plan, cells[PLAN_FILE], "%s has no puzzle for this chapter%s.", file, passed_over(reading));
    else if (count < reading->count)
        plan_file_refuse(plan, cells[PLAN_COUNT], "%s has only %ld puzzle%s for this chapter%s. Lower the Count.", file,
                         count, plural_s(count), passed_over(reading));
    else if (reading->unsuited || reading->used)
        plan_file_remark(plan, cells[PLAN_FILE], "took %ld puzzle%s of %s%s.", count, plural_s(count), file,
                         passed_over(reading));
}

/* A list keeps the repeats that it has within itself, as it does when it is converted: it may be one of shuffles. */
static void reserve(const OwnReading *reading) {
    long repeats = 0;
    for (guint i = 0; i < reading->keys->len; i++) {
        RepeatKeys keys = g_array_index(reading->keys, RepeatKeys, i);
        repeats += generator_reuse(reading->generator, keys) != REUSES_NOTHING;
        generator_reserve(reading->generator, keys);
    }
    if (repeats)
        plan_file_remark(reading->plan, reading->chapter->row->cells[PLAN_FILE],
                         "%ld of its puzzles %s the solution of an earlier or avoided one, perhaps shuffled.", repeats,
                         repeats == 1 ? "has" : "have");
}

void own_puzzles_read(ChapterOrder *chapter, PlanFile *plan, Job *job, Generator *generator, unsigned wanted) {
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(RepeatKeys));
    OwnReading reading = {.job = job,
                          .plan = plan,
                          .chapter = chapter,
                          .generator = generator,
                          .wanted = wanted,
                          .kind = job_choice(chapter->options, OPT_KIND, NOT_ASKED),
                          .size = job_number(chapter->options, OPT_SIZE, NOT_ASKED),
                          .level = job_choice(chapter->options, OPT_LEVEL, NOT_ASKED),
                          .count = job_number(chapter->options, OPT_COUNT, NOT_ASKED),
                          .keys = keys};
    chapter->puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis));
    visit_file(&reading);
    chapter->chapter.count = chapter->puzzles->len;
    /* A fault that stops the book is cause enough for there being too few. */
    bool is_stopped = job->status >= SHEETDOKU_FAILED || !job_has(job, OPT_SKIP_FAULTY);
    if (job_is_cancelled(job) || (reading.has_had_trouble && is_stopped))
        return;
    account_for_count(&reading);
    reserve(&reading);
}
