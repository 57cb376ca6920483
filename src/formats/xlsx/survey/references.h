/* What the text of a formula refers to: ranges, and names of ranges or tables. */
#pragma once

#include "table/address.h"

#include <glib.h>

/* A piece of the formula's text. Its length is 0 if there is none. */
typedef struct {
    const char *start;
    size_t length;
} TextSpan;

/* A row or a column, counted from 0, and whether it stays the same when the formula is moved. */
typedef struct {
    int line;
    bool is_fixed;
} ReferenceEdge;

typedef struct {
    TextSpan sheets; /* as written before the `!`, such as 'Tom''s' or Jan:Dec */
    TextSpan name;   /* if there is one, there are no edges */
    bool is_called;  /* the name is a function's */
    bool ends_range; /* a range runs from the reference before to this one, as in Jan!A1:Jan!B2 */
    ReferenceEdge top, left, bottom, right;
} Reference;

/* Appends each Reference of a formula, which they borrow. Those to other workbooks are left out. */
void references_scan(const char *formula, GArray *references);

/* Whether a reference calls this function. */
bool reference_calls(const Reference *reference, const char *function);

/*
 * All the cells that a reference to a range covers while its formula is moved by each offset within `moves`. Like a
 * spreadsheet, it goes round the sheet's edges.
 */
Range reference_range(const Reference *reference, Range moves);
