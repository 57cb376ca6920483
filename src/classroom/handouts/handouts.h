/*
 * The files of a class: a workbook for each pupil or one for all, sheets to print, and the teacher's key. Each function
 * writes all that it has to, or leaves the folder as it was. A caller that takes files as bytes gets their paths in it.
 */
#pragma once

#include "base/storage.h"
#include "book/book.h"
#include "classroom/class_key.h"
#include "model/remarks.h"
#include "workbook/play/play.h"

#define KEY_FILE "key.xlsx"
#define ONE_FILE "class.xlsx"
#define PUPILS_FOLDER "pupils"

typedef struct {
    ClassKey *key; /* gains the names of the files */
    const BookOptions *options;
    Help most_help;
    Storage *storage;
    const char *folder;
    GArray *remarks; /* gains names that could not be printed whole, and what became of earlier files */
} Handouts;

/* A whole class. `earlier` is the key of the one that it replaces, or NULL. */
bool handouts_write(const Handouts *handouts, ClassKey *earlier, GError **error);

/* For newcomers, who are the tasks from `first` on. `pdf` receives the name of their own pages, which the key owns. */
bool handouts_add(const Handouts *handouts, guint first, const char **pdf, GError **error);

/* One pupil's pages, and their workbook if it is missing. `written` gains the files' names, as new texts. */
bool handouts_reprint(const Handouts *handouts, guint first, GPtrArray *written, GError **error);
