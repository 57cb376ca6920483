/* Names for pupils' workbooks that every system takes, that stay in their folder, and that differ beyond case. */
#pragma once

#include "classroom/class_key.h"

/*
 * A new array with a name for each of a key's pupils, in order: "Ada.xlsx". Pupils whom only their order tells apart
 * are numbered, as "Ada 2.xlsx". Any others whose names would clash all have their codes, as "Ada (K7F2M).xlsx", so
 * that the roster's order does not decide whose file is whose.
 */
GPtrArray *pupil_file_names(const ClassKey *key);

/* Gives each pupil of a key who has no file that name. A name that is no plain file's counts as none. */
void pupil_files_name(ClassKey *key);

/*
 * The same for newcomers, who are the tasks from `first` on. They get their codes too where an earlier pupil's file, or
 * one of the `taken` names, would clash.
 */
void pupil_files_name_newcomers(ClassKey *key, guint first, const GPtrArray *taken);

/* A new text: a workbook's name with another ending, such as ".pdf". */
char *pupil_file_with_ending(const char *name, const char *ending);

/* Whether a file's name is of that sort, and not hidden or a lock. */
bool could_be_pupil_file_name(const char *name);

/* Puts names or paths in an order that is the same on every system. */
void file_names_sort(GPtrArray *names);
