/* The files of a class: a workbook for each pupil, sheets to print, and the teacher's key. */
#pragma once

#include "base/storage.h"
#include "book/book.h"
#include "classroom/class_key.h"
#include "model/remarks.h"
#include "workbook/play/play.h"

/*
 * Writes all of them into a folder, or leaves nothing new. A caller that takes files as bytes gets their paths in that
 * folder. `remarks` gains names that could not be printed whole, and workbooks that an earlier class left there.
 */
bool handouts_write(const ClassKey *key, const BookOptions *options, Help most_help, Storage *storage,
                    const char *folder, GArray *remarks, GError **error);
