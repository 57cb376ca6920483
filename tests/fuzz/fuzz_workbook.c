/* Reads a workbook and patches it. Input that begins with a form feed is packed first, so checksums stop nothing. */
#include "engine/kinds.h"
#include "fuzz/target.h"
#include "support/pack.h"
#include "workbook/copy/annotate.h"
#include "workbook/copy/hint_copy.h"
#include "workbook/copy/solution_copy.h"

/* Among the first cells of a sheet some are overwritten, and those between them are kept. */
enum { CELLS_CONSIDERED = 40, EDIT_STEP = 3 };

typedef enum { COPY_CHECKED, COPY_SOLVED, COPY_HINTED, COPIES } CopyJob;

static void edit_sheet(Patch *patch, const Sheet *sheet) {
    Highlight highlight = {.ink = 0x123456, .fill = 0xfedcba, .bold = true};
    patch_set(patch, sheet, (Address){0, 0}, (CellContent){.text = "<_x0041_>"}, highlight);
    patch_set(patch, sheet, (Address){11, 2}, (CellContent){.text = "a", .formula = "\"a\""}, highlight);
    for (guint i = 0; i < MIN(sheet->cells->len, CELLS_CONSIDERED); i += EDIT_STEP)
        patch_set(patch, sheet, cell_address(sheet_begin(sheet) + i), (CellContent){.number = 5}, (Highlight){0});
    highlight_rules_add(patch_rules(patch, sheet), "A1:B2", g_strdup("A1=1"), highlight);
}

/* Whatever the sheet holds, a puzzle is taken to be at B2. */
static JudgedGrid grid_on(const Sheet *sheet) {
    Grid givens = {.shape = {KIND_SUDOKU, 4, 2, 2, 0}, .squares = {1, 2, 0, 0, 3, 0, 0, 0, 2, 0, 0, 1, 0, 0, 0, 3}};
    JudgedGrid grid = {.located = {.cells = givens,
                                   .givens = givens,
                                   .symbols = &symbols_numbers,
                                   .sheet = sheet,
                                   .placement = placement_plain(LAYOUT_GRID, givens.shape, (Address){1, 1})}};
    verdict_judge(kind_of(&givens), &givens, &givens, &grid.verdict);
    return grid;
}

static void annotate(Patch *patch, const Sheet *sheet, CopyJob job) {
    JudgedGrid judged = grid_on(sheet);
    GridToFill to_fill = {judged.located, judged.verdict.solution};
    g_autoptr(GPtrArray) grids = g_ptr_array_new();
    g_ptr_array_add(grids, job == COPY_SOLVED ? (void *)&to_fill : &judged);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    if (job == COPY_CHECKED)
        annotate_verdicts(patch, &english_words, patch_table(patch), grids, grids);
    else if (job == COPY_SOLVED)
        solutions_fill(patch, grids, grids);
    else
        hint_annotate(patch, &english_words, grids, &judged.located, steps, REVEAL_HOW, "One\nTwo");
}

static void patch_copy(const Workbook *workbook, CopyJob job) {
    g_autoptr(Patch) patch = patch_new(workbook, NULL);
    if (!patch)
        return;
    const GPtrArray *sheets = workbook->table->sheets;
    for (guint i = 0; i < sheets->len; i++)
        if (((const Sheet *)sheets->pdata[i])->part)
            edit_sheet(patch, sheets->pdata[i]);
    const Sheet *first = sheets->pdata[0];
    if (first->part)
        annotate(patch, first, job);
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
        patch_copy(workbook, (CopyJob)(size % COPIES));
    workbook_release(workbook);
    fclose(file);
    return 0;
}
