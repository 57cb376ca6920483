/* Tells a file that is not text by its first bytes, and opens the zip archive that .xlsx and .ods both are. */
#pragma once

#include "formats/zip/package.h"

/* Whether a file that begins with these bytes is a spreadsheet's own format, a PDF or a picture. */
bool container_begins(const char *start, size_t length);

/* Borrows `input`, which must be able to seek. The failure for any of those that is no zip archive says what it is. */
Package *container_open(Input *input, GError **error);
