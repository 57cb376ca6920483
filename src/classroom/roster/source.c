#include "classroom/roster/source.h"

#include "classroom/roster/header.h"
#include "classroom/roster/pasted.h"

/* Text has no more lines than bytes, so they all fit on a sheet. */
enum { MOST_TEXT_BYTES = SHEET_ROWS };

static bool fail_as_too_long(GError **error) {
    return fail(error, FAIL_LIMIT,
                "it is too long for a class list: the limit is 2,000 pupils. Split it into classes.");
}

static bool read_sheet(const Sheet *sheet, RosterMarkup markup, RosterSource *read, GError **error) {
    RosterExtent extent;
    read->rows = roster_rows_of(sheet, markup, &extent);
    for (guint i = 0; i < read->rows->len; i++) {
        RosterRow *row = &g_array_index(read->rows, RosterRow, i);
        row->is_hidden = sheet_hides_row(sheet, row->number - 1);
    }
    read->has_unread_columns = extent == EXTENT_FIRST_COLUMNS;
    return extent != EXTENT_FIRST_ROWS || fail_as_too_long(error);
}

static bool read_text(Text *text, bool has_columns, RosterSource *read, GError **error) {
    while (!text->has_ended && text->text->len <= MOST_TEXT_BYTES)
        if (!text_read_more(text, error))
            return false;
    if (text->text->len > MOST_TEXT_BYTES)
        return fail_as_too_long(error);
    g_autoptr(Table) table = roster_pasted_table(text->text->str, has_columns, &read->has_joined_columns);
    return read_sheet(table->sheets->pdata[0], MARKUP_DROPPED, read, error);
}

static bool shows_text(const Sheet *sheet) {
    if (sheet->hidden)
        return false;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        if (cell->type == CELL_TEXT)
            return true;
    return false;
}

static bool has_header_of_pupils(const Sheet *sheet) {
    if (roster_text_is(sheet->name, WORD_ADULTS))
        return false;
    g_autoptr(GArray) rows = roster_rows_of(sheet, MARKUP_DROPPED, NULL);
    return roster_find_header(roster_span_of(rows)) < rows->len;
}

/* The first sheet with a header, or else the first with any text, or else NULL. */
static const Sheet *likeliest_sheet(const Table *table) {
    const Sheet *first_with_text = NULL;
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        if (!shows_text(sheet))
            continue;
        if (table->sheets->len == 1 || has_header_of_pupils(sheet))
            return sheet;
        if (!first_with_text)
            first_with_text = sheet;
    }
    return first_with_text;
}

static void note_other_sheets(const Table *table, const Sheet *chosen, RosterSource *read) {
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        if (sheet != chosen && shows_text(sheet))
            g_ptr_array_add(read->other_sheets, g_strdup(sheet->name));
    }
}

bool roster_source_read(Source *source, const RosterChoices *choices, RosterSource *read, GError **error) {
    const char *sheet_name = choices->sheet;
    *read = (RosterSource){.other_sheets = g_ptr_array_new_with_free_func(g_free)};
    const Table *table = source_table(source);
    if (!table)
        return read_text(&source->text, choices->name_columns != NULL, read, error);
    const Sheet *sheet = sheet_name ? table_sheet_named(table, sheet_name) : likeliest_sheet(table);
    if (!sheet && sheet_name)
        return fail_option(error, FAIL_CONTENT, "sheet", "there is no sheet \"%s\".", sheet_name);
    if (!sheet)
        return fail(error, FAIL_CONTENT, "it holds no names.");
    read->sheet = g_strdup(sheet->name);
    if (!sheet_name)
        note_other_sheets(table, sheet, read);
    return read_sheet(sheet, choices->takes_all_rows ? MARKUP_KEPT : MARKUP_DROPPED, read, error);
}

void roster_source_clear(RosterSource *read) {
    g_clear_pointer(&read->rows, g_array_unref);
    g_ptr_array_unref(read->other_sheets);
    g_free(read->sheet);
}
