/* Streams a worksheet part into a copy with its edits made. Only one row is in memory at a time. */
#pragma once

#include "formats/xlsx/patch_edits.h"
#include "formats/zip/package.h"

#include <libxml/xmlIO.h>

/* The part must have been read once already, which holds it to the limits. */
bool patch_sheet(Package *package, const PackageEntry *entry, const SheetEdits *edits, xmlOutputBuffer *out,
                 GError **error);
