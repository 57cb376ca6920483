/* A new workbook, written with libxlsxwriter: its formats, sheets, names and rules, despite the library's quirks. */
#pragma once

#include "base/atomic_file.h"
#include "base/words.h"
#include "table/address.h"
#include "table/highlight.h"

#include <xlsxwriter.h>

typedef enum { LINE_NONE, LINE_LIGHT, LINE_HEAVY, LINE_WHITE, LINE_WIDE_WHITE, LINE_DASHED } LineWeight;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

enum { USUAL_TYPE_SIZE = 10 };

/* A column's width is a whole number of pixels, which print this wide. */
#define POINTS_PER_WIDTH_PIXEL 0.794

/* The number format under which whatever is typed stays text. */
#define TEXT_NUMBER_FORMAT "@"

/* And the one under which a cell shows nothing. */
#define HIDING_NUMBER_FORMAT ";;;"

/* A cell format as data. All zeros is plain 10 pt text. */
typedef struct {
    Highlight highlight;
    double size; /* of type; 0 for the usual */
    Alignment alignment;
    bool at_bottom; /* rather than in the middle */
    bool wraps, shrinks, is_unlocked, is_link;
    bool hides_formula;    /* on a protected sheet */
    bool is_left_to_right; /* in any language, as a grid or a code is */
    LineWeight left, right, top, bottom;
    const char *number_format; /* may be NULL */
} CellFormat;

typedef struct {
    lxw_workbook *book;
    AtomicFile *output;      /* borrowed */
    const Words *words;      /* borrowed */
    GHashTable *formats;     /* those made so far, by their traits */
    GHashTable *sheet_names; /* those taken, in folded case */
    const char *seed;        /* borrowed; may be NULL */
    const char *font;        /* borrowed; NULL for the usual family, until a caller sets another */
    int format;              /* FORMAT_FIRST, until a caller raises it */
    bool lacks_room;         /* a temporary file could not be made */
    bool has_long_formula;   /* too long for Excel */
} WorkbookWriter;

/* With `in_row_order`, each sheet must be written from the top down, and memory stays constant. `seed` may be NULL. */
void writer_begin(WorkbookWriter *writer, AtomicFile *output, const Words *words, bool in_row_order, const char *seed);

/* Writes the workbook to its output, unless the job is cancelled, and checks that it is whole. Always frees all. */
bool writer_finish(WorkbookWriter *writer, GError **error);

/*
 * Equal formats share one record, which belongs to the workbook. In a right-to-left language a text reads so, and one
 * at the left that wraps or shrinks stands at the right. One that runs over its neighbours must keep its side.
 */
lxw_format *writer_format(WorkbookWriter *writer, CellFormat cell_format);

/* The same for a sheet that may be turned, where left and right change places. */
lxw_format *writer_format_on(WorkbookWriter *writer, const lxw_worksheet *sheet, CellFormat cell_format);

/* A sheet named as nearly as a sheet may be, without grid lines. */
lxw_worksheet *writer_add_sheet(WorkbookWriter *writer, const char *name);

/* In a right-to-left language, makes a new sheet's columns run so. Only for a table: a grid never turns. */
void writer_turn_sheet(const WorkbookWriter *writer, lxw_worksheet *sheet);

/* Gives a cell one of the names of model/markers.h. A sheet takes each name once. */
void writer_add_marker(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *marker);

/* `rules` are HighlightRule. */
void writer_add_rules(WorkbookWriter *writer, lxw_worksheet *sheet, const GArray *rules);

/* One rule, after those, that also shows its cells through a number format, which may be NULL. */
void writer_add_rule(WorkbookWriter *writer, lxw_worksheet *sheet, Range range, const char *formula,
                     Highlight highlight, const char *number_format);

/* Writes text that stays text. */
void writer_text(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *text, CellFormat cell_format);

/* Writes a formula with the text that it gives now, for programs that do not calculate. */
void writer_formula(WorkbookWriter *writer, lxw_worksheet *sheet, Address cell, const char *formula, const char *result,
                    CellFormat cell_format);

/* For a formula that is written otherwise. If it is too long, writer_finish() fails. */
void writer_check_formula(WorkbookWriter *writer, const char *formula);

/* Sizes are in points, as printed. */
void writer_set_columns(lxw_worksheet *sheet, int first, int last, double width);
void writer_set_row(lxw_worksheet *sheet, int row, double height);

/* The height that writer_set_row() puts in the file. */
double writer_recorded_height(double height);

void writer_hide_columns(lxw_worksheet *sheet, int first, int last);
void writer_hide_row(lxw_worksheet *sheet, int row);

/* Protects a sheet, with no password, so that the cursor goes only to its unlocked cells. */
void writer_keep_to_unlocked(lxw_worksheet *sheet);

/* Rows and columns, as the library's functions take them. */
#define AT(address) (lxw_row_t)(address).row, (lxw_col_t)(address).column
#define OVER(range) (lxw_row_t)(range).top, (lxw_col_t)(range).left, (lxw_row_t)(range).bottom, (lxw_col_t)(range).right
