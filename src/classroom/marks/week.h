/* One key of a term, with its marks; what it is called, and how a file shows that it is that week's. */
#pragma once

#include "classroom/marks/marks.h"

typedef struct {
    char *key_path;
    char *place; /* the name of the key's folder, or of the key itself if that is not key.xlsx */
    Marks marks;
} Week;

/* Borrows the key. Its marks have no week's name yet. */
Week *week_new(const ClassKey *key, const char *key_path, const Words *words);
void week_free(Week *week);

/* Gives the marks of each Week a name of its own: its key's title or else its place, and more where two agree. */
void weeks_name(const GPtrArray *weeks);

/* The one Week that a file's name stands for, or else the nearest of its folders that stands for one; or NULL. */
Week *week_named_in_path(const GPtrArray *weeks, const char *path);

/* Whether some cell has one of the week's codes, or is its title. */
bool week_has_code_in(const Week *week, const Table *table);
bool week_has_title_in(const Week *week, const Table *table);

/* How many of a week's codes the other has too, with the same puzzles. */
guint week_shared_tasks(const Week *week, const Week *other);

/* Whether two keys have the same title, pupils, codes and puzzles. */
bool weeks_are_twins(const Week *one, const Week *other);
