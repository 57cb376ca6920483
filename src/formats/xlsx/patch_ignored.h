/* Keeps Excel's green triangles off the cells that a patch writes. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

/*
 * Adds to a sheet's `ignoredErrors` those of `edits`, an array of CellEdit, that write a formula or a text of digits. A
 * cell that the list already has is left as it is, so patching twice adds nothing.
 */
void patch_ignore_errors(xmlNode *list, const GArray *edits);
