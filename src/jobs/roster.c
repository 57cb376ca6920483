/* `roster`. */
#include "jobs/job_table.h"

static bool run(Job *job, GError **error) {
    return fail_option(error, FAIL_USAGE, NULL, "%s is not written yet.", job->type->info.name);
}

const JobType roster_job = {
    .info = {.name = "roster",
             .summary = "List the pupils in a roster, and what each row is.",
             .input_count = SHEETDOKU_ONE_INPUT,
             .input_label = "ROSTER"},
    .options = OPTION_LIST(OPT_SHEET, OPT_NAME_COLUMN, OPT_ENCODING, OPT_ALL_ROWS, OUTPUT_OPTIONS),
    .run = run,
};
