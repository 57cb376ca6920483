/*
 * OpenDocument stores like cells once, with a count, and like rows too, so a few bytes may stand for a whole sheet.
 * This writes such runs out as a sheet's cells, within limits.
 */
#pragma once

#include "base/error.h"
#include "table/table.h"

enum { MOST_ODS_CELLS = 10000000, STYLE_OF_COLUMN = -1 };

/* A rectangle of like cells. It may reach past the sheet. */
typedef struct {
    Range range;
    Cell cell; /* but for its address and style */
    int style; /* or STYLE_OF_COLUMN */
    size_t text_bytes;
    int merged_rows, merged_columns; /* of the range that its first cell begins */
} Run;

typedef struct {
    const Table *table;
    uint64_t cells, text_bytes; /* of the whole file so far */
    Sheet *sheet;
    GArray *column_styles; /* of LineStyle, in order from the first column and with no gaps */
} Runs;

void runs_init(Runs *runs, const Table *table);
void runs_clear(Runs *runs);

void runs_begin_sheet(Runs *runs, Sheet *sheet);

/* The style that the next so many columns give to cells that name none. */
void runs_add_columns(Runs *runs, int style, int count);

bool runs_store(Runs *runs, Run run, GError **error);
