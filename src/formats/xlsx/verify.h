/* libxlsxwriter can report success for a workbook whose parts were cut short by a full disk. This finds out. */
#pragma once

#include "base/atomic_file.h"

/* Also fails for one that is too large to be read again. */
bool verify_workbook(const AtomicFile *file, GError **error);
