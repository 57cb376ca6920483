/* What the program and its workbooks call themselves. */
#pragma once

#define SHEETDOKU_VERSION "1.1.0"

/* Custom document properties of every workbook that the program makes. */
#define FORMAT_PROPERTY "sheetdoku format"
#define SEED_PROPERTY "sheetdoku seed"

/* A workbook has the lowest format whose readers read it rightly. FORMAT_VERSION is the highest that this one reads. */
enum {
    FORMAT_FIRST = 1,
    FORMAT_WITH_MIXED_SYMBOLS = 2,
    FORMAT_WITH_PICTURES = 3,
    FORMAT_VERSION = FORMAT_WITH_PICTURES,
};

/* Stands in every formula added to a user's workbook, so that a later run knows its own. N() of text is 0. */
#define OWN_FORMULA_MARK "N(\"sheetdoku\")"

/* A defined name, local to the report sheet that a check adds, by which a later check knows that sheet. */
#define REPORT_MARKER "sheetdoku.report"
