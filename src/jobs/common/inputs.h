/* Reads a job's files one by one, and works on their grids in order. One bad file does not stop the others. */
#pragma once

#include "engine/core/verdict.h"
#include "jobs/common/job.h"
#include "read/source.h"

/* A grid on its way through a job. A job that needs more puts this first in a larger struct. */
typedef struct {
    const char *file;
    LocatedGrid located;  /* a copy, whose `of` holds only for tables */
    long number;          /* among the grids of its file, from 1, as ‹grid› takes it */
    uint64_t index;       /* among all the job's grids */
    bool *was_kind_named; /* by a note on one of its file's grids; or NULL */
} InputGrid;

typedef struct {
    size_t grid_size;                                /* of the struct that begins with an InputGrid */
    bool (*selects)(const LocatedGrid *located);     /* may be NULL, for all */
    void (*work)(InputGrid *grid, const void *data); /* on any thread; may be NULL */
    bool (*take)(InputGrid *grid, void *data);       /* in order; false stops the reading */
    void (*begin_file)(void *data);                  /* may be NULL */
    /* Once a file is open, to say more of how it is read; may be NULL. */
    void (*override)(const Source *source, Overrides *overrides, void *data);
    /* After a file that had grids, while it is still open; may be NULL. */
    bool (*finish_file)(const char *file, const Source *source, void *data, GError **error);
    /* Takes a reader's remarks in place of the job's caller; may be NULL. */
    void (*take_remark)(const char *file, const Remark *remark, void *data);
    void *data;
    Source **opened;           /* the job's one input, if it is open already, which the visit takes; may be NULL */
    bool is_stepwise;          /* take each grid while its file's reader still has it, with no threads */
    bool symbols_are_for_book; /* ‹symbols› is about the output, and not the files that are read */
    const char *none_selected; /* what to say of a file with grids but none selected; may be NULL */
} GridVisitor;

/* False only for a mistake in the options, or if the job was cancelled. */
bool inputs_visit(Job *job, const GridVisitor *visitor, GError **error);

/* As job_say(), after a grid's file and place. */
void input_grid_say(Job *job, const InputGrid *grid, SheetdokuCode code, const char *option, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

/* Reports a puzzle that has unreadable squares, or not exactly one solution. */
void input_grid_report_faults(Job *job, const InputGrid *grid, Solutions solutions);

/* For the first puzzle of a file that has several solutions, but just one if its diagonals count: says so. */
void input_grid_suggest_kind(Job *job, const InputGrid *grid, Solutions solutions);

/* Writes "FILE: PLACE: " or, for a job with one file, "PLACE: ", before a text. The caller frees it. */
char *input_grid_line(const Job *job, const InputGrid *grid, const char *text);
