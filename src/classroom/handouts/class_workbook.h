/*
 * One workbook for a whole class, in which each pupil picks their name and gets their own puzzles. Like a pupil's, it
 * holds no solution, seed or level; nor any email or identifier.
 */
#pragma once

#include "base/atomic_file.h"
#include "book/book.h"
#include "classroom/class_key.h"
#include "workbook/play/play.h"

/* Fails for a class that would need too many sheets. */
bool class_workbook_check(const ClassKey *key, GError **error);

/* Adds a Remark for each pupil whom the list has with a code, which the teacher must tell them. */
void class_workbook_remark(const ClassKey *key, GArray *remarks);

/* Of the options it takes the words, paper, title, instructions and font. */
bool class_workbook_write(const ClassKey *key, const BookOptions *options, Help most_help, AtomicFile *file,
                          GError **error);
