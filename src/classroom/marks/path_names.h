/* Whom the paths of a week's files name. A folder called "12 May" shows itself to be no pupil's by the files in it. */
#pragma once

#include "classroom/pupil_names.h"

typedef struct PathNames PathNames;

/* Borrows the names. */
PathNames *path_names_new(const PupilNames *names);
void path_names_free(PathNames *paths);

/* Tells of a file, and of the pupil whose puzzles it has, which may be NO_PUPIL. */
void path_names_add(PathNames *paths, const char *path, int pupil);

/* After the last file, and before any question. */
void path_names_settle(PathNames *paths);

/* A new array of guint: those whom the file's own name stands for, or else the nearest folder that is a pupil's. */
GArray *path_names_senders(const PathNames *paths, const char *path);

/*
 * The same for a pupil's own workbook, which came with their name: the others who may have handed it in. Against that
 * name a folder counts only with a name of several words, which is not there by chance.
 */
GArray *path_names_others(const PathNames *paths, const char *path, guint pupil);
