/* Names for pupils' workbooks that every system takes, that stay in their folder, and that differ beyond case. */
#pragma once

#include "classroom/class_key.h"

/*
 * A new array with a name for each of a key's pupils, in order: "Ada.xlsx". Pupils whom only their order tells apart
 * are numbered, as "Ada 2.xlsx". Any others whose names would clash all have their codes, as "Ada (K7F2M).xlsx", so
 * that the roster's order does not decide whose file is whose.
 */
GPtrArray *pupil_file_names(const ClassKey *key);

/* Whether a file's name is of that sort, and not hidden or a lock. */
bool could_be_pupil_file_name(const char *name);

/* Puts names or paths in an order that is the same on every system. */
void file_names_sort(GPtrArray *names);
