/* ‹output› for the jobs that write into a copy of their input: one workbook, or a folder of them, beside any lists. */
#pragma once

#include "formats/xlsx/patch.h"
#include "jobs/common/outputs.h"
#include "read/source.h"

typedef struct {
    Job *job;           /* borrowed */
    const char *target; /* NULL if no copies are wanted */
    bool is_folder;
    GHashTable *names; /* of the copies in the folder */
    Outputs lists; /* the caller's results, and the rest of ‹output›: lists, and PDFs if the job has ‹paper› */
} Copies;

bool copies_open(Copies *copies, Job *job, ResultsRule rule, GError **error);
void copies_clear(Copies *copies);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copies, copies_clear)

/* A copy being made. */
typedef struct {
    Job *job;
    const char *original; /* the input's name */
    AtomicFile *file;
    const Table *table;
    const GPtrArray *grids; /* every LocatedGrid to keep clear of */
    Patch *patch;

    /* For an input that is no workbook, one is drawn and read back first. */
    AtomicFile *drawn_file;
    Input *drawn_input;
    Workbook *drawn_workbook;
} Copy;

/* `subjects` are the LocatedGrids to annotate. Where a workbook has to be drawn, they move to their places in it. */
bool copy_begin(Copy *copy, Copies *copies, const char *original, const Source *source, GPtrArray *subjects,
                GError **error);

/* Writes the copy, gives its patch's notes, and says that it holds `contents`. */
bool copy_commit(Copy *copy, const char *contents, GError **error);
void copy_clear(Copy *copy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copy, copy_clear)
