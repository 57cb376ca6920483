/* Adds formats to a styles part. A format that is already there is used again, so patching twice adds nothing. */
#pragma once

#include "table/highlight.h"

#include <libxml/tree.h>

/* Gives a style sheet, which may be empty, the entries that every workbook must begin with. */
void patch_styles_prepare(xmlNode *root);

/* The number of a cell format like number `base`, but with this highlight. */
int patch_styles_cell(xmlNode *root, int base, Highlight highlight);

/* The number of a differential format, for a rule. */
int patch_styles_rule(xmlNode *root, Highlight highlight);
