/* A class list as rows of tidy text, whatever kind of file it came from. Only rows that hold something are kept. */
#pragma once

#include "table/sheet.h"

enum { ROSTER_COLUMNS = 256, NO_ROSTER_COLUMN = -1 };

/* Well past the largest class, to leave room for its parents, its staff and its marks. */
enum { MOST_ROSTER_ROWS = 10000, MOST_ROSTER_CELLS = 500000 };

/* The text of a cell whose formula has no stored result. */
#define ROSTER_UNCALCULATED "="

typedef struct {
    char *text;         /* NULL where it is empty */
    bool is_from_above; /* it is part of a merged cell, whose first row owns the text */
    bool has_lines;     /* which the text has run together */
} RosterCell;

typedef struct {
    int number; /* as the user counts rows */
    bool is_hidden;
    bool is_underlined; /* by a row of dashes, as the header of a Markdown table is */
    int left, right;    /* its first cell that is filled, and the one past its last */
    GArray *cells;      /* of RosterCell by column. Only those from `left` to `right` are this row's */
} RosterRow;

/* Rows that follow one another in an array, which owns them. */
typedef struct {
    const RosterRow *rows;
    guint count;
} RosterSpan;

/* How much of a sheet its rows hold. */
typedef enum { EXTENT_WHOLE, EXTENT_FIRST_COLUMNS, EXTENT_FIRST_ROWS } RosterExtent;

/* What becomes of bullets, numbering and Markdown's signs. */
typedef enum { MARKUP_DROPPED, MARKUP_KEPT } RosterMarkup;

/*
 * A new array of RosterRow that owns their texts. Spare spaces go, and so does a cell that is then blank. `extent` may
 * be NULL.
 */
GArray *roster_rows_of(const Sheet *sheet, RosterMarkup markup, RosterExtent *extent);

/* A new array of those rows' cells from column `left` to the one before `right`. It shares their texts. */
GArray *roster_rows_between(RosterSpan span, int left, int right);

static inline RosterSpan roster_span_of(const GArray *rows) {
    return (RosterSpan){(const RosterRow *)(void *)rows->data, rows->len};
}

/* From index `first` to the one before `end`. */
static inline RosterSpan roster_span_part(RosterSpan span, guint first, guint end) {
    return (RosterSpan){first < end ? span.rows + first : NULL, end - first};
}

/* Empty for NO_ROSTER_COLUMN. */
static inline RosterCell roster_cell_in_full(const RosterRow *row, int column) {
    return column >= 0 && (guint)column < row->cells->len ? g_array_index(row->cells, RosterCell, column)
                                                          : (RosterCell){0};
}

/* The row's own text: NULL where it has none, and for NO_ROSTER_COLUMN. */
static inline const char *roster_cell(const RosterRow *row, int column) {
    RosterCell cell = roster_cell_in_full(row, column);
    return column >= row->left && column < row->right && !cell.is_from_above ? cell.text : NULL;
}

/* The same, or else the text of a merged cell that reaches down into the row. */
static inline const char *roster_cell_or_merged(const RosterRow *row, int column) {
    RosterCell cell = roster_cell_in_full(row, column);
    return cell.is_from_above ? cell.text : roster_cell(row, column);
}

int roster_row_filled(const RosterRow *row);

/* The column past the last that holds anything. */
int roster_span_right(RosterSpan span);

static inline bool roster_has_gap_between(const RosterRow *upper, const RosterRow *lower) {
    return lower->number > upper->number + 1;
}
