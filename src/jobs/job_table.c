#include "jobs/job_table.h"

static const JobType *const job_table[] = {
    &generate_job, &book_job,  &convert_job, &mask_job,  &shuffle_job,  &locate_job,
    &check_job,    &solve_job, &hint_job,    &grade_job, &template_job, &lesson_job,
    &class_job,    &mark_job,  &roster_job,  &cells_job, &kinds_job,    &words_job,
};

const JobType *job_type_at(size_t index) {
    return index < G_N_ELEMENTS(job_table) ? job_table[index] : NULL;
}

const JobType *job_type_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(job_table); i++)
        if (g_strcmp0(job_table[i]->info.name, name) == 0)
            return job_table[i];
    return NULL;
}
