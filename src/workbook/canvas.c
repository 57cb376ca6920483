#include "workbook/canvas.h"

#include "table/sheet.h"
#include "workbook/calc/calc.h"
#include "workbook/legal_text.h"

#include <math.h>
#include <string.h>

enum { HASH_ROW_FACTOR = 1021 }; /* a prime beyond the columns of the widest sheet */

struct Canvas {
    WorkbookWriter writer;
    StringPool *pool;
    GPtrArray *sheets;
    CanvasSheet *menu_sheet; /* hidden, with a column for each menu that cannot be spelt out; NULL until one is */
    int menu_columns;
};

typedef struct {
    Address address;     /* first, so that an address alone serves as the key */
    const char *formula; /* or NULL */
    bool has_value;      /* false for a formula that is yet to be worked out */
    CalcValue value;
    lxw_format *format;
} CanvasCell;

static void free_sheet(void *data) {
    CanvasSheet *sheet = data;
    g_hash_table_unref(sheet->cells);
    g_free(sheet);
}

static guint hash_address(const void *data) {
    const Address *address = data;
    return (guint)(address->row * HASH_ROW_FACTOR + address->column);
}

static gboolean equal_addresses(const void *a, const void *b) {
    return compare_addresses(a, b) == 0;
}

Canvas *canvas_begin(AtomicFile *output, const Words *words, const char *seed) {
    Canvas *canvas = g_new0(Canvas, 1);
    writer_begin(&canvas->writer, output, words, false, seed);
    canvas->pool = pool_new();
    canvas->sheets = g_ptr_array_new_with_free_func(free_sheet);
    return canvas;
}

const Words *canvas_words(const Canvas *canvas) {
    return canvas->writer.words;
}

void canvas_set_font(Canvas *canvas, const char *family) {
    canvas->writer.font = family;
}

/* No program takes a word of three letters or more for a cell. */
static bool is_plain_word(const char *name) {
    size_t length = 0;
    while (g_ascii_isalpha(name[length]))
        length++;
    return length >= 3 && !name[length] && g_ascii_strcasecmp(name, "TRUE") != 0 &&
           g_ascii_strcasecmp(name, "FALSE") != 0;
}

/* LibreOffice loads a formula much faster if it is spelt as LibreOffice would, without needless quotes. */
static const char *quote_sheet_name(StringPool *pool, const char *name) {
    if (is_plain_word(name))
        return g_string_chunk_insert(pool, name);
    g_autoptr(GString) inner = g_string_new(name);
    g_string_replace(inner, "'", "''", 0);
    return pool_printf(pool, "'%s'", inner->str);
}

CanvasSheet *canvas_add_sheet(Canvas *canvas, const char *name) {
    /* The library would cut a defined name at the one, and a link at the other. Their wide forms look much the same. */
    g_autoptr(GString) usable = g_string_new(name);
    g_string_replace(usable, "!", "！", 0);
    g_string_replace(usable, "#", "＃", 0);
    lxw_worksheet *added = writer_add_sheet(&canvas->writer, usable->str);
    CanvasSheet *sheet = g_new(CanvasSheet, 1);
    *sheet = (CanvasSheet){.canvas = canvas,
                           .writer = &canvas->writer,
                           .pool = canvas->pool,
                           .worksheet = added,
                           .name = added->name,
                           .quoted_name = quote_sheet_name(canvas->pool, added->name),
                           .type_scale = 1,
                           .cells = g_hash_table_new_full(hash_address, equal_addresses, g_free, NULL)};
    g_ptr_array_add(canvas->sheets, sheet);
    return sheet;
}

static CellFormat scaled(const CanvasSheet *sheet, CellFormat format) {
    if (sheet->type_scale != 1)
        format.size = floor((format.size > 0 ? format.size : USUAL_TYPE_SIZE) * sheet->type_scale);
    return format;
}

static lxw_format *format_on(const CanvasSheet *sheet, CellFormat format) {
    return writer_format_on(sheet->writer, sheet->worksheet, scaled(sheet, format));
}

static void put(CanvasSheet *sheet, Address address, const char *formula, CalcValue value, CellFormat format) {
    CanvasCell cell = {.address = address,
                       .formula = formula,
                       .has_value = !formula,
                       .value = value,
                       .format = format_on(sheet, format)};
    g_hash_table_add(sheet->cells, g_memdup2(&cell, sizeof cell));
}

static char *printable_copy(const CanvasSheet *sheet, const char *text) {
    g_autofree char *printable = legal_text(text, MAX_CELL_CHARACTERS);
    return g_string_chunk_insert(sheet->pool, printable);
}

void canvas_put_blank(CanvasSheet *sheet, Address cell, CellFormat format) {
    put(sheet, cell, NULL, (CalcValue){.type = CALC_EMPTY}, format);
}

void canvas_put_number(CanvasSheet *sheet, Address cell, double number, CellFormat format) {
    put(sheet, cell, NULL, calc_number(number), format);
}

void canvas_put_text(CanvasSheet *sheet, Address cell, const char *text, CellFormat format) {
    put(sheet, cell, NULL, calc_text(printable_copy(sheet, text)), format);
}

void canvas_put_lines(CanvasSheet *sheet, Address cell, const char *text, CellFormat format) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    g_autoptr(GString) clean = g_string_new("");
    for (int i = 0; lines[i]; i++)
        g_string_append_printf(clean, "%s%s", i ? "\n" : "", printable_copy(sheet, lines[i]));
    put(sheet, cell, NULL, calc_text(g_string_chunk_insert(sheet->pool, clean->str)), format);
}

CellFormat canvas_fit_line(CanvasSheet *sheet, LineRoom room, const char *text, CellFormat format) {
    CellFormat fitted = fit_line(sheet->writer, sheet->worksheet, room, text, scaled(sheet, format));
    fitted.size = format.size;
    return fitted;
}

void canvas_fit_row(CanvasSheet *sheet, Range range, const char *text, CellFormat format) {
    fit_row(sheet->writer, sheet->worksheet, range, text, scaled(sheet, format));
}

void canvas_put_line(CanvasSheet *sheet, Range over, int last_column, const char *text, CellFormat format) {
    canvas_put_text(sheet, range_corner(over), text,
                    canvas_fit_line(sheet, (LineRoom){over, last_column}, text, format));
}

void canvas_put_formula(CanvasSheet *sheet, Address cell, const char *formula, CellFormat format) {
    writer_check_formula(sheet->writer, formula);
    put(sheet, cell, formula, calc_error(), format);
}

void canvas_put_symbol(CanvasSheet *sheet, Address cell, const Symbols *symbols, int value, CellFormat format) {
    if (!value)
        canvas_put_blank(sheet, cell, format);
    else if (symbols_number(symbols, value))
        canvas_put_number(sheet, cell, value, format);
    else
        canvas_put_text(sheet, cell, symbols->text[value], format);
}

void canvas_merge(CanvasSheet *sheet, Range range, CellFormat format) {
    worksheet_merge_range(sheet->worksheet, OVER(range), "", format_on(sheet, format));
}

void canvas_add_link(CanvasSheet *sheet, Address cell, const CanvasSheet *target_sheet, Address target) {
    const char *url = pool_printf(sheet->pool, "internal:%s!%s", target_sheet->quoted_name, address_name(target).text);
    worksheet_write_url(sheet->worksheet, AT(cell), url, NULL);
}

const char *canvas_range_ref(const CanvasSheet *sheet, Range range, const CanvasSheet *from) {
    A1 name = range_reference(range, FIXED);
    if (sheet == from)
        return g_string_chunk_insert(sheet->pool, name.text);
    return pool_printf(sheet->pool, "%s!%s", sheet->quoted_name, name.text);
}

const char *canvas_cell_ref(const CanvasSheet *sheet, Address cell, const CanvasSheet *from) {
    return canvas_range_ref(sheet, range_at(cell, 1, 1), from);
}

void canvas_define_name(CanvasSheet *sheet, const char *name, Range range, bool is_local) {
    /* To find a local name's sheet, the library takes off the outer apostrophes but would leave inner ones doubled. */
    if (is_local)
        name = pool_printf(sheet->pool, "'%s'!%s", sheet->name, name);
    workbook_define_name(sheet->writer->book, name,
                         pool_printf(sheet->pool, "=%s", canvas_range_ref(sheet, range, NULL)));
}

static void add_menu_from(CanvasSheet *sheet, Address cell, const CanvasSheet *list_sheet, Range list) {
    /* A clock's one choice has changed by the time that it is picked, and must be taken all the same. */
    bool refuses_others = range_rows(list) > 1;
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_LIST_FORMULA,
                                      .value_formula = (char *)canvas_range_ref(list_sheet, list, sheet),
                                      .show_error = refuses_others ? LXW_VALIDATION_ON : LXW_VALIDATION_OFF};
    worksheet_data_validation_cell(sheet->worksheet, AT(cell), &validation);
}

void canvas_add_menu_of_cells(CanvasSheet *sheet, Address cell, Range list) {
    add_menu_from(sheet, cell, sheet, list);
}

/* A validation spells its choices as one short quoted text, with commas between them and no way to escape one. */
static bool can_be_spelt_out(const char *const *choices) {
    size_t length = 0;
    for (const char *const *choice = choices; *choice; choice++) {
        if (strpbrk(*choice, ",\""))
            return false;
        length += strlen(*choice) + strlen(",");
    }
    return length <= LONGEST_VALIDATION_TEXT;
}

/* Lists the choices in a new column of the canvas's menu sheet. */
static Range store_choices(Canvas *canvas, const char *const *choices) {
    if (!canvas->menu_sheet) {
        /* TRANSLATORS: hidden, with the choices of dropdowns. A sheet's name: 31 characters at most, and none of \ / [
         * ] : * ? ! */
        canvas->menu_sheet = canvas_add_sheet(canvas, TR_CONTEXT(canvas_words(canvas), "sheet name", "Menus"));
        worksheet_hide(canvas->menu_sheet->worksheet);
    }
    Address top = {0, canvas->menu_columns++};
    int count = (int)g_strv_length((char **)choices);
    for (int i = 0; i < count; i++)
        canvas_put_text(canvas->menu_sheet, address_plus(top, i, 0), choices[i], PLAIN_FORMAT);
    return range_at(top, count, 1);
}

void canvas_add_menu(CanvasSheet *sheet, Address cell, const char *const *choices) {
    if (can_be_spelt_out(choices)) {
        /* The list is const from version 1.1.6 of the library, and not before. */
        lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_LIST, .value_list = (void *)choices};
        worksheet_data_validation_cell(sheet->worksheet, AT(cell), &validation);
    } else {
        Range list = store_choices(sheet->canvas, choices);
        add_menu_from(sheet, cell, sheet->canvas->menu_sheet, list);
    }
}

const char *canvas_choice(const CanvasSheet *sheet, const char *text) {
    return *text && strchr("=+-@'", *text) ? pool_printf(sheet->pool, " %s", text) : text;
}

char *canvas_validation_message(const CanvasSheet *sheet, const char *text) {
    g_autofree char *message = legal_shortened(text, LONGEST_VALIDATION_TEXT);
    return g_string_chunk_insert(sheet->pool, message);
}

static void *sheet_named(void *any_sheet, const char *name) {
    const GPtrArray *sheets = ((CanvasSheet *)any_sheet)->canvas->sheets;
    for (guint i = 0; i < sheets->len; i++) {
        CanvasSheet *sheet = sheets->pdata[i];
        if (g_str_equal(sheet->name, name))
            return sheet;
    }
    return NULL;
}

/* While a formula is worked out its value is an error, so that a circle of references ends. */
static CalcValue value_at(void *data, Address address) {
    CanvasSheet *sheet = data;
    CanvasCell *cell = g_hash_table_lookup(sheet->cells, &address);
    if (!cell)
        return (CalcValue){.type = CALC_EMPTY};
    if (!cell->has_value) {
        cell->has_value = true;
        CalcContext context = {
            .sheet = sheet, .cell = address, .value_at = value_at, .sheet_named = sheet_named, .pool = sheet->pool};
        cell->value = calc_formula(&context, cell->formula);
    }
    return cell->value;
}

static bool write_cell(CanvasSheet *sheet, const CanvasCell *cell, GError **error) {
    CalcValue value = value_at(sheet, cell->address);
    if (value.type == CALC_ERROR || value.type == CALC_TRUTH)
        return fail(error, FAIL_INTERNAL,
                    "the formula for %s!%s gives no number or text. This is a fault in sheetdoku; please report it.",
                    sheet->name, address_name(cell->address).text);
    if (cell->formula && value.type == CALC_TEXT)
        worksheet_write_formula_str(sheet->worksheet, AT(cell->address), cell->formula, cell->format, value.text);
    else if (cell->formula)
        worksheet_write_formula_num(sheet->worksheet, AT(cell->address), cell->formula, cell->format, value.number);
    else if (value.type == CALC_TEXT)
        worksheet_write_string(sheet->worksheet, AT(cell->address), value.text, cell->format);
    else if (value.type == CALC_NUMBER)
        worksheet_write_number(sheet->worksheet, AT(cell->address), value.number, cell->format);
    else
        worksheet_write_blank(sheet->worksheet, AT(cell->address), cell->format);
    return true;
}

/* In reading order, so that the file does not depend on the hash table's. */
static bool write_sheet(CanvasSheet *sheet, GError **error) {
    g_autoptr(GList) cells = g_list_sort(g_hash_table_get_keys(sheet->cells), compare_addresses);
    for (const GList *link = cells; link; link = link->next)
        if (!write_cell(sheet, link->data, error))
            return false;
    return true;
}

bool canvas_finish(Canvas *canvas, GError **error) {
    bool has_all_cells = true;
    for (guint i = 0; has_all_cells && i < canvas->sheets->len; i++)
        has_all_cells = write_sheet(canvas->sheets->pdata[i], error);
    bool is_written = writer_finish(&canvas->writer, error);
    g_ptr_array_unref(canvas->sheets);
    g_string_chunk_free(canvas->pool);
    g_free(canvas);
    return has_all_cells && is_written;
}
