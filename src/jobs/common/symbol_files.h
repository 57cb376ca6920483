/* ‹symbols› as the user's own pictures: a list of PNG files, or their folder. */
#pragma once

#include "jobs/common/job.h"
#include "model/symbol_set.h"

/* Whether the option is written so. A set's name wins over a folder's. */
bool symbol_files_are_named(const Job *job);

/* Warns of pictures that would print badly. */
SymbolSet *symbol_files_read(Job *job, GError **error);
