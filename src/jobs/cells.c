/* `cells`. */
#include "jobs/job_table.h"

static bool run(Job *job, GError **error) {
    return fail_option(error, FAIL_USAGE, NULL, "%s is not written yet.", job->type->info.name);
}

const JobType cells_job = {
    .info = {.name = "cells",
             .summary = "List the cells of a file as they are read.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "FILE"},
    .options = OPTION_LIST(OPT_SHEET, OPT_RANGE, OPT_ENCODING, OUTPUT_OPTIONS),
    .run = run,
};
