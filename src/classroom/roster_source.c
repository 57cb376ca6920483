#include "classroom/roster_source.h"

#include "classroom/roster_columns.h"
#include "classroom/roster_words.h"

#include <string.h>

/* Reading stops well past the largest class, to leave room for titles, repeated headers and empty lines. */
enum { MOST_TEXT_BYTES = 1 << 20, MOST_TEXT_LINES = 4 * MOST_PUPILS, MOST_SHEET_ROWS = 2 * MOST_PUPILS };

/* What may part the cells of a line, in the order in which they are tried. */
#define SEPARATORS "\t;,"

static void split_at_separator(char **lines, char separator, GArray *rows) {
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) cells = g_strsplit_set(lines[i], (char[]){separator, '\0'}, ROSTER_COLUMNS);
        for (int column = 0; cells[column]; column++)
            roster_rows_add_cell(rows, i + 1, column, cells[column]);
    }
}

/* Under a header of just a name and a level, a comma may still be part of a name. */
static bool has_wide_header(const GArray *rows) {
    RosterColumns columns;
    guint header = roster_find_header(rows, &columns);
    if (header == rows->len)
        return false;
    int headings_beside_level = roster_row(rows, header)->filled - (columns.level != NO_ROSTER_COLUMN);
    return headings_beside_level > 1;
}

/* False, with `rows` left empty, if no separator makes a table of the lines. */
static bool split_as_table(char **lines, GArray *rows) {
    for (const char *separator = SEPARATORS; *separator; separator++) {
        split_at_separator(lines, *separator, rows);
        if (has_wide_header(rows))
            return true;
        g_array_set_size(rows, 0);
    }
    return false;
}

static char *last_separator_in(char *line) {
    char *last = NULL;
    for (char *at = line; *at; at++)
        if (strchr(SEPARATORS, *at))
            last = at;
    return last;
}

static bool any_line_ends_in_level(char **lines) {
    for (int i = 0; lines[i]; i++) {
        const char *separator = last_separator_in(lines[i]);
        if (!separator)
            continue;
        g_autofree char *ending = g_strstrip(g_strdup(separator + 1));
        if (roster_is_level(ending) || roster_heading_of(ending) == ROSTER_HEADING_LEVEL)
            return true;
    }
    return false;
}

/* In a plain list a comma may be part of a name, so lines are cut in two only if some line ends in a level. */
static void split_as_list(char **lines, GArray *rows) {
    bool has_levels = any_line_ends_in_level(lines);
    for (int i = 0; lines[i]; i++) {
        char *separator = has_levels ? last_separator_in(lines[i]) : NULL;
        if (separator)
            *separator = '\0';
        roster_rows_add_cell(rows, i + 1, 0, lines[i]);
        if (separator)
            roster_rows_add_cell(rows, i + 1, 1, separator + 1);
    }
}

static bool read_text(Text *text, GArray *rows, GError **error) {
    while (!text->has_ended && text->text->len <= MOST_TEXT_BYTES)
        if (!text_read_more(text, error))
            return false;
    g_string_replace(text->text, "\r\n", "\n", 0);
    g_auto(GStrv) lines = g_strsplit_set(text->text->str, "\r\n", MOST_TEXT_LINES);
    if (!text->has_ended || g_strv_length(lines) >= MOST_TEXT_LINES)
        return fail(error, FAIL_LIMIT, "it is too long for a class list: the limit is 2,000 pupils.");
    if (!split_as_table(lines, rows))
        split_as_list(lines, rows);
    return true;
}

static bool read_cell(const Cell *cell, GArray *rows, GError **error) {
    Address address = cell_address(cell);
    if (cell->type == CELL_UNCALCULATED)
        return fail(error, FAIL_CONTENT,
                    "%s is a formula with no stored result. If it is a name, type ' before it. Otherwise: " RECALCULATE,
                    address_name(address).text);
    if (cell->type == CELL_NUMBER) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_dtostr(digits, sizeof digits, cell->number);
        roster_rows_add_cell(rows, address.row + 1, address.column, digits);
    } else if (cell->type == CELL_TEXT || cell->type == CELL_OTHER) {
        roster_rows_add_cell(rows, address.row + 1, address.column, cell->text);
    }
    return true;
}

static bool read_sheet(const Sheet *sheet, GArray *rows, GError **error) {
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet) && rows->len <= MOST_SHEET_ROWS; cell++)
        if (!read_cell(cell, rows, error))
            return false;
    return true;
}

static bool shows_text(const Sheet *sheet) {
    if (sheet->hidden)
        return false;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        if (cell->type == CELL_TEXT)
            return true;
    return false;
}

static bool has_header(const Sheet *sheet) {
    g_autoptr(GArray) rows = roster_rows_new();
    /* A cell that cannot be read matters only once the sheet is chosen. */
    read_sheet(sheet, rows, NULL);
    RosterColumns unused;
    return roster_find_header(rows, &unused) < rows->len;
}

/* The first sheet with a header, or else the first with any text, or else NULL. */
static const Sheet *likeliest_sheet(const Table *table) {
    const Sheet *first_with_text = NULL;
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        if (!shows_text(sheet))
            continue;
        if (has_header(sheet))
            return sheet;
        if (!first_with_text)
            first_with_text = sheet;
    }
    return first_with_text;
}

static bool read_likeliest_sheet(const Table *table, GArray *rows, GPtrArray *notes, GError **error) {
    const Sheet *chosen = likeliest_sheet(table);
    if (!chosen)
        return true;
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        if (sheet != chosen && shows_text(sheet))
            g_ptr_array_add(notes, g_strdup_printf("read the sheet \"%s\", not \"%s\"; ‹sheet› picks another.",
                                                   chosen->name, sheet->name));
    }
    return read_sheet(chosen, rows, error);
}

bool roster_source_read(Source *source, const char *sheet_name, GArray *rows, GPtrArray *notes, GError **error) {
    const Table *table = source_table(source);
    if (!table)
        return read_text(&source->text, rows, error);
    if (!sheet_name)
        return read_likeliest_sheet(table, rows, notes, error);
    const Sheet *sheet = table_sheet_named(table, sheet_name);
    if (!sheet)
        return fail_option(error, FAIL_CONTENT, "sheet", "there is no sheet \"%s\".", sheet_name);
    return read_sheet(sheet, rows, error);
}
