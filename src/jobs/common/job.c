#include "jobs/common/job.h"

const char *job_text(const Job *job, OptionId id) {
    return job_has(job, id) ? job->values[id]->pdata[0] : NULL;
}

int job_number(const Job *job, OptionId id, int usual) {
    int number = usual;
    if (job_has(job, id))
        option_parse_number(id, job_text(job, id), option_table[id].most, &number, NULL);
    return number;
}

int job_choice(const Job *job, OptionId id, int usual) {
    int index = usual;
    if (job_has(job, id))
        option_parse_choice(id, job_text(job, id), &index, NULL);
    return index;
}

int job_threads(const Job *job) {
    return job_number(job, OPT_JOBS, (int)MIN(g_get_num_processors(), MOST_THREADS));
}

bool job_forbid(const Job *job, const OptionId *options, const char *when, GError **error) {
    for (; *options != OPTIONS; options++) {
        const char *name = option_table[*options].name;
        if (job_has(job, *options))
            return fail_option(error, FAIL_USAGE, name, "‹%s› applies only %s.", name, when);
    }
    return true;
}
