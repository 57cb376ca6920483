/* Reads a command's files one by one, and works on their grids in order. One bad file does not stop the others. */
#pragma once

#include "batch/analysis.h"
#include "cli/command.h"
#include "read/source.h"

/* A grid on its way through a command. A command that needs more puts a Job first in a larger struct. */
typedef struct {
    const char *file;
    LocatedGrid found; /* a copy, whose `of` holds only for tables */
    uint64_t index;    /* among all the jobs of the run */
} Job;

typedef struct {
    size_t job_size;
    bool (*selects)(const LocatedGrid *found);
    void (*work)(Job *job, const void *data); /* on any thread; may be NULL */
    bool (*take)(Job *job, void *data);       /* in order; false stops the run */
    /* After a file that had grids, while it is still open; may be NULL. */
    bool (*finish)(const char *file, const Source *source, void *data, GError **error);
    void *data;
    bool is_stepwise; /* take each grid while its file's reader still has it, with no threads */
    bool makes_books;
    const char *lack; /* what to say of a file with grids but none selected; may be NULL */
} Visit;

/* False only for a mistake in the flags. */
bool inputs_visit(const Arguments *arguments, const Visit *visit, GError **error);

/* Says something about a job's grid, after its file and place. */
void job_say(const Job *job, int status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Reports a puzzle that has unreadable squares, or not exactly one solution. True if it has no such fault. */
bool job_report_faults(const Job *job, Solutions solutions);
