#include "formats/ods/runs.h"

#include "formats/zip/package.h"

/*
 * A longer run of empty cells is a background, which may reach to the sheet's last row and column. Only its edges can
 * be a part of a grid or stand beside one, so only those are stored.
 */
enum { BACKGROUND_EDGE = 16, LONGEST_FOREGROUND = 2 * BACKGROUND_EDGE };

void runs_init(Runs *runs, const Table *table) {
    *runs = (Runs){.table = table, .column_styles = g_array_new(FALSE, FALSE, sizeof(LineStyle))};
}

void runs_clear(Runs *runs) {
    g_array_unref(runs->column_styles);
}

void runs_begin_sheet(Runs *runs, Sheet *sheet) {
    runs->sheet = sheet;
    g_array_set_size(runs->column_styles, 0);
}

void runs_add_columns(Runs *runs, int style, int count) {
    GArray *styles = runs->column_styles;
    LineStyle *before = styles->len ? &g_array_index(styles, LineStyle, styles->len - 1) : NULL;
    int first = before ? before->last + 1 : 0;
    LineStyle columns = {first, MIN(first + count, SHEET_COLUMNS) - 1, style};
    if (before && before->style == style)
        before->last = columns.last;
    else if (first < SHEET_COLUMNS)
        g_array_append_val(styles, columns);
}

/* Counts cells before they are stored. */
static bool afford(Runs *runs, uint64_t cells, size_t text_bytes_each, GError **error) {
    runs->cells += cells;
    runs->text_bytes += cells * text_bytes_each;
    if (runs->cells > MOST_ODS_CELLS)
        return fail(error, FAIL_LIMIT,
                    "it has more than the limit of 10,000,000 cells, with those that are repeated. Copy the puzzles "
                    "into a smaller workbook.");
    return runs->text_bytes <= MAX_UNPACKED_BYTES || package_fail_for_size(error);
}

static int stored_count(const Run *run, int count) {
    return run->cell.type == CELL_EMPTY ? MIN(count, LONGEST_FOREGROUND) : count;
}

/* Where the stored row or column with this index lies in a run of so many. */
static int stored_offset(const Run *run, int index, int count) {
    return index < BACKGROUND_EDGE ? index : index + count - stored_count(run, count);
}

static void store_cell(const Runs *runs, const Run *run, Address address) {
    Cell *stored = sheet_add(runs->sheet, address);
    Cell cell = run->cell;
    cell.row = stored->row;
    cell.column = stored->column;
    cell.style = (unsigned)run->style & (MAX_STYLES - 1);
    *stored = cell;
}

static bool shows_nothing(const Runs *runs, const Run *run) {
    bool is_long = MAX(range_rows(run->range), range_columns(run->range)) > LONGEST_FOREGROUND;
    return run->cell.type == CELL_EMPTY &&
           (!run->style || (is_long && style_is_plain(table_style(runs->table, run->style))));
}

static bool store_cells(Runs *runs, const Run *run, GError **error) {
    /* Passing over a run takes time too. */
    if (shows_nothing(runs, run))
        return afford(runs, run->style != 0, 0, error);
    int rows = range_rows(run->range);
    int columns = range_columns(run->range);
    if (!afford(runs, (uint64_t)stored_count(run, rows) * (uint64_t)stored_count(run, columns), run->text_bytes, error))
        return false;
    for (int row = 0; row < stored_count(run, rows); row++)
        for (int column = 0; column < stored_count(run, columns); column++)
            store_cell(runs, run,
                       address_plus(range_corner(run->range), stored_offset(run, row, rows),
                                    stored_offset(run, column, columns)));
    return true;
}

static Range clipped_to_sheet(Range range) {
    return (Range){range.top, range.left, MIN(range.bottom, SHEET_ROWS - 1), MIN(range.right, SHEET_COLUMNS - 1)};
}

/* A merged range has its borders on its first cell here, and on the cells at its edges in a table. */
static bool store_in_one_style(Runs *runs, const Run *run, GError **error) {
    if (run->merged_rows > 1 || run->merged_columns > 1) {
        Range merge = clipped_to_sheet(range_at(range_corner(run->range), run->merged_rows, run->merged_columns));
        g_array_append_val(runs->sheet->merges, merge);
        if (!afford(runs, 1, 0, error) || !store_cells(runs, &(Run){.range = merge, .style = run->style}, error))
            return false;
    }
    return store_cells(runs, run, error);
}

static bool store_in_column_styles(Runs *runs, Run run, GError **error) {
    for (int last = run.range.right; run.range.left <= last; run.range.left = run.range.right + 1) {
        const LineStyle *columns = line_style_at(runs->column_styles, run.range.left);
        run.style = columns ? columns->style : 0;
        run.range.right = columns ? MIN(columns->last, last) : last;
        if (!store_in_one_style(runs, &run, error))
            return false;
    }
    return true;
}

bool runs_store(Runs *runs, Run run, GError **error) {
    if (run.cell.type != CELL_EMPTY && !range_is_on_sheet(run.range))
        return fail(error, FAIL_LIMIT,
                    "it has a cell past the limit of 1,048,576 rows and 16,384 columns. Copy the puzzles into a "
                    "smaller workbook.");
    if (!address_is_on_sheet(range_corner(run.range)))
        return true;
    run.range = clipped_to_sheet(run.range);
    return run.style == STYLE_OF_COLUMN ? store_in_column_styles(runs, run, error)
                                        : store_in_one_style(runs, &run, error);
}
