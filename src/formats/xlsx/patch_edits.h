/* Changes to one sheet, as data, and how a cell's change is made in its XML. */
#pragma once

#include "table/address.h"
#include "table/highlight.h"

#include <libxml/tree.h>

typedef struct {
    Address address;
    int style;
    char *formula; /* without `=`; `text` is then its stored result */
    char *text;
    int number; /* if there is no text; 0 empties the cell */
} CellEdit;

typedef struct {
    GArray *cells;       /* of CellEdit; of two for one cell the later wins */
    GArray *rules;       /* of HighlightRule */
    GArray *rule_styles; /* of int: each rule's number among the differential formats */
    bool replaces_rules; /* drop those that an earlier run added */
} SheetEdits;

SheetEdits *sheet_edits_new(void);
void sheet_edits_free(SheetEdits *edits);

/* Replaces the content of a `c` element. */
void cell_edit_apply(const CellEdit *edit, xmlNode *cell);
