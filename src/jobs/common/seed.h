/* The seed of a job that draws random numbers. */
#pragma once

#include "jobs/common/job.h"

typedef struct {
    uint64_t number;
    char text[sizeof "18446744073709551615"];
} Seed;

/* ‹seed›, or else one from the system. */
bool seed_read(const Job *job, Seed *seed, GError **error);

/* Tells of a seed that came from the system. */
void seed_report(Job *job, const Seed *seed);
