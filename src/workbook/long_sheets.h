/*
 * libxlsxwriter packs at a level that cannot be chosen, and which takes twice as long over a book's rows as the next,
 * to save 3%. So the rows of a long sheet are kept from it, and put into the workbook that it has written without them.
 */
#pragma once

#include "base/atomic_file.h"

#include <xlsxwriter.h>

typedef GHashTable LongSheets;

/* Just before the workbook is closed. The caller unrefs the result. */
LongSheets *long_sheets_take(lxw_workbook *book);

/* After that. False if reading or writing failed. */
bool long_sheets_put_back(LongSheets *sheets, const AtomicFile *output);
