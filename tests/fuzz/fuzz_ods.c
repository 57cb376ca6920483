/* Reads an OpenDocument spreadsheet. Input that begins with a form feed is packed first, so checksums stop nothing. */
#include "formats/container.h"
#include "formats/ods/ods.h"
#include "fuzz/target.h"
#include "support/pack.h"

static void assert_sound(const Table *table, const Sheet *sheet) {
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        g_assert(cell->style < table->styles->len);
        g_assert(cell == sheet_begin(sheet) || address_compare(cell_address(cell - 1), cell_address(cell)) < 0);
        g_assert((cell->type != CELL_TEXT && cell->type != CELL_OTHER) || cell->text);
    }
    for (guint i = 0; i < sheet->merges->len; i++)
        g_assert(range_is_on_sheet(g_array_index(sheet->merges, Range, i)));
    for (guint i = 0; i < sheet->names->len; i++)
        g_assert(range_is_on_sheet(g_array_index(sheet->names, RangeName, i).range));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size)
        return 0;
    FILE *file = data[0] == '\f' ? pack_parts((const char *)data, size) : fmemopen((void *)data, size, "rb");
    g_autoptr(GError) error = NULL;
    g_autoptr(Input) input = input_from_file(file);
    Package *package = container_open(input, &error);
    g_autoptr(Table) table = package ? ods_read(package, &error) : NULL;
    g_assert(!table != !error);
    for (guint i = 0; table && i < table->sheets->len; i++)
        assert_sound(table, table->sheets->pdata[i]);
    package_free(package);
    fclose(file);
    return 0;
}
