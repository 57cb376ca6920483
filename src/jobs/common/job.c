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

bool job_set_from_file(Job *job, OptionId id, const char *value, GError **error) {
    if (!option_check(id, value, error))
        return false;
    if (job->is_decided[id])
        return true;
    if (!option_table[id].repeats)
        g_ptr_array_set_size(job->values[id], 0);
    if (option_table[id].type != SHEETDOKU_SWITCH || g_str_equal(value, "yes"))
        g_ptr_array_add(job->values[id], g_strdup(value));
    return true;
}

void job_forget_files_settings(Job *job) {
    for (OptionId id = 0; id < OPTIONS; id++)
        if (!job->is_decided[id])
            g_ptr_array_set_size(job->values[id], 0);
}

bool job_writes(const Job *job, const char *const *endings) {
    const GPtrArray *paths = job->values[OPT_OUTPUT];
    for (guint i = 0; i < paths->len; i++)
        if (path_ends_in(paths->pdata[i], endings))
            return true;
    return false;
}

int job_threads(const Job *job) {
    return job_number(job, OPT_JOBS, (int)MIN(g_get_num_processors(), MOST_THREADS));
}

bool job_forbid(const Job *job, const OptionId *options, const char *refusal, GError **error) {
    for (; *options != OPTIONS; options++) {
        const char *name = option_table[*options].name;
        if (job_has(job, *options) && job->is_decided[*options])
            return fail_option(error, FAIL_USAGE, name, refusal, name);
    }
    return true;
}
