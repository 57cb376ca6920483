#include "read/text/text_table.h"

#include "base/storage.h"
#include "formats/csv/delimited.h"
#include "read/text/doppelblock_line.h"
#include "read/text/puzzle_list.h"
#include "read/thresholds.h"

static const char *const csv_endings[] = {"csv", "tsv", "tab", NULL};

/* Cells that were pasted or piped have no ending to go by: enough rows and columns for a grid make a table. */
static bool looks_like_cells(const char *start, char separator) {
    int wide_rows = 0;
    int columns = 1;
    bool has_empty_cell = false;
    for (const char *at = start; *at; at++) {
        if (*at == '[' || *at == '{')
            return false;
        if (*at == '\n' || *at == '\r')
            columns = 1;
        if (*at != separator)
            continue;
        columns++;
        wide_rows += columns == SMALLEST_SUDOKU;
        /* One row of 81 cells is enough, if empty ones among them show that they are cells. */
        has_empty_cell |= at[1] == separator;
        if (columns == USUAL_SQUARES && has_empty_cell)
            return true;
    }
    return wide_rows >= SMALLEST_SUDOKU;
}

static bool is_table(const char *name, const char *start, char separator) {
    /* A list of Doppelblock lines has commas, but no cells. */
    if (!separator || doppelblock_line_begins(start))
        return false;
    if (path_ends_in(name, csv_endings))
        return true;
    return looks_like_cells(start, separator) && !list_has_puzzle(start);
}

bool text_table_read(Text *text, const char *name, Table **table, GError **error) {
    if (!text_read_more(text, error))
        return false;
    const char *start = text->text->str;
    char separator = delimited_separator(start);
    if (!is_table(name, start, separator))
        return true;
    *table = delimited_read(text, separator, error);
    return *table != NULL;
}
