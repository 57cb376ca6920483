#include "jobs/common/generating.h"

#include "base/joints.h"
#include "engine/kinds.h"
#include "jobs/common/events.h"
#include "read/source.h"

typedef struct {
    Generating *generating;
    const char *path;
    long count;
    GError **error;
} AvoidedFile;

static bool avoid_grid(const LocatedGrid *located, void *data) {
    AvoidedFile *file = data;
    if (located_is_puzzle(located)) {
        generator_avoid(&file->generating->generator, &located->givens);
        file->count++;
    }
    return !job_is_cancelled(file->generating->job);
}

/* A puzzle that could not be read could be made again, so that is a failure. */
static void take_remark(const Remark *remark, void *data) {
    const AvoidedFile *file = data;
    if (remark->weight == REMARK_FAULT)
        error_set_option(file->error, FAIL_CONTENT, "avoid", "%s", remark->sentence);
    else
        job_say_remark(file->generating->job, file->path, remark);
}

static bool avoid_file(Generating *generating, const char *path, GError **error) {
    const Job *job = generating->job;
    AvoidedFile file = {generating, path, 0, error};
    Listener listener = {avoid_grid, take_remark, &file};
    g_autoptr(Source) source = source_open(&job->storage, path, job_text(job, OPT_ENCODING), error);
    if (source && source_read(source, &(Overrides){0}, &listener, error) && !file.count)
        error_set_option(error, FAIL_CONTENT, "avoid", "it holds no puzzle to avoid.");
    g_prefix_error(error, "%s: ", path);
    return !*error;
}

static bool give_progress(long made, void *data) {
    const Generating *generating = data;
    return job_give_progress(generating->job, SHEETDOKU_WORKING, (double)made / (double)generating->expected);
}

bool generating_begin(Generating *generating, Job *job, const Seed *seed, long expected, GError **error) {
    *generating = (Generating){.generator = {.seed = seed->number,
                                             .threads = job_threads(job),
                                             .progress = give_progress,
                                             .progress_data = generating},
                               .job = job,
                               .expected = expected};
    generator_init(&generating->generator);
    const GPtrArray *paths = job->values[OPT_AVOID];
    for (guint i = 0; i < paths->len; i++)
        if (!avoid_file(generating, paths->pdata[i], error))
            return false;
    return true;
}

static void report_shared_solutions(const Generating *generating, Shape shape) {
    long shared = generating->generator.shared_solutions;
    if (!shared)
        return;
    int known = shape_few_solutions(shape);
    g_autoptr(StringPool) pool = pool_new();
    if (!known) {
        job_say(
            generating->job, SHEETDOKU_NOTE_CHOICE, "size",
            MSG_PLURAL("New solutions of this sort stopped turning up, so %ld puzzle has a solution that was used "
                       "before. A larger ‹size› has more.",
                       "New solutions of this sort stopped turning up, so %ld puzzles have a solution that was used "
                       "before. A larger ‹size› has more.",
                       shared),
            shared);
        return;
    }
    job_say(generating->job, SHEETDOKU_NOTE_CHOICE, "size",
            /* TRANSLATORS: it begins with a size and a kind: "4x4 Sudoku". The last number chooses the form. */
            MSG_PLURAL("A %s %s has no more than %d different solutions, so %ld puzzle has a solution that was used "
                       "before. A larger ‹size› has more.",
                       "A %s %s has no more than %d different solutions, so %ld puzzles have a solution that was used "
                       "before. A larger ‹size› has more.",
                       shared),
            size_term(message_words(), pool, shape.size), MSG(kind_by_id((KindId)shape.kind)->title), known, shared);
}

void generating_report_scarcity(Generating *generating, Shape shape) {
    Generator *generator = &generating->generator;
    report_shared_solutions(generating, shape);
    if (generator->outside_band)
        job_say(
            generating->job, SHEETDOKU_NOTE_CHOICE, "size",
            MSG_PLURAL("New puzzles with their level's usual effort stopped turning up, so %ld is quicker or slower "
                       "to solve than that. A larger ‹size› has more.",
                       "New puzzles with their level's usual effort stopped turning up, so %ld are quicker or slower "
                       "to solve than that. A larger ‹size› has more.",
                       generator->outside_band),
            generator->outside_band);
    generator->shared_solutions = generator->outside_band = 0;
}

void generating_clear(Generating *generating) {
    if (generating->job)
        generator_clear(&generating->generator);
}
