#include "jobs/common/generating.h"

#include "jobs/common/events.h"
#include "read/source.h"

typedef struct {
    Generator *generator;
    long count;
    GError **error;
} AvoidedFile;

static bool avoid_grid(const LocatedGrid *located, void *data) {
    AvoidedFile *file = data;
    if (located_is_puzzle(located)) {
        generator_avoid(file->generator, &located->givens);
        file->count++;
    }
    return true;
}

/* A puzzle that could not be read could be made again, so that is a failure. */
static void fail_to_avoid(const Remark *remark, void *data) {
    const AvoidedFile *file = data;
    if (remark->weight == REMARK_FAULT)
        error_set_option(file->error, FAIL_CONTENT, "avoid", "%s", remark->sentence);
}

static bool avoid_file(const Job *job, const char *path, Generator *generator, GError **error) {
    AvoidedFile file = {generator, 0, error};
    Listener listener = {avoid_grid, fail_to_avoid, &file};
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
        if (!avoid_file(job, paths->pdata[i], &generating->generator, error))
            return false;
    return true;
}

void generating_clear(Generating *generating) {
    if (generating->job)
        generator_clear(&generating->generator);
}
