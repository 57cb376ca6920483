/* What is typed in a class's workbook stays when another name is picked. This tells such work from bad work. */
#pragma once

#include "classroom/class_key.h"
#include "read/class_copy.h"

/*
 * Whether the copy's entries were plainly not made for the picked pupil, whose first task is `picked`. `other` then
 * receives the first task of the pupil whose puzzle they fit, if there is one.
 */
bool others_entries_found(const ClassCopy *copy, const ClassKey *key, guint picked, int *other);
