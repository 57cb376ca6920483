/* Sheets whose cells may be set in any order, and whose formulas are stored with their true results. */
#pragma once

#include "workbook/formula.h"
#include "workbook/writer.h"

typedef struct Canvas Canvas;

typedef struct {
    Canvas *canvas;
    WorkbookWriter *writer;
    StringPool *pool; /* the canvas's; whatever a cell is given must last as long */
    lxw_worksheet *sheet;
    const char *name;
    GHashTable *cells;
} Page;

/* `seed` may be NULL. */
Canvas *canvas_begin(AtomicFile *output, const Words *words, const char *seed);

/* Works out every formula, writes the workbook, and frees the canvas. */
bool canvas_finish(Canvas *canvas, GError **error);

/* `name` must hold no apostrophe. */
Page *canvas_add_page(Canvas *canvas, const char *name);

#define PLAIN_FORMAT ((CellFormat){0})

void page_blank(Page *page, Address cell, CellFormat cell_format);
void page_number(Page *page, Address cell, double number, CellFormat cell_format);
void page_text(Page *page, Address cell, const char *text, CellFormat cell_format);
void page_formula(Page *page, Address cell, const char *formula, CellFormat cell_format);

/* A value as a number or as its symbol; 0 is a blank. */
void page_value(Page *page, Address cell, const Symbols *symbols, int value, CellFormat cell_format);

/* Merges a range. Its first cell is then set as any other, with the same dress. */
void page_merge(Page *page, Range range, CellFormat cell_format);

/* Fixed references for a formula on page `from`, or on any page if that is NULL. */
const char *page_range(const Page *page, Range range, const Page *from);
const char *page_cell(const Page *page, Address cell, const Page *from);

/* Defines a name for the whole workbook, or for this page alone. */
void page_name(Page *page, const char *name, Range range, bool is_local);

/* A dropdown of the texts in `choices`, which ends with NULL; or of the cells in `list`, on the same page. */
void page_choices(Page *page, Address cell, const char *const *choices);
void page_choices_from(Page *page, Address cell, Range list);

static inline Address address_plus(Address address, int rows, int columns) {
    return (Address){address.row + rows, address.column + columns};
}
