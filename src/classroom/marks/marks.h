/* Marking: how each returned file compares with the key, and which files did not count. */
#pragma once

#include "classroom/marks/path_names.h"
#include "classroom/marks/pupil_summary.h"

typedef struct {
    const ClassKey *key;    /* borrowed */
    const Words *words;     /* borrowed */
    const char *week;       /* its name; or NULL */
    bool is_one_of_several; /* weeks */
    PupilNames *names;
    PathNames *paths;
    TaskResult *results;  /* one for each task */
    GSList **pupil_files; /* for each pupil's first task, the StrayFiles that are probably theirs */
    GPtrArray *unmarked;  /* of StrayFile: those that counted for nobody */
    GPtrArray *misnamed;  /* of StrayFile: those that counted for another pupil than their names suggest */
    StringPool *texts;    /* those of the results and the files */

    /* What waits for marks_finish(), since a path tells whose a file is only beside all the others. */
    GArray *copies;    /* of PickedCopy: those of a class's one file */
    GArray *workbooks; /* likewise: pupils' own */
    GArray *strays;    /* of the unmarked */
} Marks;

/* Every task begins as missing. */
void marks_init(Marks *marks, const ClassKey *key, const Words *words);
void marks_clear(Marks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, marks_clear)

/* Marks one workbook at once, or adds it to the unmarked. Of a pupil's two, that with more squares right counts. */
FileOutcome marks_add(Marks *marks, const char *path, const Table *table);

/* Adds one that was read with this key, and is FILE_MARKED. */
void marks_add_file(Marks *marks, const ReturnedFile *file, const char *path, const Table *table, WeekProof proof);

/* Its texts last as long as the marks. */
StrayFile marks_stray_of(const Marks *marks, const ReturnedFile *file, const char *path);

/* Adds a file to the unmarked. `pupil`, to whom the key gives its code, may be NO_PUPIL. */
void marks_add_stray(Marks *marks, const StrayFile *found, int pupil);

/* After the last file. Only now do those that were added count. */
void marks_finish(Marks *marks);

/* Borrows a file that is no one week's, and makes the rows of its likely senders point to it if they have no other. */
void marks_suggest_file(Marks *marks, StrayFile *file);

/* The rest are about one pupil, whose first task is `first`. A summary lasts until more is marked. */
PupilSummary marks_summary(const Marks *marks, guint first);

/* Whether anything is wrong, unreadable or missing. */
bool marks_have_fault(const Marks *marks, guint first);
