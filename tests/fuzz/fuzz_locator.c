/*
 * Locates grids in a table that is drawn as text, a byte to a cell:
 *
 *   0-9 a number   A-P that letter   . nothing   _ a styled blank   ? no stored result   ' a digit as text
 *   # a half       $ a text, up to the next space                   newline, form feed: the next row, or sheet
 *   a byte from 0x80 sets the style of the cells that follow: four bits of heavy borders, fill, bold, and colour
 *   m, n and r with two more bytes: a merge, a defined name or --range of that many rows and columns, from here
 *   > jumps to the sheet's far corner   | and - style the whole column or row   h hides the sheet
 */
#include "fuzz/target.h"
#include "read/locate/locate.h"

typedef struct {
    Table *table;
    Sheet *sheet;
    Address at;
    int margin, style;
    A1 range;
    const uint8_t *next, *end;
} Pen;

static int take(Pen *pen) {
    return pen->next < pen->end ? *pen->next++ : ' ';
}

static void add_styles(Table *table) {
    for (unsigned bits = 0; bits < 0x80; bits++) {
        Style style = {.fill = bits & 16, .bold = bits & 32, .font_colour = bits & 64, .unlocked = bits & 64};
        for (Side side = 0; side < SIDES && bits; side++)
            style.borders[side] = bits >> side & 1 ? 3 << 8 : 2 << 8;
        g_array_append_val(table->styles, style);
    }
}

static const char *take_text(Pen *pen, int mark) {
    g_autoptr(GString) text = g_string_new("");
    if (mark != '$')
        g_string_append_unichar(text, (gunichar)(mark == '\'' ? take(pen) : mark));
    for (int byte; mark == '$' && (byte = take(pen)) != ' ';)
        g_string_append_unichar(text, (gunichar)byte);
    return g_string_chunk_insert(pen->table->strings, text->str);
}

static void draw_cell(Pen *pen, int mark) {
    if (mark != '.' && range_is_on_sheet(range_at(pen->at, 1, 1))) {
        Cell *cell = sheet_add(pen->sheet, pen->at);
        cell->style = (unsigned)pen->style;
        cell->is_formula = mark == '?';
        if (g_ascii_isdigit(mark) || mark == '#') {
            cell->type = CELL_NUMBER;
            cell->number = mark == '#' ? 0.5 : mark - '0';
        } else if (mark == '?') {
            cell->type = CELL_UNCALCULATED;
        } else if (mark != '_') {
            cell->type = CELL_TEXT;
            cell->text = take_text(pen, mark);
        }
    }
    pen->at.column++;
}

static void draw_range(Pen *pen, int mark) {
    int rows = take(pen) % 48 + 1;
    Range range = range_at(pen->at, rows, take(pen) % 96 + 1);
    if (!range_is_on_sheet(range))
        return;
    if (mark == 'm')
        g_array_append_val(pen->sheet->merges, range);
    else if (mark == 'n')
        g_array_append_vals(pen->sheet->names, &(RangeName){pen->style & 1 ? "Entry" : "Puzzle", range}, 1);
    else
        pen->range = range_name(range);
}

static void begin_sheet(Pen *pen) {
    g_autofree char *name = g_strdup_printf("Sheet%u", pen->table->sheets->len + 1);
    pen->sheet = table_add_sheet(pen->table, name);
    pen->at = (Address){0, 0};
    pen->margin = 0;
}

static void draw(Pen *pen, int mark) {
    if (mark >= 0x80) {
        pen->style = mark - 0x80;
    } else if (mark == '\f') {
        begin_sheet(pen);
    } else if (mark == '\n') {
        pen->at = (Address){pen->at.row + 1, pen->margin};
    } else if (mark == '>') {
        pen->margin = SHEET_COLUMNS - 9;
        pen->at = (Address){SHEET_ROWS - 9, pen->margin};
    } else if (mark == 'm' || mark == 'n' || mark == 'r') {
        draw_range(pen, mark);
    } else if (mark == '|' || mark == '-') {
        int line = mark == '|' ? pen->at.column : pen->at.row;
        LineStyle style = {line, line, pen->style};
        g_array_append_val(mark == '|' ? pen->sheet->column_styles : pen->sheet->row_styles, style);
    } else if (mark == 'h') {
        pen->sheet->hidden = true;
    } else {
        draw_cell(pen, mark);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(Table) table = table_new();
    Pen pen = {.table = table, .next = data, .end = data + size};
    add_styles(table);
    begin_sheet(&pen);
    while (pen.next < pen.end)
        draw(&pen, take(&pen));
    for (guint i = 0; i < table->sheets->len; i++)
        sheet_finish(table->sheets->pdata[i]);
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    Overrides overrides = {.range = pen.range.text[0] ? pen.range.text : NULL};
    g_autoptr(GPtrArray) grids = locate_grids(table, &overrides, problems, &error);
    g_assert(!grids != !error);
    for (guint i = 0; grids && i < grids->len; i++)
        g_assert(range_is_on_sheet(placement_range(&((const LocatedGrid *)grids->pdata[i])->placement)));
    return 0;
}
