#include "report/cell_record.h"

#include "table/colour.h"

static const char *const type_names[] = {[CELL_EMPTY] = "empty",
                                         [CELL_NUMBER] = "number",
                                         [CELL_TEXT] = "text",
                                         [CELL_OTHER] = "other",
                                         [CELL_UNCALCULATED] = "uncalculated",
                                         [CELL_OWN] = "own"};

bool cell_is_visible(const Table *table, const Sheet *sheet, const Cell *cell) {
    return cell->type != CELL_EMPTY || !style_is_plain(table_style(table, cell->style)) ||
           sheet_merge_from(sheet, cell_address(cell));
}

char *cell_content(const Cell *cell) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (cell->type == CELL_NUMBER)
        return g_strdup(g_ascii_formatd(number, sizeof number, "%.15g", cell->number));
    return g_strdup(cell->type == CELL_TEXT || cell->type == CELL_OTHER ? cell->text : "");
}

/* False for a sheet with nothing to show. */
static bool find_used_range(const Table *table, const Sheet *sheet, Range *used) {
    bool is_used = false;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (!cell_is_visible(table, sheet, cell))
            continue;
        *used = is_used ? range_around(*used, cell_address(cell)) : range_at(cell_address(cell), 1, 1);
        is_used = true;
    }
    return is_used;
}

static void set_range(json_t *record, const char *key, const Range *range) {
    json_object_set_new(record, key, range ? json_string(range_name(*range).text) : json_null());
}

static json_t *begin_record(const char *file, const Sheet *sheet, const char *type) {
    json_t *record = json_object();
    record_set_text(record, "file", file);
    record_set_text(record, "sheet", sheet->name);
    record_set_text(record, "type", type);
    return record;
}

json_t *sheet_record(const char *file, const Table *table, const Sheet *sheet) {
    json_t *record = begin_record(file, sheet, "sheet");
    Range used;
    set_range(record, "used", find_used_range(table, sheet, &used) ? &used : NULL);
    json_object_set_new(record, "hidden", json_boolean(sheet->hidden));
    return record;
}

static void add_style(json_t *record, const Style *style) {
    json_object_set_new(record, "bold", json_boolean(style->bold));
    json_object_set_new(record, "shaded", json_boolean(style->fill));
    uint32_t rgb;
    g_autofree char *fill = fill_to_rgb(style->fill, &rgb) ? g_strdup_printf("#%06x", rgb) : NULL;
    record_set_text(record, "fill", fill);
    json_t *borders = json_object();
    for (int side = 0; side < SIDES; side++)
        json_object_set_new(borders, side_names[side], json_integer(line_weight(style->borders[side])));
    json_object_set_new(record, "borders", borders);
}

json_t *cell_record(const char *file, const Table *table, const Sheet *sheet, const Cell *cell) {
    json_t *record = begin_record(file, sheet, type_names[cell->type]);
    g_autofree char *content = cell_content(cell);
    record_set_text(record, "cell", address_name(cell_address(cell)).text);
    record_set_text(record, "text", content);
    json_object_set_new(record, "formula", json_boolean(cell->is_formula));
    set_range(record, "merge", sheet_merge_from(sheet, cell_address(cell)));
    add_style(record, table_style(table, cell->style));
    return record;
}
