/* A workbook whose cells may be set in any order, and whose formulas are stored with their true results. */
#pragma once

#include "base/error.h"
#include "base/string_pool.h"
#include "model/symbols.h"
#include "workbook/writer.h"

typedef struct Canvas Canvas;

/* One sheet of a canvas, which owns it and all that it points to. */
typedef struct {
    Canvas *canvas;
    WorkbookWriter *writer;
    StringPool *pool;
    lxw_worksheet *sheet;
    const char *name;        /* as near to the one asked for as a sheet's may be */
    const char *quoted_name; /* as a reference spells it */
    GHashTable *cells;
} Page;

#define PLAIN_FORMAT ((CellFormat){0})

/* `seed` may be NULL. */
Canvas *canvas_begin(AtomicFile *output, const Words *words, const char *seed);

/* Works out every formula, writes the workbook, and frees the canvas. */
bool canvas_finish(Canvas *canvas, GError **error);

const Words *canvas_words(const Canvas *canvas);

Page *canvas_add_page(Canvas *canvas, const char *name);

/* Each replaces what the cell held. A text is copied, but a formula must last as long as the canvas's pool. */
void canvas_put_blank(Page *sheet, Address cell, CellFormat format);
void canvas_put_number(Page *sheet, Address cell, double number, CellFormat format);
void page_text(Page *sheet, Address cell, const char *text, CellFormat format);
void canvas_put_formula(Page *sheet, Address cell, const char *formula, CellFormat format);

/* A square's value, as a number or as its symbol; 0 is a blank. */
void canvas_put_symbol(Page *sheet, Address cell, const Symbols *symbols, int value, CellFormat format);

/* Merges a range. Its first cell is then set as any other, with the same format. */
void canvas_merge(Page *sheet, Range range, CellFormat format);

/* Fixed references for a formula on the sheet `from`, or on any sheet if that is NULL. */
const char *canvas_range_ref(const Page *sheet, Range range, const Page *from);
const char *canvas_cell_ref(const Page *sheet, Address cell, const Page *from);

/* Defines a name for the whole workbook, or for this sheet alone. Readers rely on these, so none is translated. */
void canvas_define_name(Page *sheet, const char *name, Range range, bool is_local);

/* A dropdown of the texts in `choices`, which ends with NULL; or of the cells in `list`, on the same sheet. */
void canvas_add_menu(Page *sheet, Address cell, const char *const *choices);
void canvas_add_menu_of_cells(Page *sheet, Address cell, Range list);

/* As much of a text as a validation may show. The library drops the whole validation for a longer one. */
char *canvas_validation_message(const Page *sheet, const char *text);

static inline Address address_plus(Address address, int rows, int columns) {
    return (Address){address.row + rows, address.column + columns};
}
