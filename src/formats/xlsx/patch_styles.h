/* Adds formats to a styles part. A format that is already there is used again, so patching twice adds nothing. */
#pragma once

#include "table/highlight.h"

#include <libxml/tree.h>

typedef struct StylePatcher StylePatcher;

/* Borrows a style sheet, which may be empty, and gives it the entries that every workbook must begin with. */
StylePatcher *style_patcher_new(xmlNode *root);
void style_patcher_free(StylePatcher *patcher);

/* Which number format a cell format has; 0 for the plain one. */
int style_patcher_number_format(const StylePatcher *patcher, int format);

/* The number of a cell format like number `base`, but with this highlight. */
int style_patcher_cell(StylePatcher *patcher, int base, Highlight highlight);

/* The number of a differential format, for a rule. */
int style_patcher_rule(StylePatcher *patcher, Highlight highlight);
