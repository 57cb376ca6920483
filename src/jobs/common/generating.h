/* A job's generator: it has the job's seed and threads, avoids what ‹avoid› names, and tells its progress. */
#pragma once

#include "batch/generator.h"
#include "jobs/common/seed.h"

typedef struct {
    Generator generator;
    Job *job;
    long expected; /* puzzles, over all its orders */
} Generating;

bool generating_begin(Generating *generating, Job *job, const Seed *seed, long expected, GError **error);

/* Says so if puzzles of this shape, since the last report, had to share solutions or to leave their band of effort. */
void generating_report_scarcity(Generating *generating, Shape shape);

void generating_clear(Generating *generating);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Generating, generating_clear)
