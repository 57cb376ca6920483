#include "jobs/plans/own_puzzles.h"

#include "base/joints.h"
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

/* A clause, and then ", passing over 3 of another Kind, Size or Level" where there were any. */
static const char *with_passed_over(const OwnReading *reading, const char *clause) {
    StringPool *pool = reading->plan->pool;
    long unsuited = reading->unsuited, used = reading->used;
    /* TRANSLATORS: a number of puzzles, after "passing over". Leave the three headings in English. */
    const char *of_unsuited =
        MSG_PLURAL("%ld of another Kind, Size or Level", "%ld of another Kind, Size or Level", unsuited);
    /* TRANSLATORS: a number of puzzles, after "passing over". */
    const char *of_used = MSG_PLURAL("%ld that is in an earlier chapter or avoided",
                                     "%ld that are in an earlier chapter or avoided", used);
    const char *passed =
        join_texts(message_words(), pool, JOINT_AND, unsuited ? pool_printf(pool, of_unsuited, unsuited) : NULL,
                   used ? pool_printf(pool, of_used, used) : NULL);
    /* TRANSLATORS: "took 5 puzzles of list.txt", and "3 of another Kind, Size or Level". */
    return passed ? pool_printf(pool, MSG("%s, passing over %s"), clause, passed) : clause;
}

static void account_for_count(const OwnReading *reading) {
    PlanFile *plan = reading->plan;
    const PlanCell *cells = reading->chapter->row->cells;
    const char *file = cells[PLAN_FILE].text;
    long count = (long)reading->keys->len;
    if (count > MOST_PUZZLES_IN_PLAN) {
        plan_file_refuse(plan, cells[PLAN_FILE], "a book holds at most 100,000 puzzles. Give the chapter a Count.");
    } else if (!count) {
        /* TRANSLATORS: a file. */
        const char *clause = pool_printf(plan->pool, MSG("%s has no puzzle for this chapter"), file);
        plan_file_refuse(plan, cells[PLAN_FILE], "%s.", with_passed_over(reading, clause));
    } else if (count < reading->count) {
        const char *clause = pool_printf(
            plan->pool,
            MSG_PLURAL("%s has only %ld puzzle for this chapter", "%s has only %ld puzzles for this chapter", count),
            file, count);
        /* TRANSLATORS: it begins with "list.txt has only 3 puzzles for this chapter". Leave Count in English. */
        plan_file_refuse(plan, cells[PLAN_COUNT], "%s. Lower the Count.", with_passed_over(reading, clause));
    } else if (reading->unsuited || reading->used) {
        const char *clause =
            /* TRANSLATORS: a number, and a file. */
            pool_printf(plan->pool, MSG_PLURAL("took %ld puzzle of %s", "took %ld puzzles of %s", count), count, file);
        plan_file_remark(plan, cells[PLAN_FILE], "%s.", with_passed_over(reading, clause));
    }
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
        plan_file_remark(
            reading->plan, reading->chapter->row->cells[PLAN_FILE],
            MSG_PLURAL("%ld of its puzzles has the solution of an earlier or avoided one, perhaps shuffled.",
                       "%ld of its puzzles have the solution of an earlier or avoided one, perhaps shuffled.", repeats),
            repeats);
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
