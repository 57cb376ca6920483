/* One sheet as sparse cells. Its cost follows the cells that are stored, never the sheet's extent. */
#pragma once

#include "table/address.h"

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_CELL_CHARACTERS = 32767, MAX_STYLES = 1 << 24 };

typedef enum {
    CELL_EMPTY, /* stored only for its style */
    CELL_NUMBER,
    CELL_TEXT,
    CELL_OTHER,        /* a truth value, an error or a date, as text */
    CELL_UNCALCULATED, /* a formula with no stored result */
    CELL_OWN,          /* a formula that an earlier run of this program added */
} CellType;

/* Sixteen bytes, since a workbook may have millions. The widths follow SHEET_COLUMNS, SHEET_ROWS and MAX_STYLES. */
typedef struct {
    uint64_t column : 14, row : 20, type : 3, is_formula : 1, style : 24;
    union {
        double number;
        const char *text; /* owned by the table */
    };
} Cell;

/* A style that whole rows or columns, `first` to `last`, give to cells that are not stored. */
typedef struct {
    int first, last, style;
} LineStyle;

/* A defined name for one range of a sheet. */
typedef struct {
    const char *name; /* owned by the table */
    Range range;
} RangeName;

/* A note that is attached to a cell. */
typedef struct {
    Address address;
    const char *text; /* owned by the table */
} Comment;

typedef struct {
    char *name;
    char *part; /* in a workbook's package */
    bool hidden;
    bool is_right_to_left;              /* it is shown with column A on the right */
    bool has_own_additions;             /* formulas or rules that an earlier run of this program added */
    GArray *cells;                      /* of Cell; in reading order after sheet_finish() */
    GArray *merges;                     /* of Range */
    GArray *row_styles, *column_styles; /* of LineStyle */
    GArray *hidden_rows;                /* of LineStyle, with no style */
    GArray *names;                      /* of RangeName */
    GArray *comments;                   /* of Comment */
} Sheet;

Sheet *sheet_new(const char *name);
void sheet_free(Sheet *sheet);

/* Adds an empty cell, which stays valid until the next is added. */
Cell *sheet_add(Sheet *sheet, Address address);

/* Puts everything in order, ready for the look-ups below. Of two cells with one address the later stays. */
void sheet_finish(Sheet *sheet);

static inline Address cell_address(const Cell *cell) {
    return (Address){(int)cell->row, (int)cell->column};
}

static inline const Cell *sheet_begin(const Sheet *sheet) {
    return (const Cell *)(void *)sheet->cells->data;
}

static inline const Cell *sheet_end(const Sheet *sheet) {
    return sheet->cells->len ? sheet_begin(sheet) + sheet->cells->len : sheet_begin(sheet);
}

/* The first stored cell at or after an address in reading order, or sheet_end(). */
const Cell *sheet_seek(const Sheet *sheet, Address address);

/* The stored cell, or NULL. */
const Cell *sheet_cell(const Sheet *sheet, Address address);

/* A cell's text if it holds text, else NULL. */
const char *sheet_text(const Sheet *sheet, Address address);

/* The text of a cell's comment, or NULL. */
const char *sheet_comment(const Sheet *sheet, Address address);

/* Of an array of LineStyle in order, the one that holds a row or column; or NULL. */
const LineStyle *line_style_at(const GArray *styles, int line);

/* The style of a cell that is not stored. */
int sheet_line_style(const Sheet *sheet, Address address);

bool sheet_hides_row(const Sheet *sheet, int row);

/* The merged range that begins at this cell, or NULL. */
const Range *sheet_merge_from(const Sheet *sheet, Address address);

/* The range with this name, in any letter case; or NULL. */
const Range *sheet_named_range(const Sheet *sheet, const char *name);

/* A number as workbooks store it. False for any other text. */
bool cell_parse_number(const char *text, double *number);

/* Whether a formula, without its sign, is only digits, such as 5 or "5". That counts as typed in. */
bool formula_is_constant(const char *formula);

/* A sheet's name from the way that a reference writes it, such as 'Tom''s'. */
char *sheet_name_unquote(const char *text, size_t length);
