#include "workbook/canvas.h"

#include "workbook/calc/calc.h"

struct Canvas {
    WorkbookWriter writer;
    StringPool *pool;
    GPtrArray *pages;
};

typedef struct {
    Address address;
    const char *formula; /* or NULL */
    bool is_known;
    Value value;
    lxw_format *format;
} Content;

static void free_page(void *data) {
    Page *page = data;
    g_hash_table_unref(page->cells);
    g_free(page);
}

static guint hash_address(const void *data) {
    const Address *address = data;
    return (guint)(address->row * 1021 + address->column);
}

static gboolean equal_addresses(const void *a, const void *b) {
    return address_compare(*(const Address *)a, *(const Address *)b) == 0;
}

Canvas *canvas_begin(AtomicFile *output, const Words *words, const char *seed) {
    Canvas *canvas = g_new(Canvas, 1);
    writer_begin(&canvas->writer, output, words, false, seed);
    canvas->pool = pool_new();
    canvas->pages = g_ptr_array_new_with_free_func(free_page);
    return canvas;
}

Page *canvas_add_page(Canvas *canvas, const char *name) {
    Page *page = g_new(Page, 1);
    lxw_worksheet *sheet = writer_add_sheet(&canvas->writer, name);
    *page = (Page){canvas, &canvas->writer, canvas->pool,
                   sheet,  sheet->name,     g_hash_table_new_full(hash_address, equal_addresses, g_free, NULL)};
    g_ptr_array_add(canvas->pages, page);
    return page;
}

static void put(Page *page, Address cell, const char *formula, Value value, CellFormat cell_format) {
    Content content = {cell, formula, !formula, value, writer_format(page->writer, cell_format)};
    g_hash_table_add(page->cells, g_memdup2(&content, sizeof content));
}

void page_blank(Page *page, Address cell, CellFormat cell_format) {
    put(page, cell, NULL, (Value){0}, cell_format);
}

void page_number(Page *page, Address cell, double number, CellFormat cell_format) {
    put(page, cell, NULL, calc_number(number), cell_format);
}

void page_text(Page *page, Address cell, const char *text, CellFormat cell_format) {
    g_autofree char *clean = writer_printable(text, G_MAXINT16);
    put(page, cell, NULL, calc_text(g_string_chunk_insert(page->pool, clean)), cell_format);
}

void page_formula(Page *page, Address cell, const char *formula, CellFormat cell_format) {
    put(page, cell, formula, CALC_ERROR, cell_format);
}

void page_value(Page *page, Address cell, const Symbols *symbols, int value, CellFormat cell_format) {
    if (!value)
        page_blank(page, cell, cell_format);
    else if (symbols_number(symbols, value))
        page_number(page, cell, value, cell_format);
    else
        page_text(page, cell, symbols->text[value], cell_format);
}

void page_merge(Page *page, Range range, CellFormat cell_format) {
    worksheet_merge_range(page->sheet, OVER(range), "", writer_format(page->writer, cell_format));
}

const char *page_range(const Page *page, Range range, const Page *from) {
    A1 name = range_reference(range, FIXED);
    return page == from ? pool_printf(page->pool, "%s", name.text)
                        : pool_printf(page->pool, "'%s'!%s", page->name, name.text);
}

const char *page_cell(const Page *page, Address cell, const Page *from) {
    return page_range(page, range_at(cell, 1, 1), from);
}

void page_name(Page *page, const char *name, Range range, bool is_local) {
    workbook_define_name(page->writer->book, is_local ? pool_printf(page->pool, "'%s'!%s", page->name, name) : name,
                         pool_printf(page->pool, "=%s", page_range(page, range, NULL)));
}

void page_choices(Page *page, Address cell, const char *const *choices) {
    worksheet_data_validation_cell(
        page->sheet, AT(cell),
        &(lxw_data_validation){.validate = LXW_VALIDATION_TYPE_LIST, .value_list = (void *)choices});
}

void page_choices_from(Page *page, Address cell, Range list) {
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_LIST_FORMULA,
                                      .value_formula = (char *)page_range(page, list, page)};
    /* A clock's one choice has changed by the time that it is picked, and must be taken all the same. */
    validation.show_error = range_rows(list) > 1 ? LXW_VALIDATION_ON : LXW_VALIDATION_OFF;
    worksheet_data_validation_cell(page->sheet, AT(cell), &validation);
}

static void *page_named(void *data, const char *name) {
    const GPtrArray *pages = ((Page *)data)->canvas->pages;
    for (guint i = 0; i < pages->len; i++)
        if (g_str_equal(((Page *)pages->pdata[i])->name, name))
            return pages->pdata[i];
    return NULL;
}

/* A formula counts as known, and as an error, while it is worked out; so a circle of references ends. */
static Value value_at(void *data, Address cell) {
    Page *page = data;
    Content *content = g_hash_table_lookup(page->cells, &cell);
    if (content && !content->is_known) {
        content->is_known = true;
        content->value = calc_formula(&(Calc){page, cell, value_at, page_named, page->pool}, content->formula);
    }
    return content ? content->value : (Value){0};
}

static bool write_content(Page *page, const Content *content, GError **error) {
    Value value = value_at(page, content->address);
    if (value.type == VALUE_ERROR || value.type == VALUE_TRUTH)
        return fail(error, FAIL_DOES_NOT_FIT,
                    "the formula for %s!%s gives no number or text. This is a fault in sheetdoku; please report it.",
                    page->name, address_name(content->address).text);
    if (content->formula && value.type == VALUE_TEXT)
        worksheet_write_formula_str(page->sheet, AT(content->address), content->formula, content->format, value.text);
    else if (content->formula)
        worksheet_write_formula_num(page->sheet, AT(content->address), content->formula, content->format, value.number);
    else if (value.type == VALUE_TEXT)
        worksheet_write_string(page->sheet, AT(content->address), value.text, content->format);
    else if (value.type == VALUE_NUMBER)
        worksheet_write_number(page->sheet, AT(content->address), value.number, content->format);
    else
        worksheet_write_blank(page->sheet, AT(content->address), content->format);
    return true;
}

static int in_reading_order(const void *a, const void *b) {
    return address_compare(((const Content *)a)->address, ((const Content *)b)->address);
}

bool canvas_finish(Canvas *canvas, GError **error) {
    bool is_sound = true;
    for (guint i = 0; i < canvas->pages->len; i++) {
        Page *page = canvas->pages->pdata[i];
        /* In order, so that the file does not depend on the hash table's. */
        GList *contents = g_list_sort(g_hash_table_get_keys(page->cells), in_reading_order);
        for (const GList *link = contents; link && is_sound; link = link->next)
            is_sound = write_content(page, link->data, error);
        g_list_free(contents);
    }
    is_sound &= writer_finish(&canvas->writer, error);
    g_ptr_array_unref(canvas->pages);
    g_string_chunk_free(canvas->pool);
    g_free(canvas);
    return is_sound;
}
