/* The jobs, each of which is in the file of its name. */
#pragma once

#include "jobs/common/job.h"

extern const JobType generate_job, book_job, convert_job, mask_job, shuffle_job, locate_job, check_job, solve_job,
    hint_job, grade_job, template_job, lesson_job, class_job, mark_job, roster_job, cells_job, kinds_job, words_job;

/* In the order in which help lists them. NULL past the last, or for another name. */
const JobType *job_type_at(size_t index);
const JobType *job_type_named(const char *name);
