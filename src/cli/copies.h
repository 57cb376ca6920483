/* -o for the commands that write into a copy of their input: one workbook, or a folder of them. */
#pragma once

#include "cli/output.h"
#include "formats/xlsx/patch.h"
#include "read/source.h"

typedef struct {
    const char *target; /* NULL if no copies are wanted */
    bool is_folder;
    bool replace;
    char **other_paths; /* the rest of -o, for an Output */
    GHashTable *names;  /* of the copies in the folder */
} Copies;

bool copies_open(Copies *copies, const Arguments *arguments, GError **error);
void copies_clear(Copies *copies);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copies, copies_clear)

/* A copy being made. For an input that is no workbook, one is drawn first. */
typedef struct {
    const char *file;
    AtomicFile *draft;
    AtomicFile *drawn;
    Input *drawn_input;
    Workbook *drawn_workbook;
    const Table *table;
    GPtrArray *grids; /* every LocatedGrid to keep clear of */
    Patch *patch;
} Copy;

/* `subjects` are the LocatedGrid to be annotated. Where a workbook has to be drawn, they are moved to their places in
 * it. */
bool copy_begin(Copy *copy, Copies *copies, const char *file, const Source *source, GPtrArray *subjects,
                GError **error);

/* Writes the copy, and says that it holds `contents`. */
bool copy_commit(Copy *copy, const char *contents, GError **error);
void copy_clear(Copy *copy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copy, copy_clear)
