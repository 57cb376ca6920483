#include "jobs/common/lists.h"

bool outputs_open_lists(Outputs *outputs, Job *job, GError **error) {
    if (!outputs_open(outputs, job, job->values[OPT_OUTPUT], RESULTS_UNLESS_FILES, error))
        return false;
    return !outputs_have_book(outputs) ||
           fail_option(error, FAIL_USAGE, "output",
                       "this command writes a list: ‹output› must end in .txt, .csv or .jsonl.");
}
