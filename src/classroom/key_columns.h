/* The columns of a key's sheet: what they are called, and where they stand once a teacher has worked on it. */
#pragma once

#include "table/sheet.h"

typedef enum { KEY_CODE, KEY_PUPIL, KEY_LEVEL, KEY_PUZZLE, KEY_SOLUTION, KEY_COLUMNS } KeyColumn;

/* What a column is known by. The English heading is in the catalogue with the context "heading". */
typedef struct {
    const char *english_heading;
    const char *marker; /* NULL where marking does not need the column */
} KeyColumnNames;

extern const KeyColumnNames key_column_names[KEY_COLUMNS];

/* The cell of each column's heading. */
typedef struct {
    Address cells[KEY_COLUMNS];
} KeyHeadings;

/* False unless the sheet has every English heading. */
bool key_headings_by_english(const Sheet *sheet, KeyHeadings *headings);

/* Sets only the columns that have markers. False if one is missing, or plainly no longer stands on its heading. */
bool key_headings_by_markers(const Sheet *sheet, KeyHeadings *headings);
