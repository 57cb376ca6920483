/* The columns of a key's sheet: what they are called, and where they stand once a teacher has worked on it. */
#pragma once

#include "base/words.h"
#include "table/sheet.h"

typedef enum {
    KEY_CODE,
    KEY_PUPIL,
    KEY_LEVEL,
    KEY_PUZZLE,
    KEY_SOLUTION,
    KEY_EMAIL,
    KEY_ID,
    KEY_COLUMNS,
    KEY_FIRST_OPTIONAL = KEY_EMAIL /* a key has those from here on only if its roster had them */
} KeyColumn;

/* What a column is known by. The English heading is in the catalogue with the context "heading". */
typedef struct {
    const char *english_heading;
    const char *marker; /* NULL where marking does not need the column */
} KeyColumnNames;

extern const KeyColumnNames key_column_names[KEY_COLUMNS];

/* The heading to write. One that is another column's in English would mislead a reader, and so stays English. */
const char *key_column_heading(const Words *words, KeyColumn column);

/* The cell of each column's heading. */
typedef struct {
    Address cells[KEY_COLUMNS];
    bool is_found[KEY_COLUMNS];
} KeyHeadings;

/* False unless one row of the sheet has the English heading of every required column. */
bool key_headings_by_english(const Sheet *sheet, KeyHeadings *headings);

/* Finds only columns that have markers. False if a required one is missing, or plainly has left its heading. */
bool key_headings_by_markers(const Sheet *sheet, KeyHeadings *headings);
