/* The files of a class: a workbook for each pupil, sheets to print, and the teacher's key. */
#pragma once

#include "classroom/key.h"
#include "write/book.h"
#include "write/workbook/play/play.h"

/* Writes all of them into a folder, or none. */
bool handouts_write(const Key *key, const BookOptions *options, Help most_help, const char *folder, bool replace,
                    GError **error);
