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
} TableBuilder;

static int take(TableBuilder *builder) {
    return builder->next < builder->end ? *builder->next++ : ' ';
}

static void add_styles(Table *table) {
    for (unsigned bits = 0; bits < 0x80; bits++) {
        Style style = {.fill = bits & 16, .bold = bits & 32, .font_colour = bits & 64, .unlocked = bits & 64};
        for (Side side = 0; side < SIDES && bits; side++)
            style.borders[side] = bits >> side & 1 ? 3 << 8 : 2 << 8;
        g_array_append_val(table->styles, style);
    }
}

static const char *take_text(TableBuilder *builder, int code) {
    g_autoptr(GString) text = g_string_new("");
    if (code != '$')
        g_string_append_unichar(text, (gunichar)(code == '\'' ? take(builder) : code));
    for (int byte; code == '$' && (byte = take(builder)) != ' ';)
        g_string_append_unichar(text, (gunichar)byte);
    return g_string_chunk_insert(builder->table->strings, text->str);
}

static void draw_cell(TableBuilder *builder, int code) {
    if (code != '.' && range_is_on_sheet(range_at(builder->at, 1, 1))) {
        Cell *cell = sheet_add(builder->sheet, builder->at);
        cell->style = (unsigned)builder->style;
        cell->is_formula = code == '?';
        if (g_ascii_isdigit(code) || code == '#') {
            cell->type = CELL_NUMBER;
            cell->number = code == '#' ? 0.5 : code - '0';
        } else if (code == '?') {
            cell->type = CELL_UNCALCULATED;
        } else if (code != '_') {
            cell->type = CELL_TEXT;
            cell->text = take_text(builder, code);
        }
    }
    builder->at.column++;
}

static void draw_range(TableBuilder *builder, int code) {
    int rows = take(builder) % 48 + 1;
    Range range = range_at(builder->at, rows, take(builder) % 96 + 1);
    if (!range_is_on_sheet(range))
        return;
    if (code == 'm')
        g_array_append_val(builder->sheet->merges, range);
    else if (code == 'n')
        g_array_append_vals(builder->sheet->names, &(RangeName){builder->style & 1 ? "Entry" : "Puzzle", range}, 1);
    else
        builder->range = range_name(range);
}

static void begin_sheet(TableBuilder *builder) {
    g_autofree char *name = g_strdup_printf("Sheet%u", builder->table->sheets->len + 1);
    builder->sheet = table_add_sheet(builder->table, name);
    builder->at = (Address){0, 0};
    builder->margin = 0;
}

static void draw(TableBuilder *builder, int code) {
    if (code >= 0x80) {
        builder->style = code - 0x80;
    } else if (code == '\f') {
        begin_sheet(builder);
    } else if (code == '\n') {
        builder->at = (Address){builder->at.row + 1, builder->margin};
    } else if (code == '>') {
        builder->margin = SHEET_COLUMNS - 9;
        builder->at = (Address){SHEET_ROWS - 9, builder->margin};
    } else if (code == 'm' || code == 'n' || code == 'r') {
        draw_range(builder, code);
    } else if (code == '|' || code == '-') {
        int line = code == '|' ? builder->at.column : builder->at.row;
        LineStyle style = {line, line, builder->style};
        g_array_append_val(code == '|' ? builder->sheet->column_styles : builder->sheet->row_styles, style);
    } else if (code == 'h') {
        builder->sheet->hidden = true;
    } else {
        draw_cell(builder, code);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(Table) table = table_new();
    TableBuilder builder = {.table = table, .next = data, .end = data + size};
    add_styles(table);
    begin_sheet(&builder);
    while (builder.next < builder.end)
        draw(&builder, take(&builder));
    for (guint i = 0; i < table->sheets->len; i++)
        sheet_finish(table->sheets->pdata[i]);
    g_autoptr(GArray) remarks = remarks_new();
    g_autoptr(GError) error = NULL;
    Overrides overrides = {.range = builder.range.text[0] ? builder.range.text : NULL};
    g_autoptr(GPtrArray) grids = locate_grids(table, &overrides, remarks, &error);
    g_assert(!grids != !error);
    for (guint i = 0; grids && i < grids->len; i++)
        g_assert(range_is_on_sheet(placement_range(&((const LocatedGrid *)grids->pdata[i])->placement)));
    return 0;
}
