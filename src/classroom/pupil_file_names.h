/* Names for pupils' workbooks that every system takes, that stay in their folder, and that differ beyond case. */
#pragma once

#include <glib.h>

typedef struct {
    GHashTable *taken;
} PupilFileNames;

void pupil_file_names_init(PupilFileNames *names);
void pupil_file_names_clear(PupilFileNames *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PupilFileNames, pupil_file_names_clear)

/* A name that was not given before, to be freed: "Ada.xlsx", and then "Ada 2.xlsx". */
char *pupil_file_names_next(PupilFileNames *names, const char *pupil);
