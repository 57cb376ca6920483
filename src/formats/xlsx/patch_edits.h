/* Changes to one sheet, as data, and how a cell's change is made in its XML. */
#pragma once

#include "table/address.h"
#include "table/highlight.h"

#include <libxml/tree.h>

typedef struct {
    Address address;
    bool is_result;  /* the cell keeps its formula and its style, and only its stored result changes */
    bool has_number; /* with neither a number nor a text, the cell or its result is emptied */
    int style;
    char *formula; /* without `=`; `text` is then its stored result */
    char *text;
    double number;
} CellEdit;

typedef struct {
    GArray *cells;       /* of CellEdit; of two for one cell the later wins */
    GArray *rules;       /* of HighlightRule */
    GArray *rule_styles; /* of int: each rule's number among the differential formats */
    bool replaces_rules; /* drop those that an earlier run added */
    GArray *priorities;  /* of int: those of the user's rules, in rising order and each once */
} SheetEdits;

/* `priorities` are those of the user's rules, in any order. */
SheetEdits *sheet_edits_new(const GArray *priorities);
void sheet_edits_free(SheetEdits *edits);

/* The priority that one of the user's rules now has: after the new rules, and in its old order among the user's. */
int sheet_edits_priority(const SheetEdits *edits, int old);

/* Makes the change in a `c` element. */
void cell_edit_apply(const CellEdit *edit, xmlNode *cell);
