/* What one OpenDocument cell holds: a value in its attributes, or the paragraphs that it shows. */
#pragma once

#include "formats/xml/parser.h"
#include "table/table.h"

typedef struct {
    Cell cell; /* a number is known at the start, and all else at the end */
    bool has_formula, is_own;
    bool has_stated_text; /* in an attribute, which the paragraphs then only show */
    int paragraphs;
    /* A date, a time or a truth value, which the paragraphs show in any format; or "". */
    char stated[sizeof "2027-01-31T23:59:59.999"];
} CellValue;

/* At the cell's element, and at each one inside it. */
void cell_value_begin(CellValue *value, XmlParser *xml);
void cell_value_start(CellValue *value, XmlParser *xml, const char *name);

/* At the cell's end. Its text is kept in the table, and is `text_bytes` long. */
Cell cell_value_finish(const CellValue *value, XmlParser *xml, Table *table, size_t *text_bytes);
