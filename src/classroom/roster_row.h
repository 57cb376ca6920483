/* A class list as rows of tidy text, whatever kind of file it came from. Only rows that hold something are kept. */
#pragma once

#include <glib.h>

enum { ROSTER_COLUMNS = 64, MOST_PUPILS = 2000 };

typedef struct {
    int number;                  /* as the user counts rows */
    int filled;                  /* how many of its cells are */
    char *cells[ROSTER_COLUMNS]; /* NULL where empty */
} RosterRow;

/* An array of RosterRow that owns their texts. */
GArray *roster_rows_new(void);

/* Cells must come in reading order. One that is blank, or lies beyond the last column, is left out. */
void roster_rows_add_cell(GArray *rows, int row_number, int column, const char *text);

static inline const RosterRow *roster_row(const GArray *rows, guint index) {
    return &g_array_index(rows, RosterRow, index);
}
