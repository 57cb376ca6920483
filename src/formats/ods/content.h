/* The part of an OpenDocument spreadsheet that holds its sheets, their own styles and the defined names. */
#pragma once

#include "formats/ods/styles.h"

/* Adds no sheet for a document of another kind. */
bool ods_content_read(Package *package, const char *part, OdsStyles *styles, Table *table, GError **error);
