/* Reads a workbook and patches it. Input that begins with a form feed is packed first, so checksums stop nothing. */
#include "formats/xlsx/patch.h"
#include "fuzz/target.h"
#include "support/pack.h"

/* Among the first cells of a sheet some are overwritten, and those between them are kept. */
enum { CELLS_CONSIDERED = 40, EDIT_STEP = 3 };

static void edit_sheet(Patch *patch, const Sheet *sheet) {
    Highlight highlight = {.ink = 0x123456, .fill = 0xfedcba, .bold = true};
    patch_set(patch, sheet, (Address){0, 0}, (CellContent){.text = "<_x0041_>"}, highlight);
    patch_set(patch, sheet, (Address){11, 2}, (CellContent){.text = "a", .formula = "\"a\""}, highlight);
    for (guint i = 0; i < MIN(sheet->cells->len, CELLS_CONSIDERED); i += EDIT_STEP)
        patch_set(patch, sheet, cell_address(sheet_begin(sheet) + i), (CellContent){.number = 5}, (Highlight){0});
    highlight_rules_add(patch_rules(patch, sheet), "A1:B2", g_strdup("A1=1"), highlight);
}

static void patch_copy(const Workbook *workbook) {
    g_autoptr(Patch) patch = patch_new(workbook, NULL);
    if (!patch)
        return;
    patch_withdraw(patch);
    const GPtrArray *sheets = workbook->table->sheets;
    for (guint i = 0; i < sheets->len; i++)
        if (((const Sheet *)sheets->pdata[i])->part)
            edit_sheet(patch, sheets->pdata[i]);
    patch_begin_report(patch, "Report", NULL, (const int[]){10}, 1);
    patch_report_row(patch, (const char *[]){"Title"}, 1, (Highlight){.bold = true});
    AtomicFile output = {.path = "copy", .stream = tmpfile()};
    g_autoptr(GError) error = NULL;
    bool is_written = patch_write(patch, &output, &error);
    g_assert(is_written == !error);
    g_autoptr(Input) input = input_from_file(output.stream);
    if (is_written)
        workbook_release(workbook_read(input, NULL));
    fclose(output.stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size)
        return 0;
    FILE *file = data[0] == '\f' ? pack_parts((const char *)data, size) : fmemopen((void *)data, size, "rb");
    g_autoptr(GError) error = NULL;
    g_autoptr(Input) input = input_from_file(file);
    Workbook *workbook = workbook_read(input, &error);
    g_assert(!workbook != !error);
    if (workbook)
        patch_copy(workbook);
    workbook_release(workbook);
    fclose(file);
    return 0;
}
