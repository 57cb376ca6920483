/* A workbook whose cells may be set in any order, and whose formulas are stored with their true results. */
#pragma once

#include "base/error.h"
#include "base/string_pool.h"
#include "model/symbols.h"
#include "workbook/text_fit.h"

typedef struct Canvas Canvas;

/* One sheet of a canvas, which owns it and all that it points to. */
typedef struct {
    Canvas *canvas;
    WorkbookWriter *writer;
    StringPool *pool;
    lxw_worksheet *worksheet;
    const char *name;        /* as near to the one asked for as a sheet's may be */
    const char *quoted_name; /* as a reference spells it */
    double type_scale;       /* of every format that is used on it from now on; 1 at first */
    GHashTable *cells;
} CanvasSheet;

#define PLAIN_FORMAT ((CellFormat){0})

/* `seed` may be NULL. */
Canvas *canvas_begin(AtomicFile *output, const Words *words, const char *seed);

/* Works out every formula, writes the workbook, and frees the canvas. */
bool canvas_finish(Canvas *canvas, GError **error);

const Words *canvas_words(const Canvas *canvas);

/* Call it before any cell is set, since formats are shared. The family must last as long as the canvas. */
void canvas_set_font(Canvas *canvas, const char *family);

CanvasSheet *canvas_add_sheet(Canvas *canvas, const char *name);

/* Each replaces what the cell held. A text is copied, but a formula must last as long as the canvas's pool. */
void canvas_put_blank(CanvasSheet *sheet, Address cell, CellFormat format);
void canvas_put_number(CanvasSheet *sheet, Address cell, double number, CellFormat format);
void canvas_put_text(CanvasSheet *sheet, Address cell, const char *text, CellFormat format);
void canvas_put_formula(CanvasSheet *sheet, Address cell, const char *formula, CellFormat format);

/* A text of several lines, for a format that wraps. */
void canvas_put_lines(CanvasSheet *sheet, Address cell, const char *text, CellFormat format);

/* As fit_line() and fit_row(), in the sheet's scale of type. */
CellFormat canvas_fit_line(CanvasSheet *sheet, LineRoom room, const char *text, CellFormat format);
void canvas_fit_row(CanvasSheet *sheet, Range range, const char *text, CellFormat format);

/* A text that is fitted so, in the first of the cells `over`. */
void canvas_put_line(CanvasSheet *sheet, Range over, int last_column, const char *text, CellFormat format);

/* A square's value, as a number or as its symbol; 0 is a blank. */
void canvas_put_symbol(CanvasSheet *sheet, Address cell, const Symbols *symbols, int value, CellFormat format);

/* Merges a range. Its first cell is then set as any other, with the same format. */
void canvas_merge(CanvasSheet *sheet, Range range, CellFormat format);

/* Makes a cell lead to one of another sheet when it is clicked. It is then set as any other. */
void canvas_add_link(CanvasSheet *sheet, Address cell, const CanvasSheet *target_sheet, Address target);

/* Fixed references for a formula on the sheet `from`, or on any sheet if that is NULL. */
const char *canvas_range_ref(const CanvasSheet *sheet, Range range, const CanvasSheet *from);
const char *canvas_cell_ref(const CanvasSheet *sheet, Address cell, const CanvasSheet *from);

/* Defines a name for the whole workbook, or for this sheet alone. Readers rely on these, so none is translated. */
void canvas_define_name(CanvasSheet *sheet, const char *name, Range range, bool is_local);

/* A dropdown of the texts in `choices`, which ends with NULL; or of the cells in `list`, on the same sheet. */
void canvas_add_menu(CanvasSheet *sheet, Address cell, const char *const *choices);
void canvas_add_menu_of_cells(CanvasSheet *sheet, Address cell, Range list);

/* A text for such a list. Picking enters it as if it were typed, so a space keeps it from beginning a formula. */
const char *canvas_choice(const CanvasSheet *sheet, const char *text);

/* As much of a text as a validation may show. The library drops the whole validation for a longer one. */
char *canvas_validation_message(const CanvasSheet *sheet, const char *text);
