/* Who of a list is new to a class, and whom of a class a text means. Nobody is ever given another's place. */
#pragma once

#include "classroom/class_key.h"
#include "classroom/roster.h"

/*
 * A new array of those Pupil who are not in the key; it borrows their texts. The list may be the whole class's, or only
 * the newcomers'. `remarks` gains whatever had to be decided.
 */
GArray *newcomers_find(const ClassKey *key, const GArray *pupils, GArray *remarks);

/* The first task of the one pupil whose name, code, email or identifier a text is. */
bool key_pupil_find(const ClassKey *key, const char *text, guint *first, GError **error);
